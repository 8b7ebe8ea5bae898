"""One person's browser, driven as a person would: by taps, keys and looking."""

import json
import os
import shutil
from pathlib import Path

from playwright.async_api import expect

PHONE, SIDEWAYS, DESKTOP = (360, 640), (844, 390), (1440, 900)

HOME_HOST = "family.lan"
"""The browser finds the test's server under this name, which is no secure context."""

_FEATURES_OFF = (
    # Parts of a window that nobody sees here, and that cost a second of CPU for each profile.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,SpareRendererForSitePerProcess,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    # This flag replaces Playwright's own, so these are repeated from it.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning"
)
FLAGS = [
    "--disable-gpu",
    "--no-proxy-server",
    f"--disable-features={_FEATURES_OFF}",
    f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1",
]

# The page takes a quick second tap near the first for half of a double tap. A person would pause
# before and after a tap that is meant; here it is only made to look long ago.
_AIM = """async () => {
  const { presses } = await importFrom("")("kit/input.js");
  const pause = () => {
    presses.shutUntil = -Infinity;
    if (presses.last) presses.last.time = -Infinity;
  };
  pause();
  window.beforePress = pause;
  const lifted = () => pause(delete window.beforePress);
  addEventListener("pointerup", lifted, { capture: true, once: true });
}"""
# Playwright presses again if a control moved, and hides the first press only from later listeners.
_BEFORE_PRESS = """addEventListener("pointerdown", () => window.beforePress?.(), true)"""

# The pauses that are there for the eye, and those between polls, pass five times as fast.
_HURRY = r"""{
  const wait = setTimeout, pauses = /(table\/(handover|curtain|live)|ui\/poll)\.js/;
  window.setTimeout = (work, ms, ...rest) => {
    const caller = ms >= 500 && new Error().stack.split("\n").find((line) => line.includes(".js"));
    return wait(work, pauses.test(caller) ? ms / 5 : ms, ...rest);
  };
}"""

_WATCH_POLICY = """addEventListener("securitypolicyviolation",
  (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""

_NOTE_PASSING_WORDS = """window.heard = [];
new MutationObserver(() => document.querySelectorAll(".notice, .bubble")
  .forEach(({ textContent }) => heard.includes(textContent) || heard.push(textContent))
).observe(document, { childList: true, subtree: true })"""

_AT_REST = """(moving) => {
  const table = document.querySelector(".table");
  return table?.dataset.seq && !table.matches("[data-busy]") &&
    !table.querySelector(moving ? "[data-stale], [data-moving]" : "[data-stale]");
}"""

_FIND_STEP = """(wanted) => {
  const open = [...document.querySelectorAll("[data-action], [data-leads]")].filter((one) =>
    !one.matches(":disabled, [aria-disabled=true]") && one.getClientRects().length);
  const leads = (one) => JSON.parse(one.dataset.leads ?? "[]").map((a) => JSON.stringify(a));
  const steps = open.filter((one) => leads(one).includes(wanted));
  return open.find((one) => one.dataset.action === wanted) ??
    steps.findLast((one) => one.ariaPressed !== "true") ?? steps[0];
}"""

_OFFERED = """() => [...document.querySelectorAll("[data-action], [data-leads]")]
  .filter((one) => !one.matches(":disabled, [aria-disabled=true]"))
  .flatMap(({ dataset }) => [
    ...dataset.action ? [JSON.parse(dataset.action)] : [], ...JSON.parse(dataset.leads ?? "[]")])"""


def find_chromium(whole=False):
    """The headless shell does the same in three quarters of the CPU, but shows no notifications."""
    shell = None if whole else "chromium-headless-shell"
    whole_ones = ("chromium", "chromium-browser", "google-chrome")
    names = (os.environ.get("ZOOTABLE_CHROMIUM"), shell, *whole_ones)
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


async def launch(playwright, whole=False):
    return await playwright.chromium.launch(executable_path=find_chromium(whole), args=FLAGS)


class User:
    """`page` is Playwright's. `errors` holds every console error, exception and CSP violation."""

    def __init__(self, page, url, touch, axe):
        self.page, self.url, self.touch, self._axe = page, url.rstrip("/"), touch, axe
        self.errors, self.tolerated = [], []
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))

    @classmethod
    async def arrive(
        cls,
        browser,
        url,
        *,
        size=PHONE,
        language="en",
        touch=False,
        dark=False,
        motion=False,
        ratio=1,
        script=None,
        axe=None,
        **context,
    ):
        """A new browser profile. Motion is reduced unless asked for, which keeps tests quick."""
        profile = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale={"en": "en-GB", "zh": "zh-TW"}[language],
            has_touch=touch,
            device_scale_factor=ratio,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            **context,
        )
        scripts = _WATCH_POLICY, _NOTE_PASSING_WORDS, _HURRY, _BEFORE_PRESS, script
        for source in filter(None, scripts):
            await profile.add_init_script(source)
        return cls(await profile.new_page(), url, touch, axe)

    @property
    def faults(self):
        return [e for e in self.errors if not any(part in e for part in self.tolerated)]

    def tolerate(self, *parts):
        """Let console errors with these words pass, such as a refusal's `status of 404`."""
        self.tolerated += parts

    async def open(self, address=""):
        await self.page.goto(address if "://" in address else f"{self.url}/{address}")

    async def sit(self, *seats):
        """Open a started match with these seats' tokens, as the Python client returns them."""
        for seat in seats:
            await self.open(f"?m={seat.match}#seat={seat.token}")
            await self.page.wait_for_url(lambda url: "#" not in url)
            await self.page.wait_for_selector(".table[data-seq], .room")
            if seat is not seats[-1]:
                await self.page.goto("about:blank")

    async def watch(self, match):
        await self.open(f"?m={match}&watch=1")
        await self.rest()

    def key(self, name):
        """The control with this `data-key`, in the topmost sheet or else on the page."""
        return self.page.locator(f'body > :not([inert]) [data-key="{name}"]')

    def target(self, name):
        """The button that lies over this target of a canvas."""
        return self.page.locator(f'[data-target="{name}"]')

    async def press(self, *names):
        for name in names:
            await self.click(self.key(name))

    async def click(self, control):
        """Touch or click a locator or a selector, once it is there and can be reached."""
        control = self.page.locator(control) if isinstance(control, str) else control
        await control.wait_for()
        await self.page.evaluate(_AIM)
        await (control.tap() if self.touch else control.click())

    async def tap(self, control):
        """Touch or click the screen at the middle of a locator or an element."""
        await self.page.evaluate(_AIM)
        box = await control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await (self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y))

    async def type_to(self, control):
        """Reach an element with Tab alone, and press Enter on it."""
        for _ in range(200):
            if await control.evaluate("(one) => one === document.activeElement"):
                return await self.page.keyboard.press("Enter")
            await self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    async def until(self, condition, argument=None):
        """Wait for a JavaScript function to be true. Playwright's own way trips over the CSP."""
        await self.page.evaluate(
            f"""async (argument) => {{
              for (const end = Date.now() + 30000; !({condition})(argument);) {{
                if (Date.now() > end) throw new Error("waited in vain");
                await new Promise((done) => setTimeout(done, 8));
              }}
            }}""",
            argument,
        )

    async def rest(self, moving=False):
        """Wait until the table is drawn with no move on its way, nor, if asked, any animation."""
        await self.until(_AT_REST, moving)

    async def seq(self):
        return int(await self.page.get_attribute(".table", "data-seq"))

    async def reach(self, seq):
        """Wait until the table shows this entry, or a later one."""
        await self.until("(seq) => document.querySelector('.table')?.dataset.seq >= seq", seq)
        await self.rest()

    async def offered(self):
        """The actions that the board offers now, at once or in steps."""
        await self.rest()
        return await self.page.evaluate(_OFFERED)

    async def any_move(self):
        """The first action that the board offers, once it offers one."""
        await self.until(f"() => ({_OFFERED})().length")
        return (await self.offered())[0]

    async def play(self, action, keyboard=False):
        """Make a move on the board, by as many steps as it takes. Returns the new `seq`."""
        wanted = json.dumps(list(action), separators=(",", ":"))
        await self.rest()
        before = await self.seq()
        for _ in range(6):
            await self.until(_FIND_STEP, wanted)
            step = (await self.page.evaluate_handle(_FIND_STEP, wanted)).as_element()
            await (self.type_to(step) if keyboard else self.tap(step))
            await self.rest()
            if (after := await self.seq()) != before:
                return after
        raise AssertionError(f"Six steps did not play {wanted}")

    async def sees(self, text, within="body"):
        await expect(self.page.locator(within).first).to_contain_text(text, use_inner_text=True)

    async def hears(self, text):
        """Wait for a notice or a reaction, which may be gone again before anyone looks."""
        await self.until("(text) => heard.some((line) => line.includes(text))", text)

    async def check_access(self):
        """Fail on any serious or critical finding of axe-core."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(f"() => {{ {self._axe()} }}")
        found = await self.page.evaluate(
            """async () => (await axe.run({ resultTypes: ["violations"], preload: false,
                 rules: { "target-size": { enabled: true } } })).violations
               .filter(({ impact }) => impact === "serious" || impact === "critical")
               .flatMap(({ id, nodes }) => nodes.map((n) => [id, n.html, n.failureSummary] + ""))"""
        )
        assert not found, "\n".join(found)

    async def shoot(self, path):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        await self.page.screenshot(path=path)
