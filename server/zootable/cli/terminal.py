"""Text from files and from players, made safe to print."""

import re

import click

# Control characters, line separators, and the marks that reverse the direction of text.
_COMMANDING = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """`text` with every character that would command a terminal spelled out as an escape."""
    return _COMMANDING.sub(lambda found: ascii(found[0])[1:-1], text)


def complain(message: str) -> None:
    """Tell a mistake, in one line on standard error."""
    click.echo(f"zootable: {plain(' '.join(message.split()))}", err=True)
