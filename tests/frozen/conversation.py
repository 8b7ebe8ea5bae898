"""A conversation with a server, one line a request, with what each socket heard because of it."""

from contextlib import AsyncExitStack

from tests.rig.sockets import bare

LASTING = {"snapshot", "update", "ack", "refused", "reaction"}
"""Presence depends on timing, and later versions may add frames."""
FREE_TO_CHANGE = {"message", "build"}


def essentials(value):
    if not isinstance(value, dict):
        return value
    return {name: part for name, part in value.items() if name not in FREE_TO_CHANGE}


class Conversation(AsyncExitStack):
    def __init__(self, server, code):
        super().__init__()
        self.lines = []
        self._server, self._code = server, code
        self._sockets, self._latest = {}, {}

    async def say(self, who, frame):
        who = str(who)
        if who not in self._sockets:
            opening = bare(self._server, self._code, hello=False)
            self._sockets[who] = await self.enter_async_context(opening)
        socket = self._sockets[who]
        await socket.send(frame)
        answer = await socket.next("snapshot", "ack", "refused", "reaction")
        if frame["type"] == "hello" and answer["type"] == "refused":
            del self._sockets[who]
            return self._note({"who": who, "say": frame, "heard": {who: [essentials(answer)]}})
        return self._note({"who": who, "say": frame, "heard": await self._gather()})

    async def call(self, method, path, token, body=None):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        with self._server.http(headers=headers) as http:
            response = http.request(method, path, json=body)
        answer = {"status": response.status_code, "answer": essentials(response.json())}
        heard = await self._gather()
        return self._note({"call": [method, path, token, body], **answer, "heard": heard})

    def offer(self):
        """Who may move, at which seq, and how."""
        offers = ((who, f["seq"], f["legal"]) for who, f in self._latest.items() if "legal" in f)
        return next(offers, None)

    async def _gather(self):
        heard = {}
        for who, socket in self._sockets.items():
            await socket.send({"type": "ping"})
            await socket.next("pong")
            frames = [essentials(frame) for frame in socket.heard if frame["type"] in LASTING]
            socket.heard.clear()
            # An ack may come before or after its update.
            heard[who] = sorted(frames, key=lambda frame: frame["type"])
            if views := [frame for frame in frames if frame["type"] in ("snapshot", "update")]:
                self._latest[who] = views[-1]
        return heard

    def _note(self, line):
        self.lines.append(line)
        return line
