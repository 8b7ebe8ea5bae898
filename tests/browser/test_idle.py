"""The gestures that a waiting board makes."""

import pytest

from tests.browser.takenoko.positions import play_on, with_most
from tests.browser.zoo.recorded import recorded

PICTURE = "() => document.querySelector('.stage canvas').toDataURL()"
CARDS_HAVE_NOTES = r"""() => {
  const cards = [...document.querySelectorAll("[data-target^=card]")];
  return cards.length && cards.every(({ ariaLabel }) => /points?\)\. ./.test(ariaLabel));
}"""
HIDE = '(value) => Object.defineProperty(document, "hidden", { value, configurable: true }) && 0'
# The pause between idle gestures is the table's only long timer of no whole number of milliseconds.
# From it on, each of their timers waits for `step`, which says whether a gesture is under way.
HOLD_GESTURES = """const wait = setTimeout;
let held, stepping = false;
window.setTimeout = (work, ms) =>
  stepping || ms > 5000 && ms % 1 ? void (held = { work, ms }) : wait(work, ms);
window.step = () => {
  stepping = true;
  held.work();
  stepping = false;
  return held.ms < 5000;
}"""


def late(game):
    return len(game.bag) < 12 and game.pending in ("move", "action")


@pytest.mark.parametrize("game", ["takenoko", "safari", "touch"])
async def test_a_gesture_stirs_the_board_and_leaves_it_as_it_was(visit, client, game):
    person = await visit(motion=True, script=HOLD_GESTURES)
    page = person.page
    if game == "takenoko":
        await person.sit(await play_on(client, with_most("panda")))
        await person.until(CARDS_HAVE_NOTES)
    else:
        async with recorded(client, game, late, players=4, swap=True) as match:
            await person.sit(match.seats[match.on_turn.seat - 1])
    await person.rest(moving=True)
    before = await page.evaluate(PICTURE)
    for pick in (0.1, 0.3, 0.5, 0.7, 0.99):
        await page.evaluate("(pick) => { Math.random = () => pick + 1e-6; }", pick)
        stirred = False
        while await page.evaluate("step()"):
            if not stirred:
                await person.rest()
                stirred = await page.evaluate(PICTURE) != before
        await person.rest()
        assert stirred, pick
        assert await page.evaluate(PICTURE) == before

    await page.evaluate(HIDE, True)
    assert not await page.evaluate("step()")
    await page.evaluate(HIDE, False)
    await page.emulate_media(reduced_motion="reduce")
    assert not await page.evaluate("step()")
