"""A bot of your own. Make a table in the browser, then: python own_bot.py URL CODE"""

import asyncio
import random
import sys

from zootable_protocol.client import Client, Refusal
from zootable_protocol.terms import Action, JsonObject


def appeal(action: Action, game: JsonObject) -> int:
    """In Takenoko, claim cards and feed the panda. Any other move is as good as the next."""
    match action:
        case ("claim", _):
            return 3
        case ("panda", q, r):
            return 2 if game["plots"].get(f"{q},{r}", {}).get("bamboo") else 0
        case ("draw_card", deck):
            return 2 if deck == "panda" else 0
    return 1


async def play(url: str, code: str) -> None:
    async with Client(url) as server:
        me = await server.join(code, "Robot")
        async with server.connect(me.match, me.token) as table:
            print("Seated. Waiting for the host to start.", flush=True)
            async for turn in table.turns():
                moves = random.sample(turn.legal, len(turn.legal))
                await turn.act(max(moves, key=lambda move: appeal(move, turn.public["game"])))
            print("Scores:", *table.public["result"]["scores"])


if __name__ == "__main__":
    try:
        asyncio.run(play(*sys.argv[1:])) if len(sys.argv) == 3 else sys.exit(__doc__)
    except (Refusal, ConnectionError) as error:
        sys.exit(str(error))
