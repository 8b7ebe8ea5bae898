"""Several real nodes on one store."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from tests.rig.server import Server


@contextmanager
def several_nodes(count, url, *arguments):
    nodes = [Server(*arguments, redis=url) for _ in range(count)]
    with ExitStack() as stack:
        with ThreadPoolExecutor() as threads:
            list(threads.map(stack.enter_context, nodes))
        yield nodes


@contextmanager
def stalled(node):
    node.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        node.process.send_signal(signal.SIGCONT)


def health(node):
    return node.get("/healthz").status_code


def move(snapshot, move_id="m", choice=0):
    """An `act` frame for a bare socket that holds this snapshot."""
    action = snapshot["legal"][choice]
    return {"type": "act", "id": move_id, "seq": snapshot["seq"], "action": action}
