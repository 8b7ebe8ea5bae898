"""Life at a table."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.takenoko.positions import garden, moves, position, take_the_turn
from tests.browser.tour import family, finish, under_way
from tests.cli.command import output
from tests.rig.tables import call, refused
from zootable_protocol.client import Client, new_token
from zootable_protocol.terms import Settings

NOTE_PLACES = """async () => {
  const game = (await importFrom("")("games/safari/game.js")).default, { mount } = game;
  game.mount = (...given) => ({ ...mount(...given), locate: (events) => window.located = events });
}"""

# Notes each entry that the table shows. The pauses between missed moves last while `patient` does.
NOTE_VIEWS = """{
  window.views = [];
  window.patient = true;
  new MutationObserver(([{ target: { dataset } }]) => {
    const view = `${dataset.mode} ${dataset.seq}`;
    if (!views.includes(view)) views.push(view);
  }).observe(document, { subtree: true, attributeFilter: ["data-seq"] });
  const wait = setTimeout;
  window.setTimeout = (work, ms) => {
    const go = () => patient ? wait(go, 10) : work();
    return ms >= 350 && ms <= 900 ? wait(go, 10) : wait(work, ms);
  };
}"""

TIPS_SHOWN = """async (offered) => {
  const { Tips } = await importFrom("")("table/tips.js");
  await (await importFrom("")("games/registry.js")).loadBundle("safari", 1);
  const tips = new Tips("safari", "match", new AbortController().signal);
  return offered.map((keys) => {
    tips.moveTo({ game: {}, seat: 0 });
    keys.forEach((key) => tips.offer(key));
    return tips.memory.seen.at(-1);
  });
}"""


async def started(client, game, **table):
    seats = await family(client, game, **table)
    await client.start(seats[0])
    return seats


async def channels(client, seat):
    return (await client.view(seat.match)).public["game"]["players"]["0"].get("channels", 0)


async def test_undo_takes_back_a_move_or_the_turn_and_says_why_it_cannot(visit, client):
    mei, _ = await started(client, "takenoko")
    player = await visit()
    await player.sit(mei)
    await player.tap(player.key("undo"))
    await player.hears("You have not moved yet")
    for button in ("undo", "restart"):
        seq = await player.play(["take_channel"])
        assert await channels(client, mei) == 1
        await player.press(button)
        await player.reach(seq + 1)
        assert await channels(client, mei) == 0
    await player.play(["draw_card", "panda"])
    await player.tap(player.key("undo"))
    await player.hears("so that move stands")


async def test_a_hint_a_reaction_and_a_spectator_are_seen_by_the_table(visit, client):
    mei, _ = await started(client, "safari")
    player, onlooker = await visit(), await visit(size=(1440, 900))
    await player.sit(mei)
    await onlooker.watch(mei.match)
    await player.sees("watching", ".badges")
    before = await player.page.inner_text(".prompt-line")
    await player.press("hint")
    await expect(player.page.locator(".prompt-line")).not_to_have_text(before)
    await onlooker.press("log")
    await onlooker.sees("Mei took a hint", ".log")
    await player.press("react", "wow")
    await onlooker.hears("Wow!")
    await expect(onlooker.page.locator(".chip.offline")).to_contain_text("Grandpa")


async def test_one_device_is_passed_round_behind_a_curtain(visit, client):
    device = await visit()
    await device.open()
    await device.page.click('[data-game="takenoko"] [data-key="together"]')
    await device.press("avatar.panda", "add-person", "avatar.pig")
    await device.key("room.first").select_option(label="Pig")
    await device.sees("2 / 4")
    await device.press("start")
    for name, seat in (("Pig", "1"), ("Panda", "0")):
        await device.sees(f"Pass to {name}")
        assert await device.page.get_attribute(".table", "data-seat") == ""
        assert await device.offered() == []
        await expect(device.page.locator(".board")).to_be_hidden()
        await device.press("lift")
        assert await device.page.get_attribute(".table", "data-seat") == seat
        for action in (["take_channel"], ["draw_card", "panda"], ["end_turn"]):
            await device.play(action)
    await device.page.reload()
    await device.sees("Pass to Pig")


async def test_a_seat_moves_to_another_device_with_its_token_in_no_request(visit, client):
    mei, _ = await started(client, "safari")
    phone, tablet = await visit(), await visit()
    await phone.sit(mei)
    await phone.press("menu", "grown-ups", "move")
    link = await phone.key("link").input_value()
    asked = []
    tablet.page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    await tablet.open(link)
    await phone.reach(await tablet.play(["park", 0]))
    assert mei.token in link.partition("#")[2]
    assert not any(mei.token in url for url in [tablet.page.url, *asked])


async def test_someone_without_a_token_asks_for_their_seat_back(visit, client):
    mei, grandpa = await started(client, "safari")
    seated, returning = await visit(), await visit()
    await seated.sit(grandpa)
    await returning.open(f"?m={mei.match}")
    await returning.press("ask.0")
    await seated.press("refuse")
    await returning.hears("Nobody let you in")
    await returning.press("ask.0")
    await seated.sees("Is it really Mei?")
    await seated.press("allow")
    await seated.hears("Grandpa let Mei back in")
    await seated.reach(await returning.play(["park", 0]))
    assert (await client.summary(mei.match, mei.token)).seat is None


async def test_a_seat_is_handed_to_a_bot_and_taken_back(visit, client):
    mei, _ = await started(client, "safari", settings=Settings(pace=0))
    player = await visit()
    await player.sit(mei)
    await player.press("menu", "grown-ups", "hand_over", "confirm")
    await player.sees("Grandpa's turn", ".prompt")
    await player.press("take-back")
    await player.hears("Mei is back")
    await player.press("menu", "grown-ups", "replace", "confirm")
    await player.until("() => document.querySelector('.my-turn')")
    seats = (await client.summary(mei.match)).seats
    assert [seats[0].away, seats[1].away] == [False, True]


async def test_the_clock_counts_down_and_a_bot_finishes_the_turn(visit, client):
    mei, _ = await started(client, "safari")
    player = await visit()
    await player.sit(mei)
    await player.press("menu", "grown-ups")
    await player.key("setting.clock").select_option("300")
    await player.press("close")
    await expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^4:\d\d$"))
    change = {"settings": {"clock": 1, "pace": 0}}
    await client.request("PATCH", f"/api/matches/{mei.match}", dict, change, mei.token)
    await player.press("log")
    await player.sees("Mei ran out of time", ".sheet")


async def test_a_last_round_ends_in_a_rematch_that_the_next_player_begins(visit, client):
    async with under_way(client, "safari") as table:
        host, guest = await visit(), await visit()
        await host.sit(table.seats[0])
        await guest.sit(table.seats[1])
        await host.press("menu", "grown-ups", "last_round", "confirm")
        await guest.sees("Last round", ".badges")
        await table.settle(await guest.seq())
        await table.play()
    scores = (await client.summary(table.code)).result.scores
    totals = [re.compile(f"^{score} point") for score in sorted(scores, reverse=True)]
    await expect(guest.page.locator(".results .total")).to_have_text(totals)
    await host.press("rematch")
    await host.sees("Waiting for 1 more player")
    await guest.sees("Someone wants to play again")
    await guest.press("rematch")
    await guest.until("() => document.querySelector('.my-turn')")
    await host.sees("Grandpa's turn", ".prompt")
    assert host.page.url == guest.page.url and table.code not in host.page.url


async def test_the_host_deletes_a_finished_match(visit, client):
    async with under_way(client, "safari") as table:
        await finish(client, table)
    host = await visit()
    await host.sit(table.seats[0])
    await host.press("home", table.code, "close", "menu", "grown-ups", "delete", "confirm")
    await host.sees("What shall we play?")
    await expect(host.key(table.code)).to_have_count(0)
    await refused("no_such_match", client.summary(table.code))


async def test_a_hint_gives_way_to_another_choice_and_comes_back(visit, client):
    def may_claim_or_draw(player):
        """The hint is then the claim, and so never the draw."""
        return moves(player, "claim") and moves(player, "draw_card")

    async with position(client, may_claim_or_draw) as table:
        player = await take_the_turn(visit, table)
    line = player.page.locator(".prompt-line")
    await player.rest()
    asked = await line.inner_text()
    await player.press("hint")
    await expect(line).not_to_have_text(asked)
    reason, seq = await line.inner_text(), (await client.summary(table.code)).seq
    await player.rest()
    await player.tap(player.target("draw_card"))
    await expect(line).not_to_have_text(reason)
    await player.press("hint")
    await expect(line).to_have_text(reason)
    await expect(player.page.locator('[data-target="draw_card"][aria-pressed=true]')).to_have_count(
        0
    )
    assert (await client.summary(table.code)).seq == seq


async def test_the_focus_goes_on_to_what_a_key_has_opened(visit, client):
    def may_take_a_channel_to_lay(player):
        return len(garden(player).get("plots", ())) > 8 and moves(player, "take_channel")

    async with position(client, may_take_a_channel_to_lay) as table:
        player = await take_the_turn(visit, table)
        await player.play(["take_channel"], keyboard=True)
        await player.until("() => document.activeElement.dataset.action?.includes('lay_channel')")


async def test_a_tip_is_about_the_step_at_hand_however_early_a_peek_comes(visit):
    reader = await visit()
    await reader.open()
    await reader.page.wait_for_selector(".games")
    early = [["tip.peek", "tip.load"], ["tip.point"], ["tip.peek", "tip.load"]]
    assert await reader.page.evaluate(TIPS_SHOWN, early) == ["tip.peek", "tip.point", "tip.load"]


async def test_the_log_is_a_tap_away_and_a_line_shows_its_place(visit, client):
    async with under_way(client, "safari") as table:
        await table.act(["park", 0])
        tablet = await visit(size=(1024, 768))
        await tablet.sit(table.seats[1])
        await tablet.page.evaluate(NOTE_PLACES)
        await tablet.press("menu", "look_back", "leave")
        await tablet.rest()
        board = await tablet.page.locator(".board").bounding_box()
        assert board["width"] > 0.75 * 1024
        await expect(tablet.page.locator(".log")).to_be_hidden()
        await tablet.press("log")
        await tablet.page.locator(".log button").first.click()
        assert await tablet.page.evaluate("located[0].type") == "park"
        assert await tablet.page.locator(".board").bounding_box() == board


async def test_missed_turns_play_out_on_return_and_can_be_skipped(visit, client):
    async with under_way(client, "safari") as table:
        player = await visit(script=NOTE_VIEWS)
        await player.sit(table.seats[0])
        for skip in (False, True):
            while table.on_turn.seat == 0:
                await table.play(1)
            left_at = table.players[0].seq
            await player.reach(left_at)
            await player.page.goto("about:blank")
            while table.on_turn.seat == 1:
                await table.play(1)
            now = table.players[0].seq
            await player.open(f"?m={table.code}")
            await player.sees("Since you were away", ".prompt")
            assert not await player.page.locator("[data-action]").count()
            if skip:
                await player.press("skip-missed")
            else:
                await player.page.evaluate("void (patient = false)")
            await player.page.wait_for_selector(".my-turn")
            past = [f"review {seq}" for seq in range(left_at, left_at + 1 if skip else now + 1)]
            await table.settle((await client.summary(table.code)).seq)
            present = f"live {table.players[0].seq}"
            assert await player.page.evaluate("views") == [*past, present]


async def test_banners_come_one_at_a_time_and_hide_no_score(visit, client):
    mei, _ = await started(client, "safari")
    player = await visit()
    await player.sit(mei)
    await call(client, mei, "POST", "/seats/0/hand-over", {"bot": "easy"})
    await player.key("take-back").wait_for()
    assert await player.page.evaluate("heard") == []
    asking = {"seat": 1, "token": new_token()}
    await client.request("POST", f"/api/matches/{mei.match}/requests", dict, asking)
    await expect(player.key("take-back")).to_be_hidden()
    await player.press("refuse")
    for width, height in ((360, 640), (640, 360), (1440, 900)):
        await player.page.set_viewport_size({"width": width, "height": height})
        await player.sees("A robot is playing for Mei")
        for chip in await player.page.locator(".chip").all():
            await chip.click(trial=True, timeout=5000)


async def test_a_pause_stops_the_board_and_a_leader_can_go_on(visit, client):
    mei, grandpa = await started(client, "safari")
    host, guest = await visit(), await visit()
    await host.sit(mei)
    await guest.sit(grandpa)
    await call(client, mei, "POST", "/pause", {"paused": True})
    await guest.sees("Mei can start the game again", ".paused")
    await host.sees("Paused", ".prompt")
    assert await host.offered() == []
    await host.check_access()
    await host.press("resume")
    await guest.hears("Mei resumed the game")
    await host.play(["park", 0])


async def test_a_guest_goes_on_without_a_host_who_idles_and_then_goes(visit, home):
    async with Client(home.url) as client:
        mei, grandpa = await started(client, "safari")
        guest = await visit(home.address)
        async with client.connect(mei.match, mei.token):
            await guest.sit(grandpa)
            await guest.sees("Mei has not moved for a while", ".alerts")
            await guest.press("wait")
            await expect(guest.key("stand-in")).to_have_count(0)
            # The guest may now pause, but the settings are still the host's.
            await guest.press("menu", "grown-ups")
            await guest.key("pause").wait_for()
            await expect(guest.key("setting.hints")).to_be_disabled()
            await call(client, mei, "POST", "/pause", {"paused": True})
        await guest.press("setting.hints", "close", "resume")
        await guest.hears("Grandpa resumed the game")
        assert not (await client.summary(mei.match)).settings.hints

        await asyncio.to_thread(output, "reseat", mei.match, 0, "--data", home.data)
        await guest.hears("Whoever runs the server let Mei back in")
        await guest.press("stand-in", "confirm")
        await guest.hears("A robot now plays for Mei")


async def test_the_rules_at_a_table_are_those_of_its_own_version(visit, client):
    mei, *_ = await started(client, "touch")
    player = await visit()

    async def add_a_version(route):
        pack = await (await route.fetch()).json()
        registry = pack["games/registry.js"]
        pack["games/registry.js"] = registry.replace('touch: ["touch"]', 'touch: ["touch", "next"]')
        assert pack["games/registry.js"] != registry
        await route.fulfill(json=pack)

    await player.page.route("**/main.js.json", add_a_version)
    await player.sit(mei)
    await player.press("rules")
    await player.page.wait_for_selector(".rules h3")


async def test_a_players_sheet_lists_every_helper_and_covers_the_screen(visit, client):
    mei, *_ = await started(client, "touch")
    helpers = ["keep_peeks", "slow_fade", "wide_window", "whole_outline"]
    await call(client, mei, "PATCH", "/seats/0", {"helpers": helpers})
    player = await visit()
    await player.sit(mei)
    await player.page.locator(".chip").first.click()
    listed = player.page.locator(".sheet .helpers")
    await expect(listed).to_contain_text("Remember my peeks")
    assert await listed.evaluate("(one) => one.scrollWidth <= one.clientWidth")
    await player.press("cover-screen")
    await expect(player.page.locator(".board")).to_be_hidden()
    await player.page.reload()
    await player.press("uncover")
    await player.play(["reach"])
