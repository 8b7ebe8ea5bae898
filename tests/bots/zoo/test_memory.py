from tests.games.touch.positions import dealt, position
from zootable.bots.zoo.memory import recall


def pass_turns(table, count):
    for _ in range(count):
        table.play("reach").play("grab", 0).play("place", "nest").play("skip")


def test_memory_sorts_the_row_into_face_up_peeked_and_unknown():
    table = position(face_up=[0], missions=[(), ("nest-pig",), ()])
    table.play("peek", 1).play("skip").play("peek", 2).play("skip")
    memory = recall(table.sight(0), retention=1)
    assert (memory.face_up, memory.peeked) == ({0: "food-pig"}, {1: "water-pig-sheep"})
    assert (memory.unknown, memory.peekers) == ([2, 3], {0: set(), 1: {0}, 2: {1}, 3: set()})
    assert len(memory.unseen) == 19
    assert not {"food-pig", "water-pig-sheep", "nest-pig"} & {*memory.unseen}


def test_nobody_has_peeked_at_a_slots_new_card():
    table = position(food="pig").play("peek", 0).play("flip", 0)
    assert recall(table.sight(1), retention=1).peekers[0] == set()


def test_a_forgetful_bot_knows_a_peek_at_first_and_once_it_is_gone_it_stays_gone():
    histories = []
    for seed in range(20):
        table = dealt(seed=seed).play("peek", 0).play("skip")
        history = []
        for _ in range(6):
            history.append(bool(recall(table.sight(0), retention=0.5).peeked))
            pass_turns(table, 3)
        histories.append(history)
    assert all(history[0] and history == sorted(history, reverse=True) for history in histories)
    assert 4 < sum(history[1] for history in histories) < 16
