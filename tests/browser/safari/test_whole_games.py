import random

from tests.browser.zoo.playmates import play
from tests.rig.tables import playing


def hurry(player):
    """Empty the bag and the habitats and make for a start, which is the quickest way to the end."""
    game = player.public["game"]
    here = game["players"][str(player.seat)].get("tile", 0)

    def haste(action):
        if action[0] == "drive":
            return (
                9 if game["tiles"][str((here + action[1]) % 17)]["kind"] == "start" else action[1]
            )
        return action[0] in ("draw", "pick", "skip")

    return max(player.legal, key=haste)


async def test_a_game_is_played_to_its_end_by_finger_and_keyboard(visit, client):
    async with playing(client, game="safari", players=4, options={"swap": True}) as match:
        me, luck = match.players[0], random.Random(1)
        kid = await visit(touch=True, language="zh")
        await kid.sit(match.seats[0])
        while not me.finished:
            if not me.legal:
                await match.act(hurry(match.on_turn))
                continue
            await kid.reach(me.seq)
            assert set(map(tuple, await kid.offered())) == set(map(tuple, me.legal))
            await play(kid, match, luck.choice(me.legal), keyboard=luck.random() < 0.5)

        await kid.page.wait_for_selector(".results")
        await kid.page.locator(".results summary").first.press("Enter")
        await kid.sees("分數指示物", ".results")
