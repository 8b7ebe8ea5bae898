"""In a full garden on a small phone, all that can be tapped is on screen and on top."""

import json
from itertools import combinations
from math import dist

from tests.browser.takenoko.positions import play_on, with_most

SIZES = ((360, 640), (640, 360))
CONFIRM = ".garden-caption button"

TARGETS = """(selector) => [...document.querySelectorAll(selector)].map((one) => {
  const { left, top, right, bottom } = one.getBoundingClientRect();
  const x = (left + right) / 2, y = (top + bottom) / 2;
  const canvas = document.querySelector(".stage canvas"), corner = canvas.getBoundingClientRect();
  const around = [0, 1, 2, 3, 4, 5, 6, 7].map((turn) => canvas.getContext("2d").getImageData(
    x - corner.left + 8.6 * Math.cos(turn * Math.PI / 4),
    y - corner.top + 8.6 * Math.sin(turn * Math.PI / 4), 1, 1).data);
  return {
    id: one.dataset.target, label: one.ariaLabel, x, y, size: right - left,
    on_top: document.elementFromPoint(x, y) === one,
    yellow: around.filter(([red, green, blue]) => red > 225 && green > 170 && blue < 215).length,
  };
})"""
WHOLE_ON_SCREEN = """(one) => {
  const { left, top, right, bottom } = one.getBoundingClientRect();
  const board = document.querySelector(".board").getBoundingClientRect();
  return left >= board.left && top >= board.top && right <= board.right &&
    bottom <= board.bottom && one.scrollWidth <= one.clientWidth;
}"""
COVERED = """(selector) => {
  const caption = document.querySelector(".garden-caption > div").getBoundingClientRect();
  return [...document.querySelectorAll(selector)].filter((one) => {
    const { left, top, right, bottom } = one.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return x > caption.left && x < caption.right && y > caption.top - 8 && y < caption.bottom + 8;
  }).map((one) => one.dataset.target);
}"""
FINGER = 44


async def assert_all_in_reach(person, name, legal):
    await person.rest(moving=True)
    targets = await person.page.evaluate(TARGETS, f'[data-target^="{name},"]')
    assert {target["id"] for target in targets} == {",".join(map(str, move)) for move in legal}
    assert [t["id"] for t in targets if not t["on_top"] or t["size"] < 24] == []
    assert min(dist((a["x"], a["y"]), (b["x"], b["y"])) for a, b in combinations(targets, 2)) >= 24
    return targets


async def check_captions(person, plots):
    """No plot is under a caption, be it a move's or a card's."""
    await person.page.keyboard.press("Tab")
    for name in (plots[0]["id"], plots[-1]["id"], "card:"):
        await person.page.locator(f'[data-target^="{name}"]').first.focus()
        await person.rest(moving=True)
        assert await person.page.evaluate(COVERED, '[data-target^="storm,"]') == []
    await person.page.locator(".stage").focus()
    await person.page.locator(".stage").dispatch_event("pointerleave")
    await person.rest(moving=True)


async def test_every_target_of_a_full_garden_is_uncovered_and_its_preview_fits(visit, client):
    person = await visit(touch=True)
    for name in ("lay_channel", "storm", "panda", "place_plot"):
        match = with_most(name)
        legal = [move for move in match.legal if move[0] == name]
        if name == "place_plot":
            legal = [move for move in legal if move[1] == 0 and len(move) == 4]
        assert len(legal) >= 10
        await person.sit(await play_on(client, match))
        for width, height in SIZES:
            await person.page.set_viewport_size({"width": width, "height": height})
            await person.until(
                "() => { const one = document.querySelector('.stage canvas');"
                " return one.width === one.clientWidth; }"
            )
            await person.rest()
            if name in ("lay_channel", "panda"):
                await person.tap(person.target(name))
            targets = await assert_all_in_reach(person, name, legal)
            if name == "lay_channel":
                assert [t["id"] for t in targets if t["yellow"] < 8] == []
            else:
                rows = [(a, b) for a, b in combinations(targets, 2) if abs(a["y"] - b["y"]) < 1]
                assert min(abs(a["x"] - b["x"]) for a, b in rows) >= FINGER, (name, width)
            if name == "storm":
                await check_captions(person, targets)
            wordiest = max(targets, key=lambda target: len(target["label"]))
            await person.tap(person.target(wordiest["id"]))
            staged = json.loads(await person.page.get_attribute(CONFIRM, "data-action"))
            assert ",".join(map(str, staged)) == wordiest["id"]
            assert await person.page.locator(".garden-caption > div").evaluate(WHOLE_ON_SCREEN)
            await assert_all_in_reach(person, name, legal)
            await person.page.locator(".stage").press("Escape")
        if name == "panda":
            await person.check_access()
