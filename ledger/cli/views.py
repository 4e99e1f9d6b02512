"""`explain`, `log`, `rolls` and `luck`"""

from collections.abc import Sequence

import click

from ledger.cli.options import campaign, view
from ledger.cli.output import as_table, note, show, show_all
from projections.log import Die, LogEntry, Roll
from projections.luck import Luck
from projections.movements import Movement
from projections.words import dice_in_words

_ISSUE = click.option("--issue", type=int, metavar="N", help="Only this issue.")
_ABOUT = click.option("--about", metavar="NAME", help="Only a hero, a team and its heroes, or a district.")


def dice_cell(dice: Sequence[Die]) -> str:
    return f"{dice_in_words([die.sides for die in dice])}: {' '.join(str(die.face) for die in dice)}"


@click.command()
@click.argument("name")
@click.argument("balance")
@view
def explain(name: str, balance: str, at: str | None, timeline: str | None, format: str) -> None:
    """Where each point of a balance came from.

    BALANCE is fame, fortune, luck or xp, or one that another game's guide names, such as points.

    \b
    Example:
      campaign explain "Night Shift" fame
      campaign explain Forklift xp
    """
    rows = campaign().explain(name, balance, at=at, timeline=timeline)
    show(format, rows, as_table(rows, Movement), empty="Nothing has changed it: the balance is 0.")


@click.command()
@_ISSUE
@click.option("--kind", metavar="KIND", help="Only this kind of event, such as ruling or xp-spent.")
@_ABOUT
@click.option("--limit", type=click.IntRange(0), metavar="N", help="Only the most recent N.")
@view
def log(
    issue: int | None,
    kind: str | None,
    about: str | None,
    limit: int | None,
    at: str | None,
    timeline: str | None,
    format: str,
) -> None:
    """The events, oldest first. It shows pending orders.

    \b
    Example:
      campaign log --issue 2 --about Forklift
    """
    rows = campaign().iter_log(issue=issue, kind=kind, about=about, limit=limit, at=at, timeline=timeline)
    show_all(format, rows, LogEntry, "No event fits.")


@click.command()
@_ISSUE
@_ABOUT
@view
def rolls(issue: int | None, about: str | None, at: str | None, timeline: str | None, format: str) -> None:
    """The rolls, each with the address that audit takes.

    \b
    Example:
      campaign rolls --issue 2 --about Forklift
    """
    rows = campaign().iter_rolls(issue=issue, about=about, at=at, timeline=timeline)
    show_all(format, rows, Roll, "No roll fits.", dice=dice_cell)


@click.command()
@view
def luck(at: str | None, timeline: str | None, format: str) -> None:
    """How each team's and hero's dice compare with fair ones.

    \b
    Example:
      campaign luck
    """
    rows = campaign().luck(at=at, timeline=timeline)
    as_percent = {} if format == "csv" else {"chance": percent, "chance_for_any": percent}
    show(format, rows, as_table(rows, Luck, **as_percent), empty="Nobody has rolled at this point.")
    if rows and format in ("table", "markdown"):
        note(
            "\nExpected and Actual add up the faces. Chance is how often fair dice stray this far.\n"
            "Someone has to come last, so the verdict goes by Chance For Any: how often they do so\n"
            "for at least one of this many heroes, or teams."
        )


def percent(chance: float) -> str:
    if 0 < chance < 0.0001:
        return "under 0.01%"
    return f"{chance:.2%}" if chance < 0.01 else f"{chance:.0%}"
