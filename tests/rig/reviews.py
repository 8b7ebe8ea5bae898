"""Finished matches with something to mend, and their reviews."""

from functools import cache
from pathlib import Path

from zootable.match.parsing import read_record
from zootable.review.judging import judge
from zootable.review.report import report
from zootable.review.turns import turns_of


def careless_file(game):
    """A record in which seat 0 makes two moves in five at random. The others are `normal`."""
    return Path(__file__).parents[1] / "fixtures" / "careless" / f"{game}.json"


def review_of(entries):
    turns, end = turns_of(entries)
    return turns, report(turns, list(map(judge, turns)), end)


@cache
def careless_review(game):
    return review_of(read_record(careless_file(game).read_bytes()).entries)
