"""`zootable review`: where a recorded match turned, and what was better, in words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

import click
import msgspec

from zootable.bundles.registry import bundle_of
from zootable.cli.narration import narrate
from zootable.cli.progress import progress_bar
from zootable.cli.record_file import open_record
from zootable.cli.terminal import plain
from zootable.match.state import Match
from zootable.match.verify import BadRecord, require_result
from zootable.match.views import visible_to
from zootable.review.attempts import play_again
from zootable.review.judging import judge
from zootable.review.report import report
from zootable.review.turns import Turn, turns_of
from zootable_protocol.events import TurnBegan
from zootable_protocol.review import Review, Why
from zootable_protocol.terms import Action

BARS = "▁▂▃▄▅▆▇█"
CHART_WIDTH = 60


@click.command()
@click.argument("file")
@click.option("--seat", metavar="N", type=int, help="Tell only the turns of this seat, from 0.")
@click.option("--json", "as_json", is_flag=True, help="Print the review as the server gives it.")
def review(file: str, seat: int | None, as_json: bool) -> None:
    """Tell where a recorded match turned, and what would have been better."""
    record, end = open_record(file)
    try:
        require_result(end)
    except BadRecord as error:
        raise click.ClickException(f"{file}: {error}") from None
    seats = range(len(end.table.seats))
    if seat is not None and seat not in seats:
        raise click.BadParameter(
            f"the seats are 0 to {seats[-1]}, not {seat}.", param_hint="--seat"
        )
    turns, judged = turns_of(record.entries)[0], []
    with progress_bar("Reviewing turns", len(turns)) as advance:
        for turn in turns:
            judged.append(judge(turn))
            advance()
    found = report(turns, judged, end)
    if as_json:
        click.echo(msgspec.json.encode(found))
        return
    lines = list(_chart(found, end))
    for number in seats if seat is None else [seat]:
        lines += ["", *_account(found, turns, end, number)]
    click.echo("\n".join(map(plain, lines)))


def _chart(found: Review, end: Match) -> Iterator[str]:
    assert end.table.result
    yield "The chance to win, from the first turn to the end:"
    last, width = len(found.chances) - 1, min(len(found.chances), CHART_WIDTH)
    points = [found.chances[last * column // max(width - 1, 1)] for column in range(width)]
    for seat, player in enumerate(end.table.seats):
        bars = "".join(BARS[round(point.chances[seat] * (len(BARS) - 1))] for point in points)
        won = ", won" * (seat in end.table.result.winners)
        yield f"  {bars}  {player.name} (score {end.table.result.scores[seat]}{won})"


def _account(found: Review, turns: Sequence[Turn], end: Match, seat: int) -> Iterator[str]:
    account = found.seats[seat]
    yield f"{end.table.seats[seat].name}, seat {seat}"
    yield (
        f"  Luck was {account.luck_share:.0%} of the result. It added {account.luck:+.0%} to the"
        f" chance to win, and everyone's choices {account.own + account.others:+.0%}."
    )
    if account.best is not None:
        best, turn = found.turns[account.best], turns[account.best]
        yield f"  The best turn, from entry {best.first}, {_worded(best.why, end)}."
        yield f"    Played: {_told(turn, best.played)}"
    for index in account.costliest:
        costly, turn = found.turns[index], turns[index]
        yield f"  The turn from entry {costly.first} gave away {costly.loss:.0%}."
        yield f"    Played: {_told(turn, costly.played)}"
        yield f"    Better: {_told(turn, costly.better)}"
        yield f"    Why: it {_worded(costly.why, end)}."
    if not account.costliest:
        yield (
            "  There was nothing to mend." if account.turns else "  No turn was this player's own."
        )


def _told(turn: Turn, moves: Sequence[Action]) -> str:
    sentences = []
    for move in play_again(turn, moves).moves:
        events = visible_to(None, move.after.batch.events)
        own = takewhile(lambda event: not isinstance(event, TurnBegan), events)
        sentences += [narrate(move.after, event) for event in own]
    return " ".join(sentences) or "Nothing."


def _worded(why: Why | None, end: Match) -> str:
    assert why is not None
    facts = msgspec.structs.asdict(why)
    if why.rival is not None:
        facts["rival"] = end.table.seats[why.rival].name
    words = bundle_of(end.rules).reviewer.reasons[why.name]
    if why.card and "{card}" not in words:
        words += ", for {card}"
    return words.format_map(facts)
