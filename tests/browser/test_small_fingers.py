"""A monkey plays whole games with double taps, long presses and a resting thumb."""

import math
import random
from collections import Counter

import pytest

from tests.browser.hands import CLOCK, Hand
from zootable_protocol.terms import Settings

NOTE_MOVES = """
  window.sent = [];
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { type, action } = JSON.parse(text);
    if (type === "act") sent.push(action);
    send.call(this, text);
  };
"""

SETTLED = """async (ms) => {
  pass(ms);
  if (ms) dispatchEvent(new Event("resize"));
  const ready = () => document.querySelector(".my-turn:not([data-busy]), .chip.winner") &&
    !document.querySelector(".stage[data-stale]");
  while (!ready()) await new Promise((done) => setTimeout(done, 4));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const offers = all(".board :is([data-action], [data-leads]):not([aria-disabled=true])")
    .flatMap((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const place = [x + width / 2, y + height / 2], top = document.elementFromPoint(...place);
      const action = JSON.parse(button.dataset.action ?? "null");
      return width && button.contains(top) ? [{ place, action }] : [];
    });
  const chosen = all("[aria-pressed=true], [data-peeking], .sheet")
    .map((one) => one.dataset.target ?? one.className);
  return { over: all(".chip.winner").length > 0, offers, chosen, sent: sent.splice(0) };
}"""


@pytest.mark.parametrize("game", ["takenoko", "safari", "touch"])
async def test_no_move_is_made_that_one_tap_did_not_choose(visit, client, game):
    options = {"takenoko": {"short": True}, "safari": {"swap": True}, "touch": {}}[game]
    host = await client.create(game, "Mei", first=0, options=options, settings=Settings(pace=0))
    for _ in range({"takenoko": 1, "safari": 3, "touch": 2}[game]):
        await client.add_bot(host, "normal")
    await client.start(host)
    child = await visit(touch=True, script=CLOCK + NOTE_MOVES)
    await child.sit(host)
    hand, luck, tried = await Hand.of(child), random.Random(0), Counter()
    board = await child.page.locator(".board").bounding_box()

    async def look(after=0):
        return await child.page.evaluate(SETTLED, after)

    while not (before := await look(after=4000))["over"]:
        assert not before["sent"]
        moves = [one for one in before["offers"] if one["action"]]
        offer = luck.choice(moves if moves and luck.random() < 0.6 else before["offers"])
        x, y = offer["place"]
        manner = ("double", "long", "double", "thumb")[tried.total() % 4]
        tried[manner] += 1
        assert tried.total() < 2000, "the taps do nothing"
        if manner == "thumb":
            thumb = [
                board[o] + board[s] * luck.random() for o, s in (("x", "width"), ("y", "height"))
            ]
            await hand.press(*thumb, finger=1)
            await hand.wait(600)
        await hand.press(x, y)
        if manner == "long":
            await hand.wait(1500)
        await hand.lift()
        if manner == "thumb":
            await hand.lift(finger=1)
        first = await look()
        assert first["sent"] == ([offer["action"]] if offer["action"] else []), (manner, offer)
        if manner != "double" or first["over"]:
            continue
        # The worst case: the answer, and even the robot's turn, came between the two halves.
        await hand.wait(luck.randrange(60, 480))
        angle = luck.uniform(0, math.tau)
        await hand.tap(x + 15 * math.cos(angle), y + 15 * math.sin(angle))
        second = await look()
        assert (second["sent"], second["chosen"]) == ([], first["chosen"]), offer
    assert (await client.summary(host.match)).result
    assert len(tried) == 3
