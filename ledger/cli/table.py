"""`table`"""

from typing import Any

import click

from ledger.campaign.table import TableEntry, TableListed
from ledger.cli.options import campaign, dice_options, format_option, source, timeline_option, view
from ledger.cli.output import as_table, say, say_json, show
from projections.words import counted


@click.group()
def table() -> None:
    """Random tables: foes, feats, heroes, elves, and your own.

    \b
    Example:
      campaign table roll elf
    """


@table.command("list")
@view
def list_tables(at: str | None, timeline: str | None, format: str) -> None:
    """The tables.

    \b
    Example:
      campaign table list
    """
    rows = campaign().table.list(at=at, timeline=timeline)
    show(format, rows, as_table(rows, TableListed))


@table.command("show")
@click.argument("name")
@view
def show_table(name: str, at: str | None, timeline: str | None, format: str) -> None:
    """A table's entries, and which have come up this issue.

    \b
    Example:
      campaign table show hero
    """
    rows = campaign().table.show(name, at=at, timeline=timeline)
    marked = {} if format == "csv" else {"drawn": lambda drawn: "yes" if drawn else ""}
    show(format, rows, as_table(rows, TableEntry, **marked))


@table.command()
@click.argument("name")
@click.option("--count", type=int, metavar="N", help="How many entries. Default: 1.")
@click.option(
    "--repeats/--no-repeats",
    default=None,
    help="Whether what has come up this issue may come up again. Default: as the table says.",
)
@click.option("--by", metavar="NAME", default="referee", help="Who rolls. Default: the referee.")
@dice_options
@format_option("text", "json")
def roll(name: str, format: str, **options: Any) -> None:
    """Roll on a table. A typed face is the number of an entry.

    \b
    Example:
      campaign table roll elf --count 3 --no-repeats
      campaign table roll foe --faces 5
    """
    drawn = campaign().table.roll(name, **options)
    if format == "json":
        say_json(drawn)
        return
    for each in drawn:
        say(f"{each.number}. {each.name}{f': {each.note}' if each.note else ''} ({each.address})")


@table.command()
@click.argument("file")
@click.option("--replace", is_flag=True, help="Take the place of the table of the same name.")
@timeline_option
def add(file: str, replace: bool, timeline: str | None) -> None:
    """Add a table of your own. See campaign template table.

    \b
    Example:
      campaign table add weather.toml
    """
    added = campaign().table.add(source(file), replace=replace, timeline=timeline)
    say(f"The table {added.table} has {counted(added.entries, 'entry', 'entries')}.")
