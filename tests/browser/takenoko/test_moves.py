"""Moves that a whole game may never come to, and moves made for the player."""

import pytest

from tests.browser.takenoko.positions import garden, moves, position, sound_move, take_the_turn

RARE = {
    "a plot with a chip": lambda move: move[0] == "place_plot" and len(move) == 5 and move[1] > 0,
    "a chip on a bare plot": lambda move: move[0] == "place_chip",
    "a channel": lambda move: move[0] == "lay_channel",
    "a chosen weather": lambda move: move[0] == "weather",
    "a skip": lambda move: move[0] == "skip",
}
EFFECTS = {
    "place_plot": {"plot_placed", "plots_returned"},
    "place_chip": {"chip_placed"},
    "lay_channel": {"channel_laid"},
    "weather": {"weather_chosen"},
    "skip": {"weather_declined"},
}


@pytest.mark.parametrize("kind", RARE)
async def test_a_finger_plays(visit, client, kind):
    async with position(client, lambda player: any(map(RARE[kind], player.legal))) as table:
        player = table.on_turn
        move = next(filter(RARE[kind], player.legal))
        person = await take_the_turn(visit, table, touch=True)
        assert set(map(tuple, await person.offered())) == set(map(tuple, player.legal))
        seq = await person.play(move)
        await table.settle(seq)
        assert table.players[0].events[-1]["type"] in EFFECTS[move[0]]
        if move[0] == "place_plot":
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
