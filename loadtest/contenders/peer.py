"""What the peers share: Node, and tables that follow the tape."""

import shutil
import subprocess
from collections.abc import Callable
from functools import cache, reduce
from pathlib import Path

import msgspec

from loadtest import tape
from loadtest.contenders.contender import Contender
from loadtest.errors import LoadError, WrongServer
from loadtest.table import Host, Seating, Table, Viewer
from loadtest.wire.address import Address
from zootable_protocol.patch import merge
from zootable_protocol.terms import JsonObject

PEERS = Path(__file__).parent.parent / "peers"
OLDEST_NODE = 22
NAME = "stand-in"


class TapedTable(Table):
    """`seq` is the number of the last step played."""

    def __init__(self, host: Host, seating: Seating) -> None:
        super().__init__(host, seating)
        matches = tape.record()
        index = (seating.number + seating.generation) % len(matches)
        self.steps = matches[index]
        at = int(seating.progress * tape.usual_length())
        # A match that would have ended by then has been replaced, as one of ours would be.
        self.seq = at if at < len(self.steps) - 1 else 0
        self.setup = {"match": index, "at": self.seq}

    @property
    def next_step(self) -> tape.Step:
        return self.steps[self.seq + 1]

    @property
    def finished(self) -> bool:
        return self.seq == len(self.steps) - 1

    def on_move(self, viewer: Viewer) -> None:
        """The peers send no ack, so the mover's own update stands for one."""
        seq = viewer.seq + 1
        self.saw(viewer, seq)
        if self.steps[seq].seat == viewer.seat:
            self.acked(seq)

    def check_states(self, states: list[JsonObject]) -> None:
        """Each viewer must hold the tape's public view, its own hand, and no other."""
        played = self.steps[: self.seq + 1]
        board: JsonObject = reduce(merge, (step.public for step in played), {})
        hands: JsonObject = reduce(merge, (step.private for step in played), {})
        for viewer, state in zip(self.viewers, states, strict=True):
            own = {seat: hand for seat, hand in hands.items() if seat == str(viewer.seat)}
            held = state["at"], state["board"], state.get("players", {})
            if held != (self.seq, board, own):
                raise WrongServer(f"a peer's viewer holds {held}, not {self.seq, board, own}")


@cache
def node_version() -> str:
    """Also installs the peers, the first time and after their lock file changes."""
    version = ""
    if shutil.which("node") and shutil.which("npm"):
        version = subprocess.check_output(["node", "--version"], text=True).strip().lstrip("v")
    if not version or int(version.partition(".")[0]) < OLDEST_NODE:
        found = f"found {version}" if version else "found none"
        raise LoadError(f"the peers need Node {OLDEST_NODE} or later and npm on PATH ({found})")
    installed = PEERS / "node_modules" / ".package-lock.json"
    lock = PEERS / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(command, cwd=PEERS, capture_output=True, text=True)
        if done.returncode:
            raise LoadError(f"npm could not install the peers:\n{done.stderr[-2000:]}")
    return version


def peer(
    name: str, script: str, new_table: Callable[[Host, Seating], Table], variant: str = "default"
) -> Contender:
    def command(address: Address, folder: Path) -> list[str]:
        node_version()
        tape_file = folder / "tape.json"
        tape_file.write_bytes(msgspec.json.encode(tape.record()))
        return ["node", str(PEERS / script), str(address.port), str(tape_file), variant]

    # Without this, boardgame.io checks after each move that the state can be serialised.
    return Contender(name, command, new_table, {"NODE_ENV": "production"}, needs_node=True)
