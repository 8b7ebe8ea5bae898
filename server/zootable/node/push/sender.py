"""Sending a player's alerts to each of their devices."""

import asyncio
from collections.abc import Collection, Iterable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

import structlog
from msgspec.json import decode, encode

from zootable.node import limits
from zootable.node.push.address import allowed_origin
from zootable.node.push.alert import Alert
from zootable.store.pipeline import StoreUnavailable
from zootable.store.subscriptions import Subscriptions
from zootable_protocol.bodies import Subscription
from zootable_protocol.refusals import Refusal

if TYPE_CHECKING:
    from zootable.node.push.delivery import Delivery

_NO_CONTACT = "mailto:operator@zootable.invalid"

logger = structlog.get_logger()


class PushSender:
    """Keeps players' subscriptions, and drops those that their push service has ended."""

    def __init__(self, store: Subscriptions, hosts: Collection[str], url: str | None) -> None:
        self._store = store
        self._hosts = hosts
        self._contact = url if url and url.startswith("https:") else _NO_CONTACT
        self._delivery: Delivery | None = None
        self._under_way = 0

    async def public_key(self) -> str:
        return (await self._open_delivery()).public_key

    async def subscribe(self, token_hash: str, subscription: Subscription) -> None:
        allowed_origin(subscription.endpoint, self._hosts)
        (await self._open_delivery()).check_keys(subscription.keys)
        most = limits.MAX_ALERT_DEVICES
        await self._store.add(token_hash, subscription.endpoint, encode(subscription), most)

    async def unsubscribe(self, token_hash: str, endpoint: str | None = None) -> None:
        await self._store.remove(token_hash, endpoint)

    async def send(self, token_hashes: Iterable[str], alert: Alert) -> None:
        with suppress(StoreUnavailable):
            devices = {}
            for token_hash in token_hashes:
                for stored in await self._store.of(token_hash):
                    subscription = decode(stored, type=Subscription)
                    devices[subscription.endpoint] = token_hash, subscription
            await asyncio.gather(*(self._send_one(*device, alert) for device in devices.values()))

    async def close(self) -> None:
        if self._delivery is not None:
            await self._delivery.close()

    async def _send_one(self, token_hash: str, subscription: Subscription, alert: Alert) -> None:
        try:
            # The operator may have taken a host off the list since, or a backup brought it.
            origin = allowed_origin(subscription.endpoint, self._hosts)
        except Refusal:
            return
        status = None
        if self._under_way < limits.MAX_ALERTS_UNDER_WAY:
            self._under_way += 1
            try:
                status = await (await self._open_delivery()).post(origin, subscription, alert)
            finally:
                self._under_way -= 1
        if status in (404, 410):
            await self._store.remove(token_hash, subscription.endpoint)
        elif status is None or status >= 300:
            # The rest of the address is a secret: whoever has it can send to the device.
            logger.warning("alert_not_sent", service=origin, status=status)

    async def _open_delivery(self) -> "Delivery":
        if self._delivery is None:
            # Most servers never send an alert, and this adds a third to the time to start.
            module = await asyncio.to_thread(import_module, "zootable.node.push.delivery")
            key = await self._store.push_key(offered=module.new_key())
            opened: Delivery = await asyncio.to_thread(module.Delivery, key, self._contact)
            self._delivery = self._delivery or opened
        return self._delivery
