"""What an alert says. It holds only what anyone with the match's code could see."""

from typing import Literal, NamedTuple

from msgspec.json import encode

_WORDS = {
    ("turn", "en"): "{name}, it's your turn.",
    ("turn", "zh"): "{name}，輪到你了。",
    ("request", "en"): "Someone says they are {name}, and asks for that seat back.",
    ("request", "zh"): "有人說自己是{name}，想回到座位。",
}


class Alert(NamedTuple):
    kind: Literal["turn", "request"]
    name: str
    match: str

    @property
    def topic(self) -> str:
        """A newer alert with the same topic replaces one that is not yet delivered."""
        # Apple refuses a topic whose length no base64 text could have.
        return f"{self.kind[:4]}{self.match}"

    def payload(self, language: str) -> bytes:
        body = _WORDS[self.kind, language].format(name=self.name)
        return encode({"title": "Zootable", "body": body, "match": self.match})
