from playwright.async_api import expect

from tests.browser.tour import family
from tests.rig.server import Server
from tests.rig.tables import refused
from zootable_protocol.terms import Settings

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
  window, name, { get() { throw new DOMException("blocked", "SecurityError"); } })"""


async def names_at(client, match):
    return [seat.name for seat in (await client.summary(match)).seats.values()]


async def test_a_friend_joins_with_one_link_and_a_name_on_plain_http_with_no_storage(visit, home):
    host, friend = await visit(home.address), await visit(home.address, script=NO_STORAGE)
    await host.open()
    assert not await host.page.evaluate("isSecureContext")
    await host.click('[data-game="safari"] [data-key="together"]')
    await host.press("avatar.panda", "copy")
    await host.hears("Copied.")
    await host.sees("same Wi-Fi")
    await expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    await expect(host.key("start")).to_be_disabled()
    link = await host.key("link").input_value()
    assert link.startswith(f"{home.address}/?m=") and link.endswith("&openExternalBrowser=1")

    await friend.open(link)
    await friend.key("name").fill("小美")
    await friend.page.keyboard.press("Enter")
    await host.sees("小美", ".seats")
    await host.key("room.first").select_option(label="小美")
    await friend.until("() => document.querySelector('[data-key=\"room.first\"]')?.value === '1'")
    await host.press("start")
    await friend.rest()
    await friend.page.reload()
    await host.reach(await friend.play(await friend.any_move()))


async def test_a_name_is_text_and_is_not_sent_by_the_enter_of_an_input_method(visit, client):
    host, _ = await family(client, "takenoko")
    guest = await visit()
    await guest.open(f"?m={host.match}")
    await guest.key("name").focus()
    keys = await guest.page.context.new_cdp_session(guest.page)
    await guest.page.evaluate("sent = 0, addEventListener('submit', () => sent++, true)")
    composing = {"text": "ㄇㄟ", "selectionStart": 2, "selectionEnd": 2}
    await keys.send("Input.imeSetComposition", composing)
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    await keys.send("Input.dispatchKeyEvent", enter)
    await keys.send("Input.insertText", {"text": "美"})
    assert await guest.page.evaluate("sent") == 0

    await guest.key("name").fill("🐼" * 25)
    await guest.press("submit")
    await guest.sees("1 to 24 characters")
    name = "<img src=x>{n}" + "🐼" * 10
    await guest.key("name").fill(name)
    await guest.press("submit")
    await guest.sees(name, ".seats")
    await client.start(host, first=2)
    await guest.sees(name, ".strip")
    await guest.press("log")
    await guest.sees(f"{name} goes first", ".sheet")
    assert await guest.page.locator("img").count() == 0
    assert (await names_at(client, host.match))[2] == name


async def test_a_table_is_found_by_a_carelessly_typed_code_or_in_the_list(visit, client):
    host, _ = await family(client, "safari", settings=Settings(listed=True))
    guest = await visit()
    guest.tolerate("status of 404")
    await guest.open()
    await expect(guest.key(host.match)).to_contain_text("Mei and Grandpa")
    await guest.key("code").fill("AAAA AAAA")
    await guest.press("submit")
    await guest.sees("No table has that code")
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in host.match[4:])
    await guest.key("code").fill(f" {host.match[:4].lower().replace('0', 'o')}-{full_width}")
    await guest.press("submit")
    await guest.sees("Mei invites you")
    assert guest.page.url.endswith(f"?m={host.match}")


async def test_players_choose_colours_and_leave_or_are_removed(visit, client):
    first, second, third = await family(client, "takenoko", players=3)
    host, guest = await visit(), await visit()
    await host.sit(first)
    await guest.sit(third)
    await host.sees("this computer only")
    await guest.key("colour.2").select_option("green")
    await expect(host.key("colour.0").locator("option")).to_have_text(["Red", "Blue"])
    await host.press("remove.1", "confirm")
    await expect(guest.key("colour.1")).to_have_value("green")
    await expect(host.page.locator(".seats li")).to_have_count(2)
    await host.press("remove.1", "confirm")
    await guest.hears("no longer yours")
    await guest.press("avatar.pig")
    await host.sees("Pig", ".seats")
    await host.press("remove.0", "confirm")
    await host.sees("What shall we play?")
    await expect(guest.key("start")).to_be_visible()
    assert await names_at(client, second.match) == ["Pig"]
    await guest.press("settings", "close-table", "confirm")
    await guest.sees("What shall we play?")
    await refused("no_such_match", client.summary(second.match))


async def test_a_servers_passphrase_is_asked_for_once(visit, tmp_path):
    with Server(data=tmp_path, env={"ZOOTABLE_PASSPHRASE": "芝麻 開門"}) as guarded:
        host = await visit(guarded.url)
        host.tolerate("status of 403")
        await host.open()
        await host.click('[data-game="safari"] [data-key="computer"]')
        await host.key("passphrase").fill("open sesame")
        await host.press("submit")
        await host.sees("That is not the passphrase.")
        await host.check_access()
        await host.key("passphrase").fill("芝麻 開門")
        await host.press("submit", "menu", "home")
        await host.click('[data-game="safari"] [data-key="computer"]')
        await host.rest()
        await host.page.close()
