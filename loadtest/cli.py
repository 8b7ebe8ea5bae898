"""`scripts/loadtest`: one module a command."""

import click

from loadtest.commands.club import club
from loadtest.commands.compare import bots, compare
from loadtest.commands.crowd import crowd
from loadtest.commands.detours import detours
from loadtest.commands.fairness import fairness
from loadtest.commands.faults import faults
from loadtest.commands.my_games import my_games
from loadtest.commands.run import run
from loadtest.commands.strain import churn, neighbours


@click.group(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
def main() -> None:
    """Put Zootable under load, and measure it."""


main.add_command(run)
main.add_command(compare)
main.add_command(bots)
main.add_command(detours)
main.add_command(crowd)
main.add_command(club)
main.add_command(fairness)
main.add_command(my_games)
main.add_command(faults)
main.add_command(churn)
main.add_command(neighbours)
