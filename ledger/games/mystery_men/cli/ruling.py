"""`campaign ruling`: the referee's rulings."""

import click

from events.mystery_men.rulings import BONUS_ROLLS
from ledger.cli.options import SIGNED, campaign, reason_option, timeline_option
from ledger.cli.output import say_events


@click.group()
def ruling() -> None:
    """The referee's word, on the record and with its reason.

    \b
    Example:
      campaign ruling adjust "Night Shift" --fame 1 --reason "A fine letter"
    """


@ruling.command()
@click.argument("team")
@click.option("--fame", type=int, default=0, metavar="N")
@click.option("--fortune", type=int, default=0, metavar="N")
@click.option("--luck", type=int, default=0, metavar="N")
@reason_option
@timeline_option
def adjust(team: str, fame: int, fortune: int, luck: int, reason: str, timeline: str | None) -> None:
    """Add to a team's Fame, Fortune or Luck, or take from it.

    \b
    Example:
      campaign ruling adjust "Night Shift" --fame 2 --fortune 1 --reason "A parade"
    """
    say_events(campaign().ruling.adjust(team, fame=fame, fortune=fortune, luck=luck, reason=reason, timeline=timeline))


@ruling.command(context_settings=SIGNED)
@click.argument("hero")
@click.argument("change")
@reason_option
@timeline_option
def xp(hero: str, change: str, reason: str, timeline: str | None) -> None:
    """Give a hero XP, or take it. CHANGE is such as 2, -1 or 7/3.

    \b
    Example:
      campaign ruling xp Forklift 2 --reason "Night classes"
    """
    say_events(campaign().ruling.xp(hero, change, reason=reason, timeline=timeline))


@ruling.command(context_settings=SIGNED)
@click.argument("hero")
@click.argument("roll", type=click.Choice(BONUS_ROLLS, case_sensitive=False))
@click.argument("amount", type=int)
@reason_option
@timeline_option
def bonus(hero: str, roll: str, amount: int, reason: str, timeline: str | None) -> None:
    """Give a hero a modifier on one kind of roll, for this issue.

    \b
    Example:
      campaign ruling bonus "Moth Woman" patrol 1 --reason "A full moon"
    """
    say_events(campaign().ruling.bonus(hero, roll, amount, reason=reason, timeline=timeline))


@ruling.command()
@click.argument("hero")
@reason_option
@timeline_option
def capture(hero: str, reason: str, timeline: str | None) -> None:
    """Make a hero a captive.

    \b
    Example:
      campaign ruling capture Forklift --reason "Walked into a trap"
    """
    say_events(campaign().ruling.capture(hero, reason=reason, timeline=timeline))


@ruling.command()
@click.argument("hero")
@reason_option
@timeline_option
def release(hero: str, reason: str, timeline: str | None) -> None:
    """Free a captive, who can act in the open issue.

    \b
    Example:
      campaign ruling release Forklift --reason "The ransom was paid"
    """
    say_events(campaign().ruling.release(hero, reason=reason, timeline=timeline))


@ruling.command()
@click.argument("heroes", nargs=-1, required=True)
@click.option(
    "--against", metavar="FIGHTER", multiple=True, required=True, help="A hero, or a foe as NAME=POWER/SPEED."
)
@click.option("--stir", metavar="TEXT", default="", help="Any words from the players, mixed into the dice.")
@reason_option
@timeline_option
def fight(heroes: tuple[str, ...], against: tuple[str, ...], stir: str, reason: str, timeline: str | None) -> None:
    """Stage a fight now. Any reward is a ruling of its own.

    \b
    Example:
      campaign ruling fight Forklift --against Clobberbot=4/2 --reason "A grudge"
    """
    say_events(campaign().ruling.fight(*heroes, against=against, reason=reason, stir=stir, timeline=timeline))


@ruling.command()
@click.argument("title", metavar="AWARD")
@click.argument("winners", nargs=-1)
@reason_option
@timeline_option
def award(title: str, winners: tuple[str, ...], reason: str, timeline: str | None) -> None:
    """Give an award of your own, or overrule one of the seven.

    \b
    Example:
      campaign ruling award "Best Costume" "Moth Woman" --reason "Those wings"
    """
    say_events(campaign().ruling.award(title, *winners, reason=reason, timeline=timeline))


@ruling.command("world-end")
@reason_option
@timeline_option
def world_end(reason: str, timeline: str | None) -> None:
    """Destroy the world. Everyone loses.

    \b
    Example:
      campaign ruling world-end --reason "Nobody stopped the Moon"
    """
    say_events(campaign().ruling.world_end(reason=reason, timeline=timeline))
