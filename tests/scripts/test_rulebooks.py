import pytest

from scripts.rulebooks import pages

PAGES = dict(pages())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_docs_say_what_the_client_says(page):
    assert page.read_text(encoding="utf-8") == PAGES[page], "run `python -m scripts.rulebooks`"
