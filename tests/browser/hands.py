"""Real fingers on a touch screen, and a clock that moves only when told to."""

CLOCK = """{
  let now = 0;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.pass = (ms) => void (now += ms);
  const wait = setTimeout;
  window.setTimeout = (work, ms, ...rest) => wait(work, ms > 250 && ms <= 1400 ? 1 : ms, ...rest);
}"""
"""A user's `script`. A busy machine then cannot stretch a double tap into two taps, and the
table's pauses for the eye, such as the one before a device is passed on, take no time."""


class Hand:
    """Fingers by number, on a page that runs `CLOCK`."""

    @classmethod
    async def of(cls, user):
        return cls(user, await user.page.context.new_cdp_session(user.page))

    def __init__(self, user, screen):
        self.user, self._screen, self._down = user, screen, {}

    async def wait(self, ms):
        await self.user.page.evaluate("(ms) => pass(ms)", ms)

    async def press(self, x, y, finger=0):
        self._down[finger] = {"x": x, "y": y, "id": finger}
        await self._send("touchStart", list(self._down.values()))

    async def lift(self, finger=0):
        await self._send("touchEnd", [self._down.pop(finger)])

    async def tap(self, x, y, finger=0):
        await self.press(x, y, finger)
        await self.lift(finger)

    async def middle(self, control):
        box = await control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def _send(self, kind, points):
        await self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
