"""A server whose deals and robots follow the running test's name, so that a failure repeats."""

import os
import random
from pathlib import Path
from types import SimpleNamespace

SEED_FILE = "TEST_SEED_FILE"
"""The variable that names a file with the seed. A server can outlive many tests."""


class Stream:
    """Random numbers that start again whenever the seed changes."""

    def __init__(self):
        self._seed, self._luck = None, None

    def __call__(self):
        if (seed := Path(os.environ[SEED_FILE]).read_text()) != self._seed:
            self._seed, self._luck = seed, random.Random(seed)
        return self._luck


def main():
    from zootable import cli
    from zootable.node import bot_runner
    from zootable.store import entries

    if SEED_FILE in os.environ:
        deals, robots = Stream(), Stream()
        entries.secrets = SimpleNamespace(token_bytes=lambda size: deals().randbytes(size))
        bot_runner.secrets = SimpleNamespace(randbits=lambda bits: robots().getrandbits(bits))
    cli.main()


if __name__ == "__main__":
    main()
