import json

import pytest_asyncio
from playwright.async_api import expect

from tests.browser.tour import family, finish, under_way
from tests.browser.user import DESKTOP
from tests.rig.tables import call
from zootable_protocol.client import Client, new_token
from zootable_protocol.terms import Settings

DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped.json"));
  dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""

SPY_ON_THE_BOARD = """async () => {
  const game = (await importFrom("")("games/touch/game.js")).default, { mount } = game;
  window.shown = [];
  game.mount = (...given) => {
    const board = mount(...given);
    const show = (...all) => (shown.push(JSON.stringify(all)), board.show(...all));
    return { show, destroy: () => board.destroy() };
  };
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def played(server):
    async with Client(server.url) as client, under_way(client, "takenoko") as table:
        await table.play(30)
        await finish(client, table)
    return table


async def test_the_viewer_steps_seeks_plays_and_links_to_a_moment(visit, client, played):
    entries = json.loads(await client.record(played.code))["entries"]
    start = 1 + [entry["type"] for entry in entries].index("start")
    second_turn = 1 + [entry.get("action") for entry in entries].index(["end_turn"])
    viewer = await visit(size=DESKTOP)
    await viewer.open(f"?m={played.code}")
    await viewer.press("watch-replay", "move_on")
    assert await viewer.seq() == start + 1
    await viewer.press("turn_on")
    assert await viewer.seq() == second_turn
    for key, seq in (("ArrowLeft", second_turn - 1), ("End", len(entries)), ("Home", start)):
        await viewer.page.keyboard.press(key)
        assert await viewer.seq() == seq
    await viewer.page.locator(".log .turn button").nth(1).click()
    assert await viewer.seq() == second_turn
    await viewer.page.click(".chart")
    assert abs(await viewer.seq() - (start + len(entries)) / 2) < 3
    await viewer.key("slider").fill("5")
    await viewer.key("eyes").select_option(label="Grandpa")
    await viewer.press("more", "share")

    await viewer.open(await viewer.key("link").input_value())
    await viewer.rest()
    assert await viewer.seq() == start + 5
    assert await viewer.page.get_attribute(".table", "data-seat") == "1"
    await viewer.key("speed").select_option("8")
    await viewer.page.keyboard.press("Escape")
    await viewer.key("slider").fill(str(len(entries) - start - 4))
    await viewer.press("play")
    await viewer.reach(len(entries))
    await expect(viewer.key("play")).to_have_attribute("aria-label", "Play")


async def test_a_record_is_saved_and_opens_again_however_it_was_stored(visit, played, tmp_path):
    reader = await visit()
    reader.tolerate("status of 400")
    await reader.open(f"?m={played.code}")
    async with reader.page.expect_download() as saving:
        await reader.press("download")
    text = (await (await saving.value).path()).read_text()
    await reader.press("home")

    await reader.page.wait_for_selector(".games")
    await reader.page.evaluate(DROP, list(text[:900].encode()))
    await reader.sees("dropped.json: The file is cut off.")
    record = json.loads(text)
    record["entries"][3]["action"] = ["end_turn"]
    await reader.page.evaluate(DROP, list(json.dumps(record).encode()))
    await reader.sees("no longer follows the rules. (Entry 4.)")

    notepad = tmp_path / "from notepad.txt"
    notepad.write_text(json.dumps(json.loads(text), indent=2), "utf-16", newline="\r\n")
    async with reader.page.expect_file_chooser() as choosing:
        await reader.press("record")
    await (await choosing.value).set_files(notepad)
    await reader.press("slider")
    await reader.page.keyboard.press("End")
    assert await reader.seq() == len(record["entries"])
    assert played.code not in reader.page.url


async def test_a_fork_plays_on_from_a_moment_with_a_bot(visit, client, played):
    then = (await client.view(played.code, at=20)).public
    player = await visit()
    await player.open(f"?m={played.code}&at=20")
    await player.press("more", "fork", "submit")
    await player.sees("Free seat")
    await player.press("add-bot", "start")
    move = await player.any_move()
    now = (await client.view(player.page.url.partition("m=")[2])).public
    assert (now["forked_at"], now["game"].get("plots")) == (20, then["game"].get("plots"))
    await player.play(move)


async def test_against_robots_a_fork_starts_at_once_and_links_back(visit, client):
    host = await client.create("touch", "Mei", first=0, settings=Settings(pace=0))
    for level in ("hard", "easy"):
        await client.add_bot(host, level)
    await client.start(host)
    await call(client, host, "POST", "/end")
    player = await visit()
    await player.sit(host)
    await player.press("watch-replay", "more", "fork")
    await player.page.wait_for_selector(".my-turn")
    fork, first = [
        await client.summary(m) for m in (player.page.url.partition("m=")[2], host.match)
    ]
    assert (fork.status, fork.seats) == ("playing", first.seats) and fork.match != first.match
    await player.press("log")
    await player.sees("A new game plays on from here.", ".sheet")
    log = await player.page.inner_text(".sheet")
    assert "sat down" not in log and log.count("The game begins") == 1
    await player.press("close", "menu", "origin")
    await player.page.wait_for_selector(".replay")
    assert host.match in player.page.url


async def test_a_replay_tells_how_near_each_card_in_hand_was(visit, client, played):
    history = await call(client, played.seats[1], "GET", "/history?advice=1")
    steps = [
        step for step in history["steps"][:25] if "cards" in step.get("advice", {}).get("1", {})
    ]
    viewer = await visit()
    await viewer.open(f"?m={played.code}&at={steps[-1]['seq']}")
    await viewer.click(viewer.page.locator(".chip").last)
    for card in steps[-1]["advice"]["1"]["cards"]:
        await viewer.sees(f" {card['have']}/{card['need']}", ".sheet")


async def test_looking_back_never_shows_a_peeked_card_again(visit, client):
    async with under_way(client, "touch") as table:
        await table.act(["peek", 0])
        card = table.players[0].private["game"]["peek"]["card"]
        await table.act(["skip"])
        player = await visit()
        await player.sit(table.seats[0])
        await player.page.evaluate(SPY_ON_THE_BOARD)
        await player.press("menu", "look_back", "move_back", "move_back", "move_on")
        shown = await player.page.evaluate("shown")
        assert any('"peek"' in view for view in shown)
        assert not any(card in view for view in shown)
        await table.act(["peek", 1])
        await player.press("leave")
        await player.reach(table.players[0].seq)
        assert await player.page.get_attribute(".table", "data-mode") == "live"


async def test_looking_back_misses_neither_a_request_nor_the_end(visit, client):
    seats = await family(client, "safari", settings=Settings(pace=0, spectators=False))
    await client.start(seats[0])
    host = await visit()
    await host.sit(seats[0])
    await host.press("menu", "look_back")
    await host.page.wait_for_selector(".replay")
    asking = {"seat": 1, "token": new_token()}
    await client.request("POST", f"/api/matches/{seats[0].match}/requests", dict, asking)
    await host.press("refuse")
    await call(client, seats[0], "POST", "/last-round", {})
    await host.hears("called the last round")
    for seat in seats:
        await call(client, seat, "POST", f"/seats/{seat.seat}/hand-over", {"bot": "easy"})
    await host.press("watch-replay", "more", "share")
    await host.sees("allows no spectators")
    await host.press("allow-spectators")
    stranger = await visit()
    await stranger.open(await host.key("link").input_value())
    await stranger.page.wait_for_selector(".replay[data-seq]")
