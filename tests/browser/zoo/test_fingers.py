"""On the smallest phones, in crowded positions, a small finger can reach all that it may tap."""

from itertools import combinations
from math import hypot

import pytest

from tests.browser.zoo.playmates import seated
from tests.browser.zoo.recorded import recorded
from zootable.games.touch.feel import FEEL

FINGER = 44
SIZES = [(360, 640), (640, 360)]

# A button is always made a finger wide, so ask the stage how large each target was drawn.
_DRAWN = """async () => {
  const { Targets } = await importFrom("")("kit/targets.js");
  const { sync } = Targets.prototype;
  const placed = await new Promise((done) => {
    Targets.prototype.sync = function (...frame) { sync.apply(this, frame); done(frame[0]); };
    dispatchEvent(new Event("resize"));
  });
  Targets.prototype.sync = sync;
  const stage = document.querySelector(".stage").getBoundingClientRect();
  return [...placed.values()].filter((one) => !one.disabled && !one.hidden).map((one) => {
    const { id, width, height, round } = one, x = stage.x + one.x, y = stage.y + one.y;
    const top = document.elementFromPoint(x, y).dataset.target;
    const inside = one.x > width / 2 - 1 && one.x + width / 2 - 1 < stage.width &&
      one.y > height / 2 - 1 && one.y + height / 2 - 1 < stage.height &&
      x + width / 2 - 1 < innerWidth && y + height / 2 - 1 < innerHeight;
    return { id, x, y, width, height, round, top, inside };
  });
}"""


def overlap(one, other):
    across, down = abs(one["x"] - other["x"]), abs(one["y"] - other["y"])
    reach = (one["width"] + other["width"]) / 2
    if one["round"] and other["round"]:
        return reach - hypot(across, down)
    return min(reach - across, (one["height"] + other["height"]) / 2 - down)


async def check_targets(kid):
    for width, height in SIZES:
        await kid.page.set_viewport_size({"width": width, "height": height})
        targets = await kid.page.evaluate(_DRAWN)
        assert targets
        for target in targets:
            assert min(target["width"], target["height"]) >= FINGER, (width, target)
            assert target["inside"] and target["top"] == target["id"], (width, target)
        for one, other in combinations(targets, 2):
            assert overlap(one, other) < 1, (width, one, other)


def crowded_swap(game):
    beside = [one for one in game.players if one.tile == game.mover.tile and one is not game.mover]
    kinds = sorted(len(set(one.car)) for one in beside)
    return game.pending == "swap" and len(game.mover.car) == 3 and sum(kinds) > kinds[-1] == 3


def full_habitat(game):
    return (
        game.pending == "load" and len(game.herds[game.mover.tile]) == 4 > len(game.mover.car) + 1
    )


def late(step):
    return lambda game: game.pending == step and len(game.bag) < 12 and game.row.face_up()


POSITIONS = {
    "safari": [crowded_swap, full_habitat, late("drive"), late("challenge")],
    "touch": [late("grab"), late("place"), late("challenge")],
}


@pytest.mark.parametrize("game", POSITIONS)
async def test_every_legal_target_is_big_uncovered_and_on_screen(visit, client, game):
    kid = await visit(touch=True)
    for wanted in POSITIONS[game]:
        async with recorded(client, game, wanted, players=4, swap=True) as match:
            await kid.sit(match.seats[match.on_turn.seat])
            assert set(map(tuple, await kid.offered())) == set(map(tuple, match.on_turn.legal))
            await check_targets(kid)
            # A car or a card opens more targets.
            steps = kid.page.locator('[data-leads]:is([data-target^="car"])')
            for step in range(min(2, await steps.count())):
                await steps.nth(step).dispatch_event("click")
                await check_targets(kid)
                if await kid.target("cars").count():
                    await kid.target("cars").dispatch_event("click")
                    await kid.rest()
            await kid.page.goto("about:blank")


async def tap_in_one_frame(kid, match, *targets):
    """Returns the events of the move that the taps make."""
    player = match.on_turn
    heard, seq = len(player.events), player.seq
    await kid.page.evaluate(
        """(ids) => ids.forEach((id) => document.querySelector(`[data-target="${id}"]`).click())""",
        list(targets),
    )
    await match.settle(seq + 1)
    return player.events[heard]


async def test_both_halves_of_a_swap_count_when_they_come_in_one_frame(visit, client):
    async with recorded(client, "safari", crowded_swap, players=4, swap=True) as match:
        kid = await seated(visit, match, touch=True)
        _, other, gave, took = match.on_turn.legal[0]
        car = match.on_turn.public["game"]["players"][str(match.on_turn.seat)]["car"]
        await kid.tap(kid.target(f"car:{other}"))
        await kid.rest()
        swap = await tap_in_one_frame(kid, match, f"give:{car.index(gave)}", f"take:{other}:{took}")
        assert (swap["other"], swap["gave"], swap["took"]) == (other, gave, took)


async def test_a_grab_takes_the_lump_chosen_in_the_same_frame(visit, client):
    async with recorded(client, "touch", lambda game: len(game.finds) == 5, players=4) as match:
        kid = await seated(visit, match, touch=True)
        feel = match.on_turn.private["game"]["lumps"][3]["feel"]
        grab = await tap_in_one_frame(kid, match, "lump:3", "grab")
        assert set(feel) == set(FEEL[grab["animal"]])
