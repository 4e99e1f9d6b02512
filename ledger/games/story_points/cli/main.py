"""`story-points`: holders and colours. Its other commands are in `changes` and `panels`."""

from typing import Any

import click

from events.story_points.holders import SPECIALTIES, Color, Role
from ledger.cli.options import Command, campaign, reason_option, timeline_option, view
from ledger.cli.output import as_table, show
from ledger.games.story_points.cli import changes, panels
from ledger.games.story_points.cli.options import COLOR, POINTS, SOME_POINTS, given, purse, say_move
from ledger.games.story_points.pages import page
from ledger.publish.document import Block, Bullets
from projections.story_points.views import Pool


@click.group("story-points", commands=[*changes.COMMANDS, *panels.COMMANDS])
def story_points() -> None:
    """Four-Color Heroes: spend, bid and fight with story points.

    \b
    Example:
      campaign story-points show
    """


def _sheet_options(command: Command) -> Command:
    for specialty in reversed(SPECIALTIES):
        command = click.option(f"--{specialty}", type=click.IntRange(0, 100), metavar="N")(command)
    return click.option("--pool", type=POINTS, metavar="N", help="What it refreshes to.")(command)


def _specialties(ratings: dict[str, int]) -> str:
    return ", ".join(f"{name.title()} {rating}" for name, rating in ratings.items())


@story_points.command("show")
@view
def show_table(at: str | None, timeline: str | None, format: str) -> None:
    """The pools, and any open proposal, auction or conflict.

    \b
    Example:
      campaign story-points show --at issue:1
    """
    table = campaign().story_points.show(at=at, timeline=timeline)
    sheets = Bullets([f"{pool.holder}: {_specialties(pool.specialties)}" for pool in table.pools if pool.specialties])
    blocks: list[Block] = [*page(table), sheets] if table.pools else ["Nobody holds story points at this point."]
    show(format, table, as_table(table.pools, Pool, specialties=_specialties), blocks)


@story_points.command()
@click.argument("name")
@click.option("--role", type=click.Choice(["hero", "villain", "goons"], case_sensitive=False), default="hero")
@_sheet_options
@click.option("--support", type=POINTS, default=0, metavar="N", help="Fanboy Support.")
@click.option("--nickname", metavar="TEXT", default="", help="An Icon needs one.")
@timeline_option
def add(
    name: str, role: Role, pool: int | None, support: int, nickname: str, timeline: str | None, **ratings: Any
) -> None:
    """Add a hero, a villain or a goon squad. The Narrator's pool comes with the first.

    \b
    Example:
      campaign story-points add Sunbeam --gestalt 7 --writer 4
    """
    say_move(
        campaign().story_points.add(
            name,
            role=role,
            specialties=given(ratings),
            pool=pool,
            support=support,
            nickname=nickname,
            timeline=timeline,
        )
    )


@story_points.command()
@click.argument("name")
@_sheet_options
@click.option("--nickname", metavar="TEXT", help="An Icon needs one.")
@timeline_option
def edit(name: str, pool: int | None, nickname: str | None, timeline: str | None, **ratings: Any) -> None:
    """Change a holder's Specialties, pool or nickname.

    \b
    Example:
      campaign story-points edit Forklift --nickname "The Fearless Forklift"
    """
    say_move(
        campaign().story_points.edit(name, specialties=given(ratings), pool=pool, nickname=nickname, timeline=timeline)
    )


@story_points.command()
@click.argument("name")
@click.argument("points", type=POINTS, default=0)
@click.option("--support", type=POINTS, default=0, metavar="N", help="Fanboy Support too, or instead.")
@COLOR
@reason_option
@timeline_option
def award(name: str, points: int, support: int, color: Color | None, reason: str, timeline: str | None) -> None:
    """Award story points.

    \b
    Example:
      campaign story-points award Forklift 2 --reason "A fine speech"
    """
    say_move(
        campaign().story_points.award(name, points, support=support, color=color, reason=reason, timeline=timeline)
    )


@story_points.command()
@click.argument("name")
@click.argument("colors", metavar="red=N,blue=N,...")
@timeline_option
def allocate(name: str, colors: str, timeline: str | None) -> None:
    """With four colours, divide a pool until the next refresh.

    \b
    Example:
      campaign story-points allocate Forklift red=10,blue=4,yellow=2,black=4
    """
    say_move(campaign().story_points.allocate(name, purse(colors), timeline=timeline))


@story_points.command()
@click.argument("name")
@click.argument("gives")
@click.argument("gets")
@timeline_option
def swap(name: str, gives: str, gets: str, timeline: str | None) -> None:
    """Swap colours: two for one with four, one white for two and back with five.

    \b
    Example:
      campaign story-points swap Forklift red=1,blue=1 black=1
    """
    say_move(campaign().story_points.swap(name, purse(gives), purse(gets), timeline=timeline))


@story_points.command()
@click.argument("name")
@click.argument("gives")
@click.argument("other")
@click.argument("gets")
@click.option("--tax", type=POINTS, default=1, metavar="N", help="What each pays. Default: 1.")
@timeline_option
def trade(name: str, gives: str, other: str, gets: str, tax: int, timeline: str | None) -> None:
    """With four colours, trade points one for one.

    \b
    Example:
      campaign story-points trade Forklift red=2 "Moth Woman" blue=2
    """
    say_move(campaign().story_points.trade(name, purse(gives), other, purse(gets), tax=tax, timeline=timeline))


@story_points.command()
@click.argument("name")
@click.argument("amount", type=SOME_POINTS)
@timeline_option
def support(name: str, amount: int, timeline: str | None) -> None:
    """Buy Fanboy Support, with Black where colours are used.

    \b
    Example:
      campaign story-points support Forklift 3
    """
    say_move(campaign().story_points.support(name, amount, timeline=timeline))


@story_points.command()
@click.argument("name")
@click.argument("amount", type=SOME_POINTS)
@COLOR
@timeline_option
def convert(name: str, amount: int, color: Color | None, timeline: str | None) -> None:
    """Turn Fanboy Support into story points, one for one.

    \b
    Example:
      campaign story-points convert Forklift 2
    """
    say_move(campaign().story_points.convert(name, amount, color=color, timeline=timeline))
