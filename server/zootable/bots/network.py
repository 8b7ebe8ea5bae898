"""A small neural network that gives a seat's strength, quick enough for a search in plain Python.

A position is described in parts, and a search meets the same parts again and again. So what a
part adds to each unit is worked out once, and kept as one long integer with 64 bits for each unit.
Adding a part to all the units is then one addition.
"""

from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources import files
from operator import mul
from struct import Struct as Packing
from typing import Any

import msgspec

from zootable.bots.model import Model, Weights

Named = dict[str, float]
Part = tuple[Callable[..., Named], tuple[Any, ...]]
"""A function that gives some features by name, and its arguments."""
Units = int
"""The sum of some parts, packed."""

LINEAR = 4
"""So many units count as they are. The others count by their size, whatever their sign."""
FEATURE_STEPS = 128
"""A feature is rounded to a multiple of one over this."""
WEIGHT_STEPS = 1000
_SHARE_STEPS = 1024
_OUTPUT_STEPS = 2**20
_STEP = 1 / (FEATURE_STEPS * WEIGHT_STEPS * _SHARE_STEPS * _OUTPUT_STEPS)
_BITS = 64
_PARTS_KEPT = 30_000


class Layers(msgspec.Struct, frozen=True):
    """`scripts/fit` writes these."""

    inputs: dict[str, list[int]]
    """For each feature, its weight in each unit, in `WEIGHT_STEPS`."""
    output: Weights
    """The units' weights, which change as the end nears."""


class Network:
    def __init__(self, layers: Layers) -> None:
        self.layers = layers
        self._model = Model(layers.output)
        self.output = cache(self._output_at)
        self._parts = _Parts(layers.inputs)
        size = len(layers.output.waiting)
        self._packing = Packing(f"<{size}q")
        self._sign_bits = _packed([1 << _BITS - 1] * size)

    @classmethod
    def shipped(cls, package: str) -> "Network":
        text = files(package).joinpath("weights.json").read_bytes()
        return cls(msgspec.json.decode(text, type=Layers))

    def units(self, parts: Iterable[Part]) -> Units:
        return sum(map(self._parts.__getitem__, parts))

    def strength(self, units: Units, stage: float, to_move: bool) -> float:
        """The seats' chances to win are the softmax of their strengths."""
        # A negative unit has borrowed from the next. This pays that back.
        settled = units + self._sign_bits ^ self._sign_bits
        each = self._packing.unpack(settled.to_bytes(self._packing.size, "little"))
        weights = self.output(stage, to_move)
        total: int = sum(map(mul, weights, (*each[:LINEAR], *map(abs, each[LINEAR:]))))
        return total * _STEP

    def _output_at(self, stage: float, to_move: bool) -> list[int]:
        return [round(weight * _OUTPUT_STEPS) for weight in self._model.at(stage, to_move)]


def labels(*names: str) -> Callable[..., Named]:
    """For a part whose arguments are its features."""
    return lambda *values: dict(zip(names, values, strict=True))


def share_of(units: Units, share: float) -> Units:
    """For an average over some parts. Only a sum of whole parts can be divided."""
    return units // _SHARE_STEPS * round(share * _SHARE_STEPS)


class _Parts(dict[Part, Units]):
    def __init__(self, inputs: dict[str, list[int]]) -> None:
        self._rows = {name: _packed(row) * _SHARE_STEPS for name, row in inputs.items()}

    def __missing__(self, part: Part) -> Units:
        if len(self) >= _PARTS_KEPT:
            self.clear()
        function, arguments = part
        named, rows = function(*arguments).items(), self._rows
        units = self[part] = sum([rows[name] * round(n * FEATURE_STEPS) for name, n in named if n])
        return units


def _packed(numbers: list[int]) -> int:
    return sum(number << _BITS * place for place, number in enumerate(numbers))
