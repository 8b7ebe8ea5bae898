import pytest

from zootable.games.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
async def test_a_first_move_is_three_taps_from_the_home_page(visit, game):
    child = await visit(touch=True)
    await child.open()
    await child.page.locator(f'[data-game="{game}"] [data-key="computer"]').tap()
    await child.until("() => document.querySelector('.board [data-action]')")
    await child.rest()
    before = await child.seq()
    await child.tap(child.page.locator(".board [data-action]").first)
    await child.reach(before + 1)
    await child.check_access()
