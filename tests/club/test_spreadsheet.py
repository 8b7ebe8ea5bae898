import pytest

from zootable.club.spreadsheet import as_text


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+A1", "-2", "@SUM(A1)", "＝1+1", "\u200b=1", '"=1', "007", "1-2", "1E5", "true"),
        *("May 2", "April 2", "Mar-3", "1 Jan", "Sept 3, 2020", "3pm", "3月5日", "上午 10:00"),
    ],
)
def test_what_a_spreadsheet_would_run_or_convert_stays_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["王小明", "Anne-Marie", "O'Neil", "Amy 2", "R2D2", "May", "Mark 2", "小月 2", "🐼"]
)
def test_other_names_are_untouched(name):
    assert as_text(name) == name
