"""A TCP relay on loopback that behaves as a slow network does, for sockets as for requests."""

import asyncio
import re
from contextlib import suppress

_REQUEST = re.compile(rb"[A-Z]+ (/\S*) HTTP/1\.1\r\n")
_SEGMENT_BYTES = 1460


class SlowLink:
    """All connections share each direction's bandwidth, and a new one costs a round trip."""

    def __init__(self, target_port, round_trip, bits_a_second):
        self._target_port, self._round_trip, self._rate = target_port, round_trip, bits_a_second / 8
        self._busy_until = {"up": 0.0, "down": 0.0}
        self._connections = set()
        self.requests, self.bytes_down = [], 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader, writer):
        self._connections.add(asyncio.create_task(self._relay(reader, writer)))

    async def _relay(self, requests, browser):
        await asyncio.sleep(self._round_trip)
        replies, server = await asyncio.open_connection("127.0.0.1", self._target_port)
        await asyncio.gather(
            self._carry("up", requests, server), self._carry("down", replies, browser)
        )

    async def _carry(self, way, source, sink):
        loop, segments = asyncio.get_running_loop(), asyncio.Queue()

        async def deliver():
            while segment := await segments.get():
                await asyncio.sleep(segment[0] - loop.time())
                sink.write(segment[1])

        delivering = asyncio.create_task(deliver())
        try:
            with suppress(OSError):
                while data := await source.read(_SEGMENT_BYTES):
                    if way == "up":
                        self.requests += (path.decode() for path in _REQUEST.findall(data))
                    else:
                        self.bytes_down += len(data)
                    sent = max(loop.time(), self._busy_until[way]) + len(data) / self._rate
                    self._busy_until[way] = sent
                    segments.put_nowait((sent + self._round_trip / 2, data))
            segments.put_nowait(None)
            await delivering
        finally:
            delivering.cancel()
            sink.close()
