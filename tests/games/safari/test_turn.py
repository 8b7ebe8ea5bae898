import pytest

from tests.games.safari.positions import ONE_EACH, SEVENTEEN_MISSIONS, drive, player, position, roll


def animals(table, tile):
    return table.public["tiles"][str(tile)].get("animals", [])


def seat(table, number):
    return table.public["players"][str(number)]


class TestMove:
    def test_a_draw_boards_an_animal_and_ends_the_turn(self):
        table = position(player(tile=1), herds={1: "pig"}).play("draw", chance=[6])
        assert (seat(table, 0)["car"], seat(table, 0)["tile"]) == (["monkey"], 1)
        assert table.heard() == [
            {"type": "draw", "seat": 0, "animal": "monkey"},
            {"type": "turn", "seat": 1},
        ]

    def test_a_full_car_must_roll(self):
        assert position(player(car="pig pig")).legal == [("roll",), ("draw",)]
        assert position(player(car="pig pig pig")).legal == [("roll",)]

    def test_nothing_can_be_drawn_from_an_empty_bag(self):
        assert position(bag=0).legal == [("roll",)]

    def test_the_player_drives_by_either_die(self):
        table = roll(position(), 5, 2)
        assert (table.public["pending"], table.public["dice"]) == ("drive", [5, 2])
        assert table.legal == [("drive", 2), ("drive", 5)]
        assert seat(table.play("drive", 5), 0)["tile"] == 5
        assert "dice" not in table.public

    def test_doubles_offer_one_drive(self):
        assert roll(position(), 6, 6).legal == [("drive", 6)]

    def test_passing_a_start_does_nothing(self):
        table = drive(position(player(tile=15)), 3)
        assert table.heard() == [
            {"type": "drive", "seat": 0, "pips": 3, "origin": 15, "tile": 1, "kind": "food"}
        ]
        assert (table.public["tokens"], table.public["bag"]) == (12, 30)


class TestStart:
    def test_stopping_takes_a_token_and_the_challenge_follows(self):
        table = drive(position(player(tile=7), herds=ONE_EACH), 1)
        assert (seat(table, 0)["tokens"], table.public["tokens"]) == (1, 11)
        assert (table.turn, table.public["pending"]) == (0, "challenge")

    def test_each_empty_habitat_gets_one_animal_clockwise_from_the_car(self):
        table = drive(position(player(tile=7), herds=ONE_EACH | {2: "", 9: "", 15: ""}), 1)
        assert [event["tile"] for event in table.heard() if event["type"] == "refill"] == [9, 15, 2]
        assert [len(animals(table, tile)) for tile in ONE_EACH] == [1] * 12

    def test_the_last_token_ends_the_game_before_any_refill(self):
        table = drive(position(player(tile=7, tokens=11)), 1)
        assert (table.turn, table.public["ending"], table.public["bag"]) == (None, "tokens", 30)
        assert seat(table, 0)["tokens"] == 12

    def test_the_game_ends_when_a_refill_needs_an_empty_bag(self):
        table = drive(position(player(tile=7), herds=ONE_EACH | {1: "", 2: ""}, bag=1), 1)
        assert (table.turn, table.legal, table.public["ending"]) == (None, [], "bag")
        assert (len(animals(table, 1)), animals(table, 2), seat(table, 0)["tokens"]) == (1, [], 1)

    def test_giving_the_last_animal_does_not_end_the_game(self):
        table = drive(position(player(tile=7), herds=ONE_EACH | {1: ""}, bag=1), 1)
        assert (table.public["bag"], table.public["pending"]) == (0, "challenge")

    def test_an_empty_bag_does_not_end_the_game_if_no_habitat_needs_it(self):
        assert drive(position(player(tile=7), herds=ONE_EACH, bag=0), 1).turn == 0


class TestBinoculars:
    def test_any_face_down_card_may_be_peeked_at_or_none(self):
        table = drive(position(face_up=[0, 2, 3]), 4)
        assert table.legal == [("peek", 1), ("peek", 4), ("skip",)]
        assert table.play("skip").public["pending"] == "challenge"

    def test_only_the_player_sees_the_face_and_only_until_their_next_action(self):
        table = drive(position(), 4).play("peek", 0)
        assert table.private(0) == {"peek": {"slot": 0, "card": "food-pig"}}
        assert (table.private(1), table.public["row"]["0"]) == ({}, "hidden")
        assert table.heard(1) == [{"type": "peek", "seat": 0, "slot": 0}]
        assert table.play("flip", 1).private(0) == {}

    def test_the_step_is_passed_over_with_every_card_face_up(self):
        assert drive(position(face_up=range(5)), 4).public["pending"] == "challenge"


class TestLoad:
    def test_the_player_must_pick_or_drop(self):
        table = drive(position(player(car="pig pig"), herds={1: "sheep chicken sheep"}), 1)
        assert table.legal == [("pick", "chicken"), ("pick", "sheep"), ("drop", "pig")]

    def test_a_pick_moves_one_animal_into_the_car(self):
        table = drive(position(player(car="sheep"), herds={1: "pig pig"}), 1).play("pick", "pig")
        assert (seat(table, 0)["car"], animals(table, 1)) == (["pig", "sheep"], ["pig"])
        assert table.public["pending"] == "challenge"

    def test_a_drop_moves_one_animal_onto_the_habitat(self):
        table = drive(position(player(car="pig pig"), herds={1: "sheep"}), 1).play("drop", "pig")
        assert (seat(table, 0)["car"], animals(table, 1)) == (["pig"], ["pig", "sheep"])

    def test_a_full_car_must_drop(self):
        table = drive(position(player(car="pig pig pig"), herds={1: "sheep"}), 1)
        assert table.legal == [("drop", "pig")]

    def test_a_full_habitat_must_give(self):
        table = drive(position(player(car="pig"), herds={1: "sheep " * 4}), 1)
        assert table.legal == [("pick", "sheep")]

    @pytest.mark.parametrize(("car", "herd"), [("", ""), ("pig " * 3, "sheep " * 4)])
    def test_the_step_is_passed_over_when_both_are_empty_or_both_full(self, car, herd):
        table = drive(position(player(car=car), herds={1: herd}), 1)
        assert table.public["pending"] == "challenge"


class TestSwap:
    def meeting(self, mine="pig sheep", theirs="pig rabbit", tile=1, swap=True):
        players = player(car=mine), player("pig", 2, "chicken"), player("sheep", tile, theirs)
        return position(*players, swap=swap)

    def test_it_is_off_without_the_option(self):
        assert drive(self.meeting(swap=False), 1).public["pending"] == "load"

    def test_the_mover_picks_two_different_species_with_a_car_on_the_same_tile(self):
        assert drive(self.meeting(), 1).legal == [
            ("swap", 2, "pig", "rabbit"),
            ("swap", 2, "sheep", "pig"),
            ("swap", 2, "sheep", "rabbit"),
            ("skip",),
        ]

    def test_it_needs_no_consent_and_loading_follows(self):
        table = drive(self.meeting(), 1).play("swap", 2, "sheep", "rabbit")
        assert (seat(table, 0)["car"], seat(table, 2)["car"]) == (
            ["pig", "rabbit"],
            ["pig", "sheep"],
        )
        assert (table.turn, table.public["pending"]) == (0, "load")

    def test_it_may_be_skipped(self):
        assert drive(self.meeting(), 1).play("skip").public["pending"] == "load"

    @pytest.mark.parametrize(("mine", "theirs"), [("pig", "pig pig"), ("pig", "")])
    def test_it_is_passed_over_with_nothing_to_trade(self, mine, theirs):
        assert drive(self.meeting(mine, theirs), 1).public["pending"] == "load"

    @pytest.mark.parametrize("pips", [4, 8])
    def test_it_happens_only_at_a_habitat(self, pips):
        table = self.meeting(tile=pips)
        table.state.mover.tile = 3
        assert "swap" not in drive(table, pips - 3).verbs


class TestChallenge:
    def test_with_all_cards_face_down_the_player_must_flip(self):
        assert position(pending="challenge").legal == [("flip", slot) for slot in range(5)]

    def test_a_face_up_card_may_be_tried_at_any_habitat_of_its_kind_or_skipped(self):
        table = position(pending="challenge", face_up=[2])
        assert table.legal[4:] == [*(("point", 2, tile) for tile in (3, 7, 11, 15)), ("skip",)]
        assert table.play("skip").turn == 1

    def test_after_a_flip_only_that_card_may_be_tried(self):
        table = position(pending="challenge", face_up=[2]).play("flip", 0)
        assert (table.public["pending"], table.public["flipped"]) == ("point", 0)
        assert table.legal == [*(("point", 0, tile) for tile in (1, 5, 9, 13)), ("skip",)]

    def test_a_flipped_card_stays_face_up(self):
        table = position(pending="challenge").play("flip", 0).play("skip")
        assert (table.turn, table.public["row"]["0"]) == (1, "food-pig")
        assert "flipped" not in table.public

    def test_an_exact_match_anywhere_wins_the_card_and_its_animals(self):
        table = position(pending="challenge", herds={14: "sheep pig"}, face_up=[1])
        table.play("point", 1, 14)
        assert (seat(table, 0)["missions"], seat(table, 0)["score"]) == (["water-pig-sheep"], 3)
        assert (animals(table, 14), table.public["bag"], table.turn) == ([], 28, 1)

    def test_the_slot_is_refilled_face_down(self):
        table = position(pending="challenge", herds={1: "pig"}, face_up=[0]).play("point", 0, 1)
        assert (table.public["row"]["0"], table.public["pile"]) == ("hidden", 16)
        assert [event["type"] for event in table.heard()] == ["mission_won", "slot_dealt", "turn"]

    def test_the_slot_stays_empty_once_the_pile_is_gone(self):
        row = (
            "food-pig",
            "food-monkey-pig-sheep",
            "nest-rabbit-sheep",
            "nest-chicken-pig",
            "nest-chicken-monkey-rabbit",
        )
        table = position(
            player(missions=SEVENTEEN_MISSIONS), herds={1: "pig"}, row=row, pending="challenge"
        )
        table.play("flip", 0).play("point", 0, 1)
        assert (list(table.public["row"]), table.public["pile"]) == (list("1234"), 0)

    @pytest.mark.parametrize(
        ("herd", "lacks", "extra"),
        [
            ("pig", ["sheep"], []),
            ("pig sheep rabbit", [], ["rabbit"]),
            ("pig pig sheep", [], ["pig"]),
        ],
    )
    def test_too_few_or_too_many_animals_fail_and_change_nothing(self, herd, lacks, extra):
        table = position(pending="challenge", herds={2: herd}, face_up=[1])
        before = table.public
        missed = table.play("point", 1, 2).heard()[0]
        assert (missed["type"], missed["lacks"], missed["extra"]) == (
            "mission_missed",
            lacks,
            extra,
        )
        assert (table.turn, table.public) == (1, before | {"pending": "move"})


def test_only_choosing_a_die_and_loading_can_be_undone():
    def barred(table):
        effects = table.effects
        return bool(effects.outcomes or effects.shown_to or effects.turn_passed_at is not None)

    table = position(herds={1: "pig pig"})
    assert barred(roll(table, 1, 4))
    assert not barred(table.play("drive", 1))
    assert not barred(table.play("pick", "pig"))
    assert barred(table.play("flip", 0))
    assert barred(table.play("point", 0, 1))
    assert barred(drive(table, 4).play("peek", 0))
