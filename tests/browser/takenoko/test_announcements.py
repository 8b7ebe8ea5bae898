"""What a screen reader is told, and where the keyboard is taken."""

import re

from playwright.async_api import expect

from tests.browser.takenoko.positions import crowded_match, play_on

NOTE_LIVE_REGIONS = """window.spoken = [];
new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
  if (target.closest?.("[aria-live]")) addedNodes.forEach((one) => spoken.push(one.textContent));
})).observe(document, { childList: true, subtree: true })"""
STEP = r"\d+ steps? (up-|down-)?(left|right)"
WHERE = rf"{STEP}( and {STEP})? of the pond"
PLOT = r"(green|yellow|pink) plot( with [a-z ]+)?"


async def is_told(person, pattern):
    """Wait for the live regions to say something that matches. Each line counts once."""
    await person.until(
        """(pattern) => {
          const index = spoken.findIndex((line) => new RegExp(pattern).test(line));
          return index >= 0 && spoken.splice(index, 1);
        }""",
        pattern,
    )


def sunny_start(match):
    """Three actions to come, in a garden that has room for a plot, a channel and a card."""
    names = {move[0] for move in match.legal}
    return (
        match.game.weather == "sun"
        and not match.game.used
        and {"draw_plots", "take_channel", "draw_card", "lay_channel"} <= names
    )


async def test_a_whole_turn_is_told_with_its_places(visit, client):
    person = await visit(script=NOTE_LIVE_REGIONS)
    await person.sit(await play_on(client, next(filter(sunny_start, crowded_match().matches[2:]))))

    await person.play(["draw_plots"], keyboard=True)
    await is_told(person, rf"You drew: {PLOT}, {PLOT} and {PLOT}\.")
    await person.press("hint")
    await is_told(person, rf"Hint: Lay the {PLOT}, {WHERE}\.")
    await person.play(await person.any_move(), keyboard=True)
    await is_told(person, rf"Mei laid a {PLOT}, {WHERE}\.")

    await person.play(["take_channel"], keyboard=True)
    await is_told(person, "Tap a glowing edge")
    edge = person.page.locator('[data-target^="lay_channel,"]').first
    await expect(edge).to_be_focused()
    await expect(edge).to_have_accessible_name(re.compile(f"edge of the plot {WHERE}"))
    await person.page.keyboard.press("Enter")
    await is_told(person, f"Mei laid a channel on the [a-z ]+ edge of the plot {WHERE}")

    await person.play(["draw_card", "gardener"], keyboard=True)
    await is_told(person, r"You drew: .*stalk.*\(\d.points\)")
    while claims := [move for move in await person.offered() if move[0] == "claim"]:
        await person.play(claims[0], keyboard=True)
    await person.play(["end_turn"], keyboard=True)
    await is_told(person, "rolled: ")
    await is_told(person, "'s turn")
    assert not [line for line in await person.page.evaluate("spoken") if "'s turn" in line]
