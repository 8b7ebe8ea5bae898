"""Where the rules get their luck."""

import hmac
from typing import Protocol, TypeVar

T = TypeVar("T")


class Chance(Protocol):
    def __call__(self, below: int, /) -> int:
        """A number from 0 up to, and not including, `below`."""


def seeded_outcome(seed: bytes, position: int, below: int) -> int:
    """The outcome of a seed's draw number `position`. Stored matches depend on this formula."""
    digest = hmac.digest(seed, position.to_bytes(8, "big"), "sha256")
    return int.from_bytes(digest, "big") % below


def shuffle(items: list[T], chance: Chance) -> None:
    """Fisher-Yates, in place. Stored matches depend on this order of draws."""
    for last in range(len(items) - 1, 0, -1):
        other = chance(last + 1)
        items[last], items[other] = items[other], items[last]
