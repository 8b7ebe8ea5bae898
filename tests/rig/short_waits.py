"""A server on which a host counts as gone, and a player as idle, after a second."""

from tests.rig.seeded import main
from zootable.live import absence
from zootable.service import rooms

absence.HOST_GONE_SECONDS = absence.IDLE_SECONDS = 1
rooms.TICKS_A_ROUND = 1

if __name__ == "__main__":
    main()
