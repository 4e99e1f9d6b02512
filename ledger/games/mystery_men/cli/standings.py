"""`campaign standings`, `campaign roster` and `campaign awards`."""

from collections.abc import Sequence

import click

from ledger.cli.options import campaign, view
from ledger.cli.output import as_table, show
from projections.mystery_men.standings import Award, RosterEntry, Standing

_NO_TEAMS = "There are no teams at this point."


def say_standings(rows: Sequence[Standing], format: str = "table") -> None:
    show(format, rows, as_table(rows, Standing), empty=_NO_TEAMS)


def say_awards(rows: Sequence[Award], format: str = "table") -> None:
    table = as_table(rows, Award)
    if format == "table":
        # A line for each winner, or a wide tie would wrap in the terminal.
        lines = [
            ["" if place else row.award, winner, "" if place else row.basis]
            for row in rows
            for place, winner in enumerate(row.winners or [""])
        ]
        table = table._replace(rows=lines)
    show(format, rows, table)


@click.command()
@view
def standings(at: str | None, timeline: str | None, format: str) -> None:
    """Fame, Fortune, Luck and the Champion Index.

    \b
    Example:
      campaign standings --at issue:3
    """
    say_standings(campaign().standings(at=at, timeline=timeline), format)


@click.command()
@click.argument("team", required=False)
@view
def roster(team: str | None, at: str | None, timeline: str | None, format: str) -> None:
    """Every hero's ratings and XP, or one team's.

    \b
    Example:
      campaign roster "Night Shift" --format csv
    """
    rows = campaign().roster(team, at=at, timeline=timeline)
    show(format, rows, as_table(rows, RosterEntry), empty=_NO_TEAMS)


@click.command()
@view
def awards(at: str | None, timeline: str | None, format: str) -> None:
    """Who holds each award.

    \b
    Example:
      campaign awards --at issue:8
    """
    say_awards(campaign().awards(at=at, timeline=timeline), format)
