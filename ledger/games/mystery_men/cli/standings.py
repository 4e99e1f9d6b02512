"""`campaign standings`, `campaign roster` and `campaign awards`."""

from collections.abc import Sequence

import click

from ledger.cli.options import campaign, view
from ledger.cli.output import as_table, say, show
from ledger.publish.document import Table
from projections.mystery_men.standings import Award, RosterEntry, Standing

_NO_TEAMS = "There are no teams at this point."


def say_standings(rows: Sequence[Standing], format: str = "table") -> None:
    show(format, rows, as_table(rows, Standing), empty=_NO_TEAMS)


def say_awards(rows: Sequence[Award], format: str = "table") -> None:
    show(format, rows, winners_table(rows) if format == "table" else as_table(rows, Award))


def winners_table(rows: Sequence[Award]) -> Table:
    """The awards with a line for each winner, since a wide tie would wrap in the terminal."""
    lines = [
        ["" if place else row.award, winner, "" if place else row.basis]
        for row in rows
        for place, winner in enumerate(row.winners or [""])
    ]
    return Table(Award.__struct_fields__, lines)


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
@click.option("--season", type=int, metavar="N", help="That season's winners alone.")
@view
def awards(season: int | None, at: str | None, timeline: str | None, format: str) -> None:
    """Who holds each award, and who won past seasons.

    \b
    Example:
      campaign awards --at issue:8
    """
    opened = campaign()
    held = opened.awards(season=season, at=at, timeline=timeline)
    say_awards(held, format)
    if season is None and format == "table":
        for report in reversed(opened.season.list(at=at, timeline=timeline)):
            if report.awards != held:
                say(f"\nThe awards of season {report.season}:\n")
                say_awards(report.awards)
