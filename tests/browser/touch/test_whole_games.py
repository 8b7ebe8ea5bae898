from tests.browser.touch.finger import ZIGZAG, Finger
from tests.browser.zoo.playmates import STOPWATCH, elapse, open_to, play
from tests.rig.tables import playing


async def test_six_play_to_the_end_by_finger_and_keyboard_in_turn(visit, client):
    async with playing(client, game="touch", players=6) as match:
        me, keyboard = match.players[0], True
        kid = await visit(touch=True, language="zh", script=STOPWATCH)
        await kid.sit(match.seats[0])
        finger = await Finger.of(kid)
        await elapse(kid)
        while not me.finished:
            action = (await match.on_turn.hint()).action
            await match.settle()
            if not me.legal:
                await match.act(action)
                continue
            await kid.reach(me.seq)
            await elapse(kid, 5000)
            assert set(map(tuple, await kid.offered())) == set(map(tuple, me.legal))
            keyboard ^= me.public["game"]["pending"] == "action"
            if action[0] == "grab" and not keyboard:
                await finger.slide(*ZIGZAG)
                await finger.lift()
                assert await finger.uncovered()
            await play(kid, match, next(iter(open_to(me, "reach")), action), keyboard)

        await kid.page.wait_for_selector(".results")
        assert max(me.public["result"]["scores"]) == 3
