"""The commands of `funnel` that change the Panels."""

from typing import Any

import click

from ledger.cli.moves import names_option, say_move
from ledger.cli.options import SIGNED, campaign, timeline_option

_FOR = names_option("--for", "for_", help="Only for the sides of these heroes. Default: for all.")


@click.command()
@click.argument("name")
@click.argument("cost", type=int, default=1)
@_FOR
@timeline_option
def panel(name: str, cost: int, **options: Any) -> None:
    """Lay out another Panel, or one that was closed.

    \b
    Example:
      campaign funnel panel "Calm the crowd" 2
    """
    say_move(campaign().funnel.panel(name, cost, **options))


@click.command()
@click.argument("name")
@click.argument("cost", type=int, default=1)
@click.option("--undoes", metavar="PANEL", multiple=True, help="A completed Panel that must now be done again.")
@_FOR
@timeline_option
def surprise(name: str, cost: int, **options: Any) -> None:
    """Spring a Surprise Panel.

    \b
    Example:
      campaign funnel surprise "A supervillain drops in" 2
    """
    say_move(campaign().funnel.surprise(name, cost, **options))


@click.command(context_settings=SIGNED)
@click.argument("panel")
@click.argument("cost", type=int)
@_FOR
@timeline_option
def cost(panel: str, cost: int, **options: Any) -> None:
    """Change what a Panel costs.

    Once a hero has acted on a Page, this and any other change to the Panels waits for the next Page.

    \b
    Example:
      campaign funnel cost robbers 2
    """
    say_move(campaign().funnel.cost(panel, cost, **options))


@click.command()
@click.argument("panel")
@_FOR
@timeline_option
def close(panel: str, **options: Any) -> None:
    """Take a Panel away. It counts as not completed.

    \b
    Example:
      campaign funnel close robbers
    """
    say_move(campaign().funnel.close(panel, **options))


@click.command()
@click.argument("hero")
@click.argument("panel")
@timeline_option
def propose(hero: str, panel: str, timeline: str | None) -> None:
    """Propose a Panel, for the referee to allow or decline.

    \b
    Example:
      campaign funnel propose Bloodhound "Throw it at the van"
    """
    say_move(campaign().funnel.propose(hero, panel, timeline=timeline))


@click.command(context_settings=SIGNED)
@click.argument("panel")
@click.argument("cost", type=int)
@click.option("--covers", metavar="PANEL", multiple=True, help="A Panel that is completed along with it.")
@timeline_option
def allow(panel: str, cost: int, **options: Any) -> None:
    """Price a proposed Panel. It opens at once.

    \b
    Example:
      campaign funnel allow throw 2 --covers bomb --covers robbers
    """
    say_move(campaign().funnel.allow(panel, cost, **options))


@click.command()
@click.argument("panel")
@timeline_option
def decline(panel: str, timeline: str | None) -> None:
    """Turn down a proposed Panel.

    \b
    Example:
      campaign funnel decline throw
    """
    say_move(campaign().funnel.decline(panel, timeline=timeline))


COMMANDS = (panel, surprise, cost, close, propose, allow, decline)
