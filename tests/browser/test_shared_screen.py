"""A secret shows only while its owner holds the device."""

import random

import pytest
from playwright.async_api import expect

from tests.browser.hands import CLOCK, Hand
from tests.browser.tour import under_way
from tests.rig.tables import call

# Whatever a board could do with a secret, this one does: it says the owner's seat in a notice, to
# screen readers, in a player's sheet and in the log. It decides for itself what is secret.
TELLTALE = """async (id) => {
  const game = (await importFrom("")(`games/${id}/game.js`)).default;
  const { mount, narrate, seatSheet } = game;
  const isPrivate = ({ type }) => PRIVATE.includes(type);
  const some = (value) => Object.keys(value ?? {}).length > 0;
  const secretOf = ({ mine, hands, advice }, events = []) =>
    Object.values(mine ?? {}).some(some) || some(hands) || some(advice?.remembered) ||
    events.some(isPrivate);
  const word = (seat) => `SECRET ${seat}`;
  game.mount = (root, shell) => {
    const board = mount(root, shell);
    return { ...board, show(view, events, jumped) {
      board.show(view, events, jumped);
      root.dataset.secret = "";
      if (view.table.result || !secretOf(view, events)) return;
      root.dataset.secret = word(view.seat);
      shown.push([view.seat, view.seq]);
      shell.notice(word(view.seat));
      shell.announce(word(view.seat));
    } };
  };
  game.narrate = (event, ...rest) =>
    isPrivate(event) ? word(event.seat ?? "any") : narrate(event, ...rest);
  game.seatSheet = (view, ...rest) =>
    secretOf(view) ? new Text(word(view.seat)) : seatSheet?.(view, ...rest);
}"""

NOTES = 'window.shown = []; window.PRIVATE = ["peeked", "card_kept", "plots_returned"];'

OWNERS_ON_SCREEN = """() => [...new Set(document.body.outerHTML.match(/(?<=SECRET )\\w+/g))]"""

CLICK = "(selector) => document.querySelector(selector).click()"


class Family:
    """Seats 0 and 1 share a device, and seat 2 is far away. It keeps its own note of who holds."""

    def __init__(self, device, table):
        self.device, self.table = device, table
        self.holder, self.allowed, self.secrets_seen = None, set(), 0

    async def click(self, *keys):
        for key in keys:
            selector = key if key.startswith(".") else f'[data-key="{key}"]'
            await self.device.until("(selector) => document.querySelector(selector)", selector)
            await self.device.page.evaluate(CLICK, selector)

    async def is_at(self, selector):
        return await self.device.page.evaluate("(one) => !!document.querySelector(one)", selector)

    async def back_to_the_table(self):
        await self.device.page.keyboard.press("Escape")
        if await self.is_at(".replay"):
            await self.click("leave")

    async def take_device(self, seat):
        """Lift the curtain if there is one. Until then nobody holds the device."""
        await self.back_to_the_table()
        ready = f'.my-turn[data-seat="{seat}"]:not([data-busy]), [data-key="lift"]'
        await self.device.until("(ready) => document.querySelector(ready)", ready)
        await self.check()
        if await self.is_at('[data-key="lift"]'):
            await self.device.sees(
                self.table.players[0].public["seats"][str(seat)]["name"], ".curtain"
            )
            self.holder = seat
            self.allowed.add((seat, self.table.players[0].seq))
            await self.click("lift")

    async def meddle(self, luck):
        """Open something, and leave it open while the next move is made."""
        what = luck.choice(["log", "menu", "player", "look_back", "cover", None, None, None])
        if what:
            await self.back_to_the_table()
        if what == "player":
            await self.click(f".strip li:nth-child({luck.randrange(3) + 1}) .chip")
        elif what:
            await self.click(*["menu"] * (what == "look_back"), what)
        if what:
            opened = {"look_back": ".replay", "cover": ".veiled"}.get(what, ".sheet")
            await self.device.page.wait_for_selector(opened)
        if what in ("look_back", "cover"):
            self.holder = None
        await self.check()
        if what == "cover" and await self.is_at('[data-key="uncover"]'):
            await self.click("uncover")

    async def move(self, action):
        await self.table.act(action)
        watcher = self.table.players[2]
        if watcher.finished:
            return
        if watcher.public["turn"] != self.holder:
            self.holder = None
        self.allowed.add((self.holder, watcher.seq))
        await self.device.until(
            "(seq) => document.querySelector(`.replay, .table[data-seq='${seq}']`)", watcher.seq
        )
        await self.check()

    async def check(self):
        owners, shown = await self.device.page.evaluate(
            f"[({OWNERS_ON_SCREEN})(), shown.splice(0)]"
        )
        assert set(owners) <= (set() if self.holder is None else {str(self.holder), "any"})
        assert {tuple(one) for one in shown} <= self.allowed
        self.secrets_seen += len(shown)


@pytest.mark.parametrize("game", ["takenoko", "safari", "touch"])
async def test_no_secret_shows_outside_its_owners_hold(visit, client, game):
    luck = random.Random(1)
    async with under_way(client, game, players=3) as table:
        for seat in table.seats[:2] if game != "takenoko" else ():
            await call(client, seat, "PATCH", f"/seats/{seat.seat}", {"helpers": ["keep_peeks"]})
        await table.settle((await client.summary(table.code)).seq)
        device = await visit(script=CLOCK + NOTES)
        await device.sit(*table.seats[:2])
        await device.page.evaluate(TELLTALE, game)
        family, moves = Family(device, table), 0
        await family.click("menu", "look_back")
        await device.page.wait_for_selector(".replay")
        while not table.players[2].finished:
            player, moves = table.on_turn, moves + 1
            if player.seat != 2:
                await family.take_device(player.seat)
            await family.meddle(luck)
            peeks = [action for action in player.legal if action[0] == "peek"]
            await family.move(luck.choice(peeks or player.legal))
            enough = moves > 30 and family.secrets_seen > 3
            if enough and not (player.public.get("last_round") or player.finished):
                await call(client, table.seats[0], "POST", "/last-round", {})
                await table.settle((await client.summary(table.code)).seq)
                family.allowed.add((family.holder, player.seq))
    assert family.secrets_seen
    await device.page.wait_for_selector(".results")


async def test_anyone_can_cover_the_screen_and_look_at_their_own_view(visit, client):
    async with under_way(client, "takenoko", players=3) as table:
        device = await visit(touch=True, script=CLOCK)
        await device.sit(*table.seats[1:])
        hand, seat_shown = await Hand.of(device), device.page.locator(".table")
        await expect(seat_shown).to_have_attribute("data-seat", "")
        await device.press("cover")
        await device.sees("The screen is covered")
        await device.check_access()
        await device.page.wait_for_selector(".curtain:not(.closing)")
        await hand.wait(1000)
        place = await hand.middle(device.key("lift.2"))
        await hand.tap(*place)
        await expect(seat_shown).to_have_attribute("data-seat", "2")
        while table.on_turn.seat == 0:
            await table.act(table.on_turn.legal[-1])
        await device.sees("Pass to Grandpa")
        await expect(seat_shown).to_have_attribute("data-seat", "")

        # The second half of a double tap lifts no curtain, and a resting thumb stops no tap.
        await device.page.wait_for_selector(".curtain:not(.closing)")
        x, y = await hand.middle(device.key("lift"))
        await hand.wait(1000)
        await hand.tap(x, y - 60)
        await hand.wait(300)
        await hand.tap(x, y - 22)
        await hand.wait(1000)
        await hand.press(20, 20, finger=1)
        await hand.wait(1000)
        await expect(seat_shown).to_have_attribute("data-seat", "")
        await hand.tap(x, y)
        await expect(seat_shown).to_have_attribute("data-seat", "1")
        await hand.lift(finger=1)

        await device.page.evaluate(
            """() => { Object.defineProperty(document, "hidden", { value: true });
                       document.dispatchEvent(new Event("visibilitychange")); }"""
        )
        await expect(seat_shown).to_have_attribute("data-seat", "")
