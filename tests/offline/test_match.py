import copy
import gc
import json
from dataclasses import asdict, replace
from random import Random

import pytest

from zootable.bots.worlds import IMAGINE
from zootable.bundles.registry import BUNDLES, GAMES
from zootable.match.parsing import read_record
from zootable.match.verify import verify
from zootable.offline import Match, Sight

TABLES = [
    ("takenoko", 2, {"short": True}),
    ("takenoko", 4, {"redraw_met": False, "tile_mix": "article"}),
    ("safari", 3, {"swap": True}),
    ("touch", 3, {}),
]


def random_moves(match, seed, most=10_000):
    """Yields before each move."""
    luck = Random(seed)
    for _ in range(most):
        if match.turn is None:
            return
        yield match
        match.play(luck.choice(match.legal))


def played(game, players=2, moves=10_000, seed=1, **flags):
    match = Match.start(game, players, seed=seed, **flags)
    for _ in random_moves(match, seed, moves):
        pass
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_match_ends_with_a_record_that_verifies(game):
    match = played(game, 3, first=2)
    table = verify(read_record(match.record())).table
    assert (list(table.result.scores), list(table.result.winners)) == (match.scores, match.winners)
    assert (table.first, match.turn, match.legal) == (2, None, [])
    with pytest.raises(ValueError, match="over"):
        match.play(["skip"])


def test_the_seed_decides_the_match():
    assert played("safari", moves=30).record() == played("safari", moves=30).record()
    assert Match.start("safari", 2, seed=1).sight(0) != Match.start("safari", 2, seed=2).sight(0)


@pytest.mark.parametrize("copied", [Match.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_on_by_itself_with_the_same_luck(copied):
    match = played("takenoko", moves=20)
    before, twin = (match.sight(0), match.record()), copied(match)
    list(random_moves(twin, 5, 40))
    assert (match.sight(0), match.record()) == before
    list(random_moves(match, 5, 40))
    assert (match.sight(0), match.record()) == (twin.sight(0), twin.record())


def test_a_sight_is_plain_json_that_leads_nowhere_else():
    match = played("takenoko", moves=40)
    sight = match.sight(match.turn)
    assert json.loads(json.dumps(asdict(sight))) == asdict(sight)
    reached = [each for each in gc.get_referents(sight) if each is not Sight]
    for each in reached:
        assert type(each) in (dict, list, str, int, bool)
        reached += gc.get_referents(each)
    assert json.loads(match.record())["entries"][0]["seed"] not in reached

    kept = copy.deepcopy(sight)
    for part in (sight.legal[0], sight.legal, sight.events[0], sight.public["game"], match.legal):
        part.clear()
    assert match.sight(match.turn) == kept


def test_a_sight_holds_no_card_of_another_hand():
    match = Match.start("takenoko", 2, seed=3)
    for _ in random_moves(match, 3, 60):
        theirs = [card for card in match.sight(1).private["game"]["hand"] if "panda" not in card]
        assert not any(f'"{card}"' in json.dumps(asdict(match.sight(0))) for card in theirs)
    assert match.sight(1 - match.turn).legal == []


def comparable(sight):
    """A world has a seed of its own, nothing to take back, and its lumps lie anew."""
    private = dict(sight.private["game"])
    private["lumps"] = [sorted(lump["feel"]) for lump in private.get("lumps", [])]
    return replace(sight, public=sight.public | {"seed_hash": ""}, private=private)


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_a_dealt_world_gives_the_seat_its_sight_and_plays_on(game, players, options):
    match, luck = Match.start(game, players, seed=4, options=options), Random(4)
    for number, _ in enumerate(random_moves(match, 4, 240)):
        sight = match.sight(luck.choice([match.turn, number % players]))
        world = Match.deal(sight, luck)
        assert comparable(world.sight(sight.seat)) == comparable(sight)
        assert (world.turn, world.scores) == (match.turn, match.scores)
        list(random_moves(world, number, 4))
    list(random_moves(world, 0))
    assert world.winners


def test_worlds_differ_in_what_the_seat_cannot_see_and_the_luck_decides_them():
    sight = Match.start("takenoko", 2).sight(0)
    hands = [Match.deal(sight, Random(n % 8)).sight(1).private["game"]["hand"] for n in range(16)]
    assert hands[:8] == hands[8:]
    assert len(set(map(tuple, hands))) == 8


def test_a_world_keeps_the_plots_that_the_seat_put_under_the_pile():
    def draws(match):
        """Seat 0's next draw, once the pile has come round."""
        while not (match.turn == 0 and match.sight(0).public["game"]["pile"] <= 16):
            wanted = [m for m in match.legal if m[0] in ("draw_plots", "end_turn", "take_channel")]
            match.play((wanted or match.legal)[0])
        return match

    match = draws(Match.start("takenoko", 2, seed=2))
    sight, real = match.sight(0), match._match.game.pile
    piles = [Match.deal(sight, Random(seed))._match.game.pile for seed in range(12)]
    fixed = [at for at in range(len(real)) if all(pile[at] == real[at] for pile in piles)]
    assert 6 <= len(fixed) <= len(real) - 6


def test_a_world_keeps_a_card_that_the_seat_peeked_at():
    match = Match.start("touch", 3, seed=1)
    match.play(["peek", 2])
    card = match.sight(0).private["game"]["peek"]["card"]
    match.play(["skip"])
    for seed in range(5):
        world = Match.deal(match.sight(0), Random(seed))
        world.play(["peek", 2])
        assert world.sight(1).private["game"]["peek"]["card"] == card


def test_every_version_of_every_game_can_be_dealt():
    assert {key for key in BUNDLES if key[0] in ("takenoko", "safari", "touch")} == set(IMAGINE)


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        (lambda: Match.start("chess", 2), "takenoko"),
        (lambda: Match.start("touch", 2), "3 to 6 players"),
        (lambda: Match.start("safari", 2, first=-1), "no seat -1"),
        (lambda: Match.start("safari", 2, options={"swap": "yes"}), "swap"),
        (lambda: Match.start("safari", 2).sight(2), "no seat 2"),
        (lambda: Match.start("safari", 2).play(["roll"]), "roll"),
        (lambda: Match.start("safari", 2).play("park"), "park"),
        (lambda: Match.deal(played("touch", 3).sight(0), Random()), "being played"),
        (lambda: Match.deal(Sight(0, {}, {}, [], []), Random()), "cannot be read"),
        (lambda: Match.deal(Match.start("safari", 2).sight(0), Random()).record(), "no record"),
    ],
)
def test_a_mistake_is_a_value_error_that_names_it(mistake, named):
    with pytest.raises(ValueError, match=named):
        mistake()
