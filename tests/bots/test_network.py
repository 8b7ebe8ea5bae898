from random import Random

import pytest

from zootable.bots.model import Weights
from zootable.bots.network import LINEAR, WEIGHT_STEPS, Layers, Network, labels, share_of

UNITS = LINEAR + 3
PAIR, THIRD = labels("a", "b"), labels("c")


def random_layers(luck):
    def output():
        return {str(unit): [luck.randint(-99, 99) / 64 for _ in "ab"] for unit in range(UNITS)}

    inputs = {name: [luck.randint(-9000, 9000) for _ in range(UNITS)] for name in "abc"}
    return Layers(inputs, Weights((0, 4), output(), output()))


def plainly(layers, features):
    """For the seat to move, a quarter of the way from the first stage to the second."""
    total = 0
    for unit, (early, late) in enumerate(layers.output.to_move.values()):
        value = sum(layers.inputs[name][unit] * n for name, n in features.items()) / WEIGHT_STEPS
        total += (0.75 * early + 0.25 * late) * (value if unit < LINEAR else abs(value))
    return total


@pytest.mark.parametrize("seed", range(20))
def test_packed_units_give_what_plain_arithmetic_does(seed):
    luck = Random(seed)
    layers = random_layers(luck)
    network = Network(layers)
    a, b, c = (luck.randint(-400, 400) / 8 for _ in range(3))
    pair, third = network.units([(PAIR, (a, b))]), network.units([(THIRD, (c,))])
    assert pair + third == network.units([(THIRD, (c,)), (PAIR, (a, b))])
    whole, shared = pair + third, pair + share_of(third, 0.25)
    assert network.strength(whole, 1, True) == pytest.approx(
        plainly(layers, {"a": a, "b": b, "c": c})
    )
    assert network.strength(shared, 1, True) == pytest.approx(
        plainly(layers, {"a": a, "b": b, "c": c / 4})
    )
