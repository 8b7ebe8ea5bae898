"""The ways in which a run fails."""

import click


class LoadError(click.ClickException):
    """The run cannot go on, and has no figures."""


class WrongServer(LoadError):
    """The server answered, but not as its protocol says. Its speed does not count."""
