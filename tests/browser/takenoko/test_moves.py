"""Moves that a whole game may never come to, and moves made for the player."""

from tests.browser.takenoko.positions import garden, moves, position, sound_move, take_the_turn

RARE = {
    "weather_declined": lambda move: move[0] == "skip",
    "weather_chosen": lambda move: move[0] == "weather",
    "channel_laid": lambda move: move[0] == "lay_channel",
    "chip_placed": lambda move: move[0] == "place_chip",
    "plot_placed": lambda move: move[0] == "place_plot" and move[1] > 0 and len(move) == 5,
}


async def test_a_finger_skips_chooses_lays_and_places_a_plot_with_a_chip(visit, client):
    person = await visit(touch=True)
    for event, rare in RARE.items():
        async with position(
            client, lambda player, rare=rare: any(map(rare, player.legal))
        ) as table:
            player = table.on_turn
            move, told = next(filter(rare, player.legal)), len(player.events)
            await person.sit(table.seats[player.seat])
            assert set(map(tuple, await person.offered())) == set(map(tuple, player.legal))
            await table.settle(await person.play(move))
            assert event in [new["type"] for new in player.events[told:]]
    assert garden(player)["plots"][f"{move[2]},{move[3]}"]["improvement"] == move[4]


async def switch_on(person, preference):
    await person.press("menu", f"preference.{preference}")


async def test_a_completed_card_is_claimed_for_whoever_asks(visit, client):
    def one_claim(player):
        return len(moves(player, "claim")) == 1

    async with position(client, one_claim, steer=sound_move) as table:
        player = table.on_turn
        [(_, card)], seq = moves(player, "claim"), player.seq
        person = await take_the_turn(visit, table)
        await person.sees("A card is complete")
        assert await person.seq() == seq
        await switch_on(person, "auto_claim")
        await table.settle(seq + 1)
        assert garden(player)["players"][str(player.seat)]["done"][-1] == card


async def test_a_turn_is_ended_for_whoever_asks_but_not_before_its_actions(visit, client):
    async with position(client, lambda player: True) as table:
        player = table.on_turn
        person = await take_the_turn(visit, table)
        await switch_on(person, "auto_end")
        await person.press("close")
        await table.settle(await person.play(["take_channel"]))
        assert player.legal
        await person.play(["draw_card", "gardener"])
        await player.until(lambda: player.public["turn"] != player.seat)
