"""What the garden shows when a line of the log is tapped."""

from tests.browser.takenoko.positions import position, take_the_turn

HAS_RED_RING = """() => {
  const canvas = document.querySelector(".stage canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height / 1.5);
  let red = 0;
  for (let at = 0; at < data.length; at += 4) {
    red += data[at] === 0xe8 && data[at + 1] === 0x50 && data[at + 2] === 0x3f;
  }
  return red > 500;
}"""


def has_a_plot(player):
    return player.public["game"]["plots"]


async def test_a_line_of_the_log_shows_its_place_for_a_moment(visit, client):
    async with position(client, has_a_plot) as table:
        person = await take_the_turn(visit, table)
        assert not await person.page.evaluate(HAS_RED_RING)
        await person.press("log")
        await person.sees("drew", ".log-lines")
        assert not await person.page.locator(".log-lines button", has_text="drew").count()
        await person.page.get_by_role("button", name="of the pond").filter(has_text="laid").click()
        await person.until(HAS_RED_RING)
        await person.until(f"() => !({HAS_RED_RING})()")
