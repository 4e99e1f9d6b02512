"""`rules`"""

import json
from collections.abc import Iterator
from itertools import groupby

import click

from ledger.campaign.rules import Choice, Rule
from ledger.cli.options import campaign, reason_option, timeline_option, view
from ledger.cli.output import as_table, say_events, show
from ledger.publish.document import Block, Bullets, Heading
from projections.words import listed


@click.group()
def rules() -> None:
    """Show and change the house rules.

    \b
    Example:
      campaign rules show
    """


@rules.command("show")
@view
def show_rules(at: str | None, timeline: str | None, format: str) -> None:
    """The house rules in force.

    \b
    Example:
      campaign rules show --at issue:2
    """
    rows = campaign().rules.show(at=at, timeline=timeline)
    table = as_table(rows, Rule, value=_value, changed=lambda changed: "yes" if changed else "", choices=_options)
    show(format, rows, table, _in_sentences(rows) if format == "table" else None)


def _options(choices: tuple[Choice, ...]) -> str:
    return "; ".join(_value(each.value) for each in choices)


def _in_sentences(rows: list[Rule]) -> Iterator[Block]:
    for game, own in groupby(rows, lambda row: row.game):
        yield Heading(game)
        yield Bullets([_item(row) for row in own])


def _item(row: Rule) -> str:
    others = [_value(each.value) for each in row.choices if each.value != row.value]
    notes = [f"{row.key}={_value(row.value)}"]
    if others:
        notes.append(f"or {listed(others, 'or')}")
    if row.changed:
        notes.append("changed")
    return f"{row.words if row.applies else 'Not in use.'} ({'; '.join(notes)})"


def _value(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@rules.command("set")
@click.argument("setting", metavar="KEY=VALUE")
@reason_option
@timeline_option
def set_rule(setting: str, reason: str, timeline: str | None) -> None:
    """Change a house rule from now on.

    \b
    Example:
      campaign rules set foes_save=false --reason "Fights drag on"
      campaign rules set districts.airport.fame=1 --reason "The air show"
    """
    say_events(campaign().rules.set(setting, reason=reason, timeline=timeline)[:1])
