"""Every reason that a hint gives, and every preview, held against what the rules then do."""

from collections import Counter

from tests.bots.zoo.promises import (
    after,
    branch,
    face_up,
    happened,
    hint,
    known,
    positions,
    unseen,
)
from tests.games.safari.positions import ONE_EACH, dealt, drive, player, position
from zootable.bots.safari.reasons import REASONS
from zootable.games.safari.scoring import score_sheet


def matched(table, cards):
    places = {"-".join((k, *h)) for k, h in zip(table.state.ring, table.state.herds, strict=True)}
    return places.intersection(cards)


def loaded(table, action):
    """Where the hints lead by the end of the loading."""
    table = after(table, action)
    while table.state.pending in ("swap", "load"):
        table = after(table, hint(table).action)
    return table


def completing_faces(table, seat, cards):
    """The faces of a die after which `seat` could load its tile to match one of `cards`."""
    faces = 0
    for pips in range(1, 7):
        turn = branch(table)
        turn.state.seat, turn.state.pending, turn.state.swapping = seat, "move", False
        if drive(turn, pips).state.pending == "load":
            tile = turn.state.mover.tile
            herds = [after(turn, load).state.herds[tile] for load in turn.legal]
            faces += any("-".join((turn.state.ring[tile], *herd)) in cards for herd in herds)
    return faces


def friend_points(table, seat):
    return score_sheet(table.state.players[seat]).friend


def is_true(reason, table, action):
    seat, verb = table.turn, action[0]
    cards, shown = known(table, seat), face_up(table).values()
    then, rival = loaded(table, action), (seat + 1) % len(table.state.players)
    matches, mine = matched(then, cards.values()), cards.values()
    match reason:
        case "good_start" | "drive_on" | "fill_car":
            return verb == {"good_start": "park", "drive_on": "roll", "fill_car": "draw"}[reason]
        case "take_token":
            return happened(then, "token")
        case "end_ahead":
            return then.turn is None and then.standing.winners == (seat,)
        case "reach_binoculars":
            return then.state.pending == "peek" and hint(then).action[1] not in cards
        case "look_at_card":
            return verb == "peek" and action[1] not in cards
        case "seen_all":
            return cards.keys() == table.state.row.slots.keys()
        case "complete_mission":
            return matches - matched(table, mine)
        case "collect_friend":
            return friend_points(then, seat) > friend_points(table, seat)
        case "keep_match":
            return matches & matched(table, mine)
        case "prepare_mission":
            return completing_faces(then, seat, mine)
        case "block_rival":
            return completing_faces(then, rival, shown) < completing_faces(table, rival, shown)
        case "keep_options":
            return not matches
        case "win_mission":
            return happened(
                after(then, hint(then).action) if verb == "flip" else then, "mission_won"
            )
        case "try_luck":
            return action[1] not in cards and matched(table, unseen(table, seat))
        case "show_card":
            return action[1] not in cards and not matched(table, unseen(table, seat))
        case "no_match":
            return not matched(table, mine)
        case "card_unmatched":
            return not matched(table, [cards[table.state.flipped]])
    return reason == "only_move" and len(table.legal) == 1


def check_previews(table):
    advice, seat = table.advice(), table.turn
    for stop in advice["destinations"]:
        then = after(table, ("drive", stop["pips"]))
        assert stop["tile"] == then.state.players[seat].tile
        assert stop["refills"] == [event["tile"] for event in happened(then, "refill")]
        assert stop["ends_game"] == (then.turn is None)
    for load in advice["loads"]:
        then, tile = after(table, (load["verb"], load["animal"])), table.state.mover.tile
        made = "-".join((then.state.ring[tile], *then.state.herds[tile]))
        assert load["completes"] == [s for s, card in known(table, seat).items() if card == made]
        assert load["friend_change"] == friend_points(then, seat) - friend_points(table, seat)
    for action in table.legal:
        if action[0] == "point":
            wins = bool(happened(after(table, action), "mission_won"))
            assert wins == (action[2] in advice["goals"][str(action[1])]["matches"])
    assert tuple(advice["suggestion"]) in table.legal


def test_every_reason_and_preview_comes_true():
    given = Counter()
    for seed in range(18):
        for table, (action, reason) in positions(dealt(2 + seed % 3, seed, swap=seed % 2), seed):
            assert is_true(reason, table, action), (seed, reason, action, table.public)
            check_previews(table)
            given[reason] += 1
    assert set(REASONS) - set(given) <= {"seen_all"}


def test_a_peek_is_passed_over_only_when_every_card_has_been_seen():
    table = drive(position(herds=ONE_EACH, face_up=[1, 2, 3, 4]), 4).play("peek", 0).play("skip")
    table.play("draw").state.mover.tile = 0
    assert hint(drive(table, 4)) == (("skip",), "seen_all")


def test_a_card_that_matches_already_is_not_said_to_be_completed():
    table = position(player(car="sheep"), herds=ONE_EACH | {5: "pig"}, face_up=[0])
    assert hint(drive(table, 3)).reason == "keep_match"
