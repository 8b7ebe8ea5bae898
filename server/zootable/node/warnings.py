"""Telling the operator of what may happen a thousand times a second."""

import time

import structlog

from zootable.node.metrics import REFUSALS
from zootable_protocol.refusals import Code, Refusal

_QUIET_SECONDS = 10
_MOST_REMEMBERED = 200
_OF_A_LIMIT = {Code.RATE_LIMITED, Code.SERVER_FULL, Code.STORE_FULL}

logger = structlog.get_logger()
_quiet_until: dict[tuple[str, ...], float] = {}


def warn_now_and_then(event: str, **details: str) -> None:
    key, now = (event, *details.values()), time.monotonic()
    if now >= _quiet_until.get(key, now):
        if len(_quiet_until) >= _MOST_REMEMBERED:
            _quiet_until.clear()
        _quiet_until[key] = now + _QUIET_SECONDS
        logger.warning(event, **details)


def count_refusal(refusal: Refusal) -> None:
    REFUSALS.labels(refusal.code).inc()
    if refusal.code in _OF_A_LIMIT:
        warn_now_and_then("limit_reached", limit=refusal.message)
