"""One player's results, record against others and counts, from their finished matches."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from zootable.bundles.registry import BUNDLES
from zootable.match.counts import MatchCounts
from zootable.match.state import is_person
from zootable.match.summary import Outline
from zootable_protocol.progress import GameProgress, PlayedMatch, Rival
from zootable_protocol.terms import LEVELS, Result


def progress(token_hash: str, matches: Iterable[tuple[Outline, MatchCounts]]) -> list[GameProgress]:
    """By game, of the matches that the player saw through and mostly played themselves."""
    results: dict[str, list[PlayedMatch]] = {}
    rivals: dict[str, dict[str, Rival]] = {}
    for known, counts in sorted(matches, key=lambda match: match[1].ended_at):
        seat, game = known.seat_of(token_hash), known.summary.game_id
        if seat is None or not counts.is_whole or not counts.seats[seat].is_own_game:
            continue
        results.setdefault(game, []).append(_outcome(known, counts, seat))
        record = rivals.setdefault(game, {})
        for who, met in _rivals(known, counts, seat):
            record[who] = _added(record.get(who), met)
    return [
        GameProgress(game, results[game], sorted(rivals[game].values(), key=_order))
        for game in sorted(results)
    ]


def _outcome(known: Outline, counts: MatchCounts, seat: int) -> PlayedMatch:
    summary, result = known.summary, known.summary.result
    assert result is not None
    trained = BUNDLES[summary.game_id, summary.rules].counting.trained
    return PlayedMatch(
        match=summary.match,
        seat=seat,
        at=counts.ended_at,
        score=result.scores[seat],
        best_other=max(score for n, score in enumerate(result.scores) if n != seat),
        won=_rank(result, seat)[0],
        counts={name: counts.seats[seat].own.get(name, 0) for name in trained},
    )


def _rivals(known: Outline, counts: MatchCounts, seat: int) -> Iterator[tuple[str, Rival]]:
    """Each person, by their key, and the best-placed robot of each level."""
    result = known.summary.result
    assert result is not None
    mine, met = _rank(result, seat), set()
    for number in sorted(known.summary.seats, key=lambda n: _rank(result, n), reverse=True):
        player, theirs = known.summary.seats[number], _rank(result, number)
        if not is_person(player):
            who, rival = str(player.bot), Rival(bot=player.bot)
        else:
            tokens = known.holders[number].tokens if number in known.holders else ()
            who, rival = (
                tokens[-1] if tokens else f"named {player.name}",
                Rival(player.name, player.avatar),
            )
        if number != seat and who not in met and counts.seats[number].is_own_game:
            met.add(who)
            place = "ahead" if mine > theirs else "behind" if mine < theirs else "level"
            yield who, replace(rival, **{place: 1})


def _rank(result: Result, seat: int) -> tuple[bool, int]:
    """Nobody wins with no points."""
    return seat in result.winners and result.scores[seat] > 0, result.scores[seat]


def _added(old: Rival | None, new: Rival) -> Rival:
    """Under the newer name."""
    if old is None:
        return new
    return replace(
        new,
        ahead=old.ahead + new.ahead,
        level=old.level + new.level,
        behind=old.behind + new.behind,
    )


def _order(rival: Rival) -> tuple[int, int]:
    place = LEVELS.index(rival.bot) if rival.bot else len(LEVELS)
    return place, -(rival.ahead + rival.level + rival.behind)
