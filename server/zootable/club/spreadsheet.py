"""A club's results as a CSV file that Excel opens rightly."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping

from zootable.club.standings import has_won, place_at_table
from zootable_protocol.clubs import MatchResult

HEADINGS = {
    "en": "Round,Table,Game,Member,Name,Score,Place,Won,Robot,Finished,Match,Last played (UTC)",
    "zh": "場次,桌號,遊戲,編號,姓名,分數,名次,獲勝,機器人,已結束,對局代碼,最後進行時間 (UTC)",
}
_FORMULA = re.compile(r"\W*?[=+\-@]")
# A second May on the roster is "May 2".
_DATE_WORD = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|"
    "(nov|dec)(ember)?|[ap]m|[上下]午|[年月日時分]"
)
_NUMBER_OR_DATE = re.compile(rf"(?i)(?=.*\d)([\W\d]|(?<=\d)e(?=[+-]?\d)|{_DATE_WORD})+|true|false")


def results_csv(
    names: Mapping[int, str],
    matches: Iterable[MatchResult],
    language: str,
    format_time: Callable[[int], str],
) -> bytes:
    """A row for each seat of each match. The byte order mark tells Excel that it is UTF-8."""
    file = io.StringIO()
    # Texts are always quoted, so that no other list separator can split a name.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(HEADINGS[language].split(","))
    for match in matches:
        result, when = match.result, format_time(match.updated)
        for number, seat in enumerate(match.seats):
            name = seat.player.name if seat.member is None else names.get(seat.member)
            outcome = result and (
                result.scores[number],
                place_at_table(result, number),
                int(has_won(result, number)),
            )
            writer.writerow(
                (
                    *(match.round, match.table + 1, match.game),
                    *(seat.member or "", as_text(name or seat.player.name)),
                    *(outcome or ("", "", "")),
                    *(int(seat.player.bot is not None), int(result is not None)),
                    *(as_text(match.match), when),
                )
            )
    return file.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """With an apostrophe before what a spreadsheet would run, or turn into a number or a date."""
    plain = unicodedata.normalize("NFKC", text)
    return f"'{text}" if _FORMULA.match(plain) or _NUMBER_OR_DATE.fullmatch(plain) else text
