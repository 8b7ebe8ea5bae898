"""Measure how often a child who follows the pointing hand wins a first game.

Run `python -m scripts.first_game safari`. The follower is a bot: it plays the advice's
`suggestion`, which is the move that the hand points at, and so remembers nothing. Where there is
none, in Touch's bag, it feels nothing and grabs the lump that comes first.
"""

from random import Random
from typing import Any

import click

from zootable.bundles.bundle import Bundle
from zootable.bundles.registry import find_bundle
from zootable.games.effects import Effects
from zootable.games.interface import Setup, Sight
from zootable.simulation.standings import rate
from zootable_protocol.terms import Action

FOLLOWER = 0


def follow(bundle: Bundle, sight: Sight[Any, Any]) -> Action:
    advice: Any = bundle.rules.advise(sight)
    return advice.suggestion or sight.legal[0]


def play(bundle: Bundle, players: int, first: int, luck: Random) -> float:
    """The follower's share of the win in one game against `easy` robots."""
    rules = bundle.rules
    setup = Setup(players, first, {name: about.default for name, about in rules.options.items()})
    effects = Effects(luck.randrange)
    state = rules.setup(setup, effects)
    while (seat := rules.turn(state)) is not None:
        events = [sent.event for sent in effects.events if sent.to in (None, seat)]
        views = rules.public(state), rules.private(state, seat)
        sight = Sight(setup, seat, *views, rules.legal(state), events)
        if seat == FOLLOWER:
            action = follow(bundle, sight)
        else:
            action = bundle.policy.choose("easy", sight, luck.getrandbits(64)).action
        rules.apply(state, action, effects)
    winners = rules.standing(state).winners
    return (FOLLOWER in winners) / len(winners)


@click.command()
@click.argument("game", type=click.Choice(["safari", "touch"]))
@click.option("--games", type=click.IntRange(1), default=2000, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--players", type=int, help="The fewest that the game allows, by default.")
@click.option("--rotate", is_flag=True, help="Take turns to begin. In a first game the child does.")
def main(game: str, games: int, seed: int, players: int | None, rotate: bool) -> None:
    bundle = find_bundle(game)
    least, most = bundle.rules.min_players, bundle.rules.max_players
    seats = least if players is None else players
    if not least <= seats <= most:
        raise click.BadParameter(f"{game} is for {least} to {most}", param_hint="--players")
    wins = sum(
        play(bundle, seats, number % seats if rotate else FOLLOWER, Random(f"{seed} {number}"))
        for number in range(games)
    )
    won = rate(wins, games)
    click.echo(
        f"{game}, {seats} seats, {games} games: the follower wins {won.share:.1%}"
        f" ({won.low:.1%} to {won.high:.1%}); even would be {1 / seats:.1%}."
    )


if __name__ == "__main__":
    main()
