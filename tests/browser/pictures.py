"""The pictures that are committed: the README's, the app's icons and the link preview."""

from base64 import b64decode
from contextlib import aclosing
from io import BytesIO
from itertools import cycle

from PIL import Image, ImageDraw

from tests.browser import club_tour, tour
from tests.browser.user import User
from zootable.bundles.registry import GAMES

DRAW_ICON = """async (size) => {
  const { picture } = await importFrom("")("kit/dom.js");
  const icon = document.querySelector(".brand img");
  await icon.decode();
  return picture(size / 2, size / 2, (ctx, width) => {
    ctx.fillStyle = "#f58a2e";
    ctx.fillRect(0, 0, width, width);
    ctx.drawImage(icon, 0, 0, width, width);
  }).toDataURL();
}"""

DRAW_PREVIEW = """async () => {
  const [{ picture }, { box, paint, text }, { palette }, { GAMES, loadCover }] = await Promise.all(
    ["kit/dom.js", "kit/paint.js", "kit/palette.js", "games/registry.js"].map(importFrom("")));
  const covers = await Promise.all(GAMES.map((id) => loadCover(id)));
  const side = 570 / covers.length - 10;
  return picture(600, 315, (ctx) => {
    paint(ctx, box(0, 0, 600, 315, 0), palette.paper);
    ctx.drawImage(document.querySelector(".brand img"), 172, 24, 58, 58);
    text(ctx, "Zootable", 242, 55, { size: 44, align: "left" });
    covers.forEach((cover, index) => {
      ctx.save();
      ctx.translate(20 + index * (side + 10), 108);
      ctx.clip(box(0, 0, side, side, 22));
      cover.draw(ctx, side, side);
      ctx.restore();
    });
  }).toDataURL();
}"""


def save(image, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    # A palette makes the file about a third of the size.
    small = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(path, optimize=True)


async def grab(user):
    return Image.open(BytesIO(await user.page.screenshot())).convert("RGB")


def side_by_side(screens, gap=24):
    width, height = screens[0].size
    row = Image.new("RGBA", (len(screens) * (width + gap) - gap, height))
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), 24, fill=255)
    for index, screen in enumerate(screens):
        row.paste(screen, (index * (width + gap), 0), corners)
    return row


async def icons(browser, url, folder):
    user = await User.arrive(browser, url)
    await user.open()
    await user.page.wait_for_selector(".games")
    drawings = {f"icon-{size}": (DRAW_ICON, size) for size in (180, 512)}
    for name, drawing in (drawings | {"preview": (DRAW_PREVIEW,)}).items():
        data = (await user.page.evaluate(*drawing)).partition(",")[2]
        save(Image.open(BytesIO(b64decode(data))).convert("RGB"), folder / f"{name}.png")


async def overview(browser, client, url, folder):
    teacher = await User.arrive(browser, url, size=(1280, 720))
    async with aclosing(club_tour.club(teacher, client, next(iter(GAMES)), "en", 60)) as walk:
        async for name in walk:
            if name == "overview":
                save(await grab(teacher), folder / "club.png")
                break


async def readme(browser, client, url, folder):
    """Bots play each game for a while, so the positions differ from run to run."""

    async def screen(game, language, players, length, wanted, **looks):
        user = await User.arrive(browser, url, language=language, **looks)
        pictures = []
        async with aclosing(tour.match(user, client, game, language, players, length)) as walk:
            async for name in walk:
                if name in wanted:
                    await user.page.wait_for_timeout(4000)  # For a held-up card to be put down.
                    pictures.append(await grab(user))
                if name == wanted[-1]:
                    break
        await user.page.context.close()
        return pictures

    table, replay = await screen(
        next(iter(GAMES)), "en", 3, 110, ["late", "replay"], size=(1280, 800)
    )
    save(table, folder / "table.png")
    save(replay, folder / "replay.png")
    phone = {"size": (375, 720), "ratio": 1.2}
    home = await User.arrive(browser, url, **phone)
    await home.open()
    await home.page.wait_for_selector(".games")
    phones = [await grab(home)]
    for game, language, length in zip(GAMES, cycle(("zh", "en")), cycle((70, 40, 22))):
        phones += await screen(game, language, None, length, ["late"], **phone)
    save(side_by_side(phones), folder / "phones.png")
