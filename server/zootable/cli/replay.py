"""`zootable replay`: a record in words, or its views at one moment."""

import click
import msgspec

from zootable.cli.narration import narrate
from zootable.cli.record_file import open_record
from zootable.cli.terminal import plain
from zootable.match import history
from zootable.match.state import Match
from zootable.match.views import visible_to


@click.command()
@click.argument("file")
@click.option("--at", metavar="SEQ", type=int, help="Stop after this entry, counted from 1.")
@click.option("--seat", metavar="N", type=int, help="Add what this seat, from 0, alone was shown.")
@click.option("--json", "as_json", is_flag=True, help="Print the views at that point as JSON.")
def replay(file: str, at: int | None, seat: int | None, as_json: bool) -> None:
    """Tell a recorded match in words, as a spectator or a seat saw it."""
    record, end = open_record(file)
    if at is not None and not 1 <= at <= end.seq:
        raise click.BadParameter(f"the entries are 1 to {end.seq}, not {at}.", param_hint="--at")
    if seat is not None and not 0 <= seat < len(end.table.seats):
        last = len(end.table.seats) - 1
        raise click.BadParameter(f"the seats are 0 to {last}, not {seat}.", param_hint="--seat")
    if as_json:
        click.echo(msgspec.json.encode(history.view_at(record.entries, at or end.seq, seat)))
        return
    for match in history.replay(record.entries[:at]):
        for number, sentence in enumerate(_sentences(match, seat)):
            click.echo(f"{'' if number else match.seq:>5}  {plain(sentence)}")


def _sentences(match: Match, seat: int | None) -> list[str]:
    if match.seq > 1:
        return [narrate(match, event) for event in visible_to(seat, match.batch.events)]
    names = ", ".join(player.name for player in match.table.seats if not player.vacant)
    return [f"A table for {match.rules.id} opens, with {names}."]
