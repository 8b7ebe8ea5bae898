"""Finds the knee: the highest rate at which the server still keeps up."""

from collections.abc import Awaitable, Callable, Sequence

from loadtest.figures import Window

MOST_STEPS = 12
CLOSE_ENOUGH = 1.1


async def ramp(
    offer: Callable[[float], Awaitable[Window]], rate: float, p99_limit: float
) -> list[Window]:
    """Double the rate until the server falls behind, then close in on where it does."""
    windows: list[Window] = []
    held, failed = 0.0, None
    while len(windows) < MOST_STEPS:
        windows.append(await offer(rate))
        if windows[-1].kept_up(p99_limit):
            held = rate
        else:
            failed = rate
        if failed is not None and (not held or failed / held <= CLOSE_ENOUGH):
            break
        rate = rate * 2 if failed is None else round((held + failed) / 2)
    return sorted(windows, key=lambda window: window.offered_rate or 0)


def knee(windows: Sequence[Window], p99_limit: float) -> float | None:
    """None unless the server both kept up with one rate and fell behind at another."""
    held = [window.offered_rate or 0 for window in windows if window.kept_up(p99_limit)]
    return max(held) if 0 < len(held) < len(windows) else None
