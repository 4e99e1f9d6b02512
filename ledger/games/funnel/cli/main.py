"""`funnel`: the exam and its heroes. Its other commands are in `strips` and `panels`."""

from typing import Any

import click

from ledger.cli.moves import optional_reason, say_move
from ledger.cli.options import SIGNED, campaign, dice_options, reason_option, timeline_option, view
from ledger.cli.output import as_table, show
from ledger.cli.play import play_command
from ledger.games.funnel.cli import panels, strips
from ledger.games.funnel.pages import page
from projections.funnel.views import Candidate

_HEROES = click.argument("heroes", nargs=-1, required=True)


@click.group(commands=[play_command("funnel"), *strips.COMMANDS, *panels.COMMANDS])
def funnel() -> None:
    """The Superhero Funnel: an entrance exam, Panel by Panel.

    Start an exam, and let each player draw heroes. For each trial: strip, roll, take, page, end, award. Then finish.

    \b
    Example:
      campaign funnel start --pass-mark 15
      campaign funnel draw Ann
    """


@funnel.command("show")
@view
def show_exam(at: str | None, timeline: str | None, format: str) -> None:
    """The heroes, and any open Strip.

    \b
    Example:
      campaign funnel show
    """
    exam = campaign().funnel.show(at=at, timeline=timeline)
    show(format, exam, as_table(exam.heroes, Candidate), page(exam))


@funnel.command()
@click.argument("title", default="Entrance Exam")
@click.option("--pass-mark", type=int, metavar="N", help="The Hero Points needed. It can wait until the finish.")
@click.option("--table", metavar="NAME", default="hero", help="The table that heroes come from. Default: hero.")
@timeline_option
def start(title: str, **options: Any) -> None:
    """Start an exam.

    \b
    Example:
      campaign funnel start "Spring Intake" --pass-mark 15
    """
    say_move(campaign().funnel.start(title, **options))


@funnel.command()
@click.argument("player")
@click.option("--count", type=int, metavar="N", help="Default: the house rule heroes_per_draw.")
@dice_options
def draw(player: str, **options: Any) -> None:
    """Draw heroes for a player, and roll their abilities.

    Real dice are six faces a hero: its number in the table, then SHOW, TEAM, WILL, TECH and EXAM.

    \b
    Example:
      campaign funnel draw Bob --faces 11,2,6,1,4,3
      campaign funnel draw Ann --count 2
    """
    say_move(campaign().funnel.draw(player, **options))


@funnel.command()
@click.argument("player")
@click.argument("hero")
@click.option("--power", metavar="TEXT", default="", help="Default: the table's, for a hero who is in it.")
@dice_options
def enrol(player: str, hero: str, **options: Any) -> None:
    """Enrol a chosen or made-up hero, and roll the abilities.

    Real dice are five faces: SHOW, TEAM, WILL, TECH and EXAM.

    \b
    Example:
      campaign funnel enrol Ann Bloodhound --faces 2,3,4,5,1
      campaign funnel enrol Bob "Captain Static" --power "clings to anything"
    """
    say_move(campaign().funnel.enrol(player, hero, **options))


@funnel.command(context_settings=SIGNED)
@_HEROES
@click.argument("points", type=int)
@click.option("--bonus", is_flag=True, help="On top of what the Strip is worth.")
@optional_reason
@timeline_option
def award(heroes: tuple[str, ...], points: int, **options: Any) -> None:
    """Award Hero Points to each of some heroes, or a player's.

    \b
    Example:
      campaign funnel award Bloodhound Mint 3
      campaign funnel award Bloodhound 3 --bonus --reason "Hostages first"
    """
    say_move(campaign().funnel.award(heroes, points, **options))


@funnel.command(context_settings=SIGNED)
@_HEROES
@click.argument("points", type=int)
@reason_option
@timeline_option
def penalty(heroes: tuple[str, ...], points: int, **options: Any) -> None:
    """Take Hero Points away. At 0 or below a hero is eliminated.

    \b
    Example:
      campaign funnel penalty Bloodhound 3 --reason "Landed on a trap"
    """
    say_move(campaign().funnel.penalty(heroes, points, **options))


@funnel.command()
@_HEROES
@reason_option
@timeline_option
def eliminate(heroes: tuple[str, ...], **options: Any) -> None:
    """Put out heroes who are defeated, or fail a trial outright.

    \b
    Example:
      campaign funnel eliminate Mint --reason "Fled the bank"
    """
    say_move(campaign().funnel.eliminate(*heroes, **options))


@funnel.command()
@click.option("--pass-mark", type=int, metavar="N", help="Default: the one set at the start.")
@timeline_option
def finish(**options: Any) -> None:
    """Finish the exam, and say who passes.

    \b
    Example:
      campaign funnel finish --pass-mark 12
    """
    say_move(campaign().funnel.finish(**options))
