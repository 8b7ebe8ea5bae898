"""A real finger on the lump, and what it uncovers."""

from tests.browser.zoo.playmates import board_says

_WOOD = """([x, y, size]) => {
  const [left, top, side] = [x - size * 0.45, y - size * 0.72, size * 0.9].map(Math.round);
  const copy = Object.assign(document.createElement("canvas"), { width: side, height: size * 1.2 });
  const ctx = copy.getContext("2d");
  ctx.drawImage(document.querySelector(".stage canvas"), -left, -top);
  const { data } = ctx.getImageData(0, 0, copy.width, copy.height);
  const rows = [];
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    const wooden = red > 110 && red > green && green > blue - 8 && red - blue < 75;
    if (wooden) rows.push(top + Math.floor(at / 4 / side));
  }
  return rows;
}"""

_NO_HAND = 'localStorage.setItem("zootable.touch.hand", "false")'
"""The pointing hand is much the colour of a lump, so tests that look for one put it away."""

ZIGZAG = [(-0.3, -0.25), (0.3, -0.2), (-0.35, 0), (0.35, 0.05), (-0.3, 0.2), (0.3, 0.25)]


class Finger:
    """Places are fractions of the lump's width, from its centre."""

    @classmethod
    async def of(cls, user):
        await user.page.evaluate(_NO_HAND)
        return cls(user, await user.page.context.new_cdp_session(user.page))

    def __init__(self, user, screen):
        self.user, self._screen = user, screen

    async def lump(self):
        """Its centre and width on the board."""
        return [int(length) for length in (await board_says(self.user, "lump")).split(",")]

    async def slide(self, *places):
        x, y, size = await self.lump()
        board = await self.user.page.locator(".stage").bounding_box()
        for step, (across, down) in enumerate(places):
            point = {"x": board["x"] + x + across * size, "y": board["y"] + y + down * size}
            await self._send("touchMove" if step else "touchStart", [point])

    async def lift(self):
        await self._send("touchEnd", [])

    async def uncovered(self):
        """The row of each pixel of the lump that shows."""
        await self.user.rest()
        return await self.user.page.evaluate(_WOOD, await self.lump())

    async def _send(self, kind, points):
        await self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
