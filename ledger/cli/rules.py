"""`rules`"""

import json

import click

from ledger.campaign.rules import Rule
from ledger.cli.options import campaign, reason_option, timeline_option, view
from ledger.cli.output import as_table, say_events, show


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
    show(format, rows, as_table(rows, Rule, value=_value, changed=lambda changed: "yes" if changed else ""))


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
