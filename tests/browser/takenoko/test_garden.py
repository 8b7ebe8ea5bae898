"""What the garden shows by itself, and when a line of the log is tapped."""

from tests.browser.takenoko.positions import position, take_the_turn

PICTURE = "() => document.querySelector('.stage canvas').toDataURL()"
HAS_RED_RING = """() => {
  const canvas = document.querySelector(".stage canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height / 1.5);
  let red = 0;
  for (let at = 0; at < data.length; at += 4) {
    red += data[at] === 0xe8 && data[at + 1] === 0x50 && data[at + 2] === 0x3f;
  }
  return red > 500;
}"""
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


def has_a_plot(player):
    return player.public["game"]["plots"]


async def test_a_line_of_the_log_shows_its_place_for_a_moment(visit, client):
    async with position(client, has_a_plot) as table:
        person = await take_the_turn(visit, table)
        assert not await person.page.evaluate(HAS_RED_RING)
        await person.press("log")
        await person.page.get_by_role("button", name="of the pond").filter(has_text="laid").click()
        await person.until(HAS_RED_RING)
        await person.until(f"() => !({HAS_RED_RING})()")


async def test_each_idle_gesture_stirs_the_garden_and_leaves_it_as_it_was(visit, client):
    async with position(client, has_a_plot) as table:
        person = await take_the_turn(visit, table, motion=True, script=HOLD_GESTURES)
        await person.until("() => document.querySelector('[data-target^=card][aria-label*=needs]')")
        await person.rest(moving=True)
        before = await person.page.evaluate(PICTURE)
        for pick in (0.1, 0.3, 0.5, 0.7, 0.9):
            await person.page.evaluate("(pick) => { Math.random = () => pick + 1e-6; }", pick)
            stirred = False
            while await person.page.evaluate("step()"):
                await person.rest()
                stirred = stirred or await person.page.evaluate(PICTURE) != before
            await person.rest()
            assert stirred, pick
            assert await person.page.evaluate(PICTURE) == before
