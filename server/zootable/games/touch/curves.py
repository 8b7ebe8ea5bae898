"""Smooth closed curves. A point is a complex number, which makes turning it a product."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from zootable.games.touch.views import BOX, Outline

POINTS = 240
_STEPS_A_SPAN = 8


def curve(controls: Sequence[complex]) -> list[complex]:
    """`POINTS` evenly spaced points along a smooth loop, which reaches radius 1 about 0."""
    points = _evenly_spaced(list(_spline(controls)))
    centre = _centre(points)
    radius = max(abs(point - centre) for point in points)
    return [(point - centre) / radius for point in points]


def in_box(shape: Sequence[complex], size: float = 1) -> Outline:
    """A shape about 0 as whole numbers, reaching `size` of the way to the box's inner circle."""
    half = BOX / 2
    scale = size * half / max(map(abs, shape))
    return tuple((round(half + p.real * scale), round(half + p.imag * scale)) for p in shape)


def _spline(controls: Sequence[complex]) -> Iterator[complex]:
    """A cubic B-spline: it is drawn towards each control point, and has no corners."""
    loop = [*controls, *controls[:3]]
    for at in range(len(controls)):
        a, b, c, d = loop[at : at + 4]
        for step in range(_STEPS_A_SPAN):
            t = step / _STEPS_A_SPAN
            u = 1 - t
            yield (
                a * u**3 + b * (4 - 3 * t * t * (1 + u)) + c * (4 - 3 * u * u * (1 + t)) + d * t**3
            ) / 6


def _evenly_spaced(path: list[complex]) -> list[complex]:
    loop = [*path, path[0]]
    run = list(accumulate((abs(b - a) for a, b in pairwise(loop)), initial=0.0))
    points, at = [], 0
    for index in range(POINTS):
        distance = run[-1] * index / POINTS
        while run[at + 1] <= distance:
            at += 1
        part = (distance - run[at]) / (run[at + 1] - run[at])
        points.append(loop[at] + (loop[at + 1] - loop[at]) * part)
    return points


def _centre(points: Sequence[complex]) -> complex:
    """The middle of the shape's bounds."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
