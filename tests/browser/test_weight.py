"""What the client costs a phone: bytes at first, and nothing while it waits."""

import pytest

from tests.browser.tour import family, under_way
from zootable.bundles.registry import GAMES

LIMIT = 150_000

FETCHED = """() => [...performance.getEntriesByType("navigation"),
  ...performance.getEntriesByType("resource")]
  .filter((one) => one.transferSize > one.encodedBodySize)
  .map((one) => [new URL(one.name).pathname, one.encodedBodySize])"""

COUNT_FRAMES = """
  window.frames_drawn = 0;
  const ask = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => (frames_drawn++, ask(draw));
  window.after_frames = async (n) => { while (n--) await new Promise((done) => ask(done)); };
"""


async def assert_light(user):
    await user.until("() => document.querySelector('.my-turn')")
    await user.rest()
    sizes = await user.page.evaluate(FETCHED)
    assert any(path.endswith("/game.js.json") for path, _ in sizes)
    total = sum(size for _, size in sizes)
    print(f"{total:,} bytes in {len(sizes)} requests")
    assert total < LIMIT, sorted(sizes)


@pytest.mark.parametrize("game", GAMES)
async def test_the_way_from_the_home_page_to_a_board_is_light(visit, game):
    user = await visit(language="zh")
    await user.open()
    await user.click(f'[data-game="{game}"] [data-key="computer"]')
    await assert_light(user)


@pytest.mark.parametrize("game", GAMES)
async def test_the_way_from_an_invitation_to_a_board_is_light(visit, client, game):
    host, *others = await family(client, game)
    guest = await visit(language="zh")
    await guest.open(f"?m={host.match}")
    await guest.press("avatar.pig")
    await guest.page.wait_for_selector(".room")
    await client.start(host, first=len(others) + 1)
    await assert_light(guest)


@pytest.mark.parametrize("game", GAMES)
async def test_an_idle_board_draws_no_frames(visit, client, game):
    async with under_way(client, game) as table:
        player = await visit(motion=True, script=COUNT_FRAMES)
        await player.sit(table.seats[0])
        await table.play(2)
        await player.reach(table.players[0].seq)
        await player.until("() => frames_drawn > 3")
        # A board may pause before its next animation, but must then fall still for good.
        for _ in range(4):
            await player.rest(moving=True)
            more = await player.page.evaluate(
                """async () => { const before = frames_drawn; await after_frames(40);
                     return frames_drawn - before + document.getAnimations().length; }"""
            )
            if not more:
                break
        assert not more
