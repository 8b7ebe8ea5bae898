"""The grid. A cell is one integer and a region is a bit set of them, so that a step is an
addition and moving a whole pattern is a shift. Cells sort as their `(q, r)` do."""

from functools import cache

from .terms import Span, Spot

Cell = int
Region = int
Edge = tuple[Cell, Cell]
"""The smaller cell first."""

# 27 plots reach 14 steps from the pond at most, and a pattern two steps further.
RADIUS = 16
STRIDE = 2 * RADIUS + 4
POND: Cell = RADIUS * STRIDE + RADIUS

DIRECTIONS: tuple[Spot, ...] = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
STEPS = tuple(q * STRIDE + r for q, r in DIRECTIONS)


def cell_at(q: int, r: int) -> Cell:
    return POND + q * STRIDE + r


SPOTS: dict[Cell, Spot] = {
    cell_at(q, r): (q, r)
    for q in range(-RADIUS, RADIUS + 1)
    for r in range(-RADIUS, RADIUS + 1)
    if abs(q + r) <= RADIUS
}
NAMES = {cell: f"{q},{r}" for cell, (q, r) in SPOTS.items()}
NAMED = {name: cell for cell, name in NAMES.items()}
NEIGHBOURS = {cell: tuple(cell + step for step in STEPS) for cell in SPOTS}
SHORE: Region = sum(1 << cell for cell in NEIGHBOURS[POND])

# For each step across an edge, the steps to the cells at that edge's two ends.
ENDS = {step: (STEPS[i - 1], STEPS[(i + 1) % 6]) for i, step in enumerate(STEPS)}


def cells_in(region: Region) -> list[Cell]:
    cells = []
    while region:
        cell = region.bit_length() - 1
        cells.append(cell)
        region ^= 1 << cell
    return cells[::-1]


def touching_two(region: Region) -> Region:
    """The cells that have at least two neighbours in a region."""
    once = twice = 0
    for step in STEPS:
        moved = region << step if step > 0 else region >> -step
        twice |= once & moved
        once |= moved
    return twice


def turned(spot: Spot) -> Spot:
    """One turn of 60° about the pond."""
    q, r = spot
    return -r, q + r


def edge_between(one: Cell, two: Cell) -> Edge:
    return (one, two) if one < two else (two, one)


def edges_meeting(edge: Edge) -> list[Edge]:
    """The four edges that share an end with this one."""
    one, two = edge
    return [edge_between(side, one + end) for end in ENDS[two - one] for side in edge]


@cache
def edges_onward(edge: Edge) -> tuple[Edge, ...]:
    """Those to which a channel on this edge can bring water."""
    meeting = edges_meeting(edge)
    return tuple(near for near in meeting if POND not in near and SPOTS.keys() >= set(near))


def span_of(edge: Edge) -> Span:
    return SPOTS[edge[0]] + SPOTS[edge[1]]


def edge_of(span: Span) -> Edge:
    q1, r1, q2, r2 = span
    return cell_at(q1, r1), cell_at(q2, r2)


SPRINGS: tuple[Edge, ...] = tuple(
    sorted(edge_between(POND + step, POND + ENDS[step][0]) for step in STEPS)
)
"""The six edges with the pond at one end."""
