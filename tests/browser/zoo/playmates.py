"""Positions, a clock and a pair of eyes for the tests of Safari and Touch the Animals."""

import random
from contextlib import asynccontextmanager

from tests.rig.tables import playing
from zootable_protocol.bodies import SeatChange

STOPWATCH = """{
  const now = performance.now.bind(performance);
  performance.now = () => window.stoppedAt ?? now();
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
  window.pass = async (ms) => {
    window.stoppedAt = performance.now() + ms;
    dispatchEvent(new Event("resize"));
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  };
}"""
"""A user's `script`. After the first `elapse`, the board's time moves only when told to."""

LISTEN = """() => {
  window.said = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.closest?.("[aria-live]")) said.push(...[...addedNodes].map((n) => n.textContent));
    }
  }).observe(document.body, { childList: true, subtree: true });
}"""
"""From then on, `said` holds all that the live regions say."""


async def elapse(user, ms=0):
    await user.page.evaluate("(ms) => pass(ms)", ms)


def open_to(player, verb):
    return [action for action in player.legal if action[0] == verb]


@asynccontextmanager
async def position(client, game, wanted, players=3, **table):
    """A match played at random until `wanted(player)` holds for whoever is to move."""
    luck = random.Random(0)
    for _ in range(60):
        async with playing(client, game=game, players=players, **table) as match:
            while not match.players[0].finished:
                if wanted(match.on_turn):
                    yield match
                    return
                await match.act(luck.choice(match.on_turn.legal))
    raise AssertionError("Sixty matches never came to the wanted position")


async def seated(visit, match, **how):
    """A browser in the seat of whoever is to move."""
    user = await visit(script=STOPWATCH, **how)
    await user.sit(match.seats[match.on_turn.seat])
    await user.rest()
    return user


async def play(user, match, action, keyboard=False):
    await match.settle(await user.play(action, keyboard))


async def help_with(client, match, user, *helpers):
    """Turn on these helpers, and no others, for whoever is to move."""
    seat, before = match.seats[match.on_turn.seat], match.on_turn.seq
    path = f"/api/matches/{match.code}/seats/{seat.seat}"
    await client.request("PATCH", path, dict, SeatChange(helpers=helpers), seat.token)
    await match.settle(before + 1)
    await user.reach(before + 1)


async def board_says(user, name):
    """What the board notes in `data-NAME` about what it has just drawn."""
    return await user.page.get_attribute(".stage", f"data-{name}")


async def pixels(user, target):
    """What is drawn under a target, to compare with what is drawn there at another time."""
    return await user.target(target).evaluate(
        """(button) => {
          const { offsetLeft: x, offsetTop: y, offsetWidth: w, offsetHeight: h } = button;
          const copy = Object.assign(document.createElement("canvas"), { width: w, height: h });
          const board = document.querySelector(".stage canvas");
          copy.getContext("2d").drawImage(board, x + 6, y + 6, w - 12, h - 12, 0, 0, w, h);
          return copy.toDataURL();
        }"""
    )
