"""`story-points`: the roster, awards and penalties. The other files of this folder have its other commands."""

from typing import Any

import click

from events.story_points.holders import Color
from ledger.cli.options import Command, campaign, reason_option, timeline_option, view
from ledger.cli.output import as_table, show
from ledger.cli.play import play_command
from ledger.games.story_points.cli import changes, colors, panels, scenes
from ledger.games.story_points.cli.options import COLOR, POINTS, say_move, specialties_in, specialty_options
from ledger.games.story_points.pages import page
from ledger.publish.document import Block, Bullets
from projections.story_points.views import Pool
from projections.words import listed


@click.group(
    "story-points",
    commands=[play_command("story_points"), *changes.COMMANDS, *panels.COMMANDS, *colors.COMMANDS, *scenes.COMMANDS],
)
def story_points() -> None:
    """Four-Color Heroes: spend, bid and fight with story points.

    \b
    Example:
      campaign story-points show
    """


def _sheet_options(command: Command) -> Command:
    for option in (
        click.option("--cast", metavar="NAME", multiple=True, help="One of the Supporting Cast. Repeat it for all."),
        click.option("--power", "powers", metavar="TEXT", multiple=True, help="One of the Powers. Repeat it for all."),
        specialty_options,
        click.option("--pool", type=POINTS, metavar="N", help="What it refreshes to."),
    ):
        command = option(command)
    return command


def _specialties(ratings: dict[str, int]) -> str:
    return ", ".join(f"{name.title()} {rating}" for name, rating in ratings.items())


def _sheet(pool: Pool) -> str:
    lists = {"Powers": pool.powers, "stunts done": pool.stunts, "Supporting Cast": pool.cast}
    parts = [_specialties(pool.specialties), *(f"{what}: {listed(items)}" for what, items in lists.items() if items)]
    return "; ".join(filter(None, parts))


@story_points.command("show")
@view
def show_table(at: str | None, timeline: str | None, format: str) -> None:
    """The pools, and any open proposal, auction or conflict.

    \b
    Example:
      campaign story-points show --at issue:1
    """
    table = campaign().story_points.show(at=at, timeline=timeline)
    sheets = Bullets([f"{pool.holder}: {_sheet(pool)}" for pool in table.pools if _sheet(pool)])
    blocks: list[Block] = [*page(table), sheets] if table.pools else ["Nobody holds story points at this point."]
    show(
        format,
        table,
        as_table(table.pools, Pool, specialties=_specialties, powers="; ".join, stunts="; ".join, cast="; ".join),
        blocks,
    )


@story_points.command()
@click.argument("name")
@click.option("--role", type=click.Choice(["hero", "villain", "goons"], case_sensitive=False), default="hero")
@_sheet_options
@click.option("--support", type=POINTS, default=0, metavar="N", help="Fanboy Support.")
@click.option("--nickname", metavar="TEXT", default="", help="An Icon needs one.")
@timeline_option
def add(name: str, **options: Any) -> None:
    """Add a hero, a villain or a goon squad. The Narrator's pool comes with the first.

    \b
    Example:
      campaign story-points add Sunbeam --gestalt 7 --writer 4
    """
    ratings = specialties_in(options)
    say_move(campaign().story_points.add(name, specialties=ratings, **options))


@story_points.command()
@click.argument("name")
@_sheet_options
@click.option("--nickname", metavar="TEXT", help="An Icon needs one.")
@timeline_option
def edit(name: str, powers: tuple[str, ...], cast: tuple[str, ...], **options: Any) -> None:
    """Change a holder's Specialties, pool, nickname, Powers or Supporting Cast.

    A list that is given replaces the old one, and "" empties it.

    \b
    Example:
      campaign story-points edit Forklift --nickname "The Fearless Forklift"
    """
    ratings = specialties_in(options)
    say_move(
        campaign().story_points.edit(name, specialties=ratings, powers=powers or None, cast=cast or None, **options)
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
@click.argument("points", type=POINTS, default=0)
@click.option("--support", type=POINTS, default=0, metavar="N", help="Fanboy Support too, or instead.")
@COLOR
@reason_option
@timeline_option
def penalize(name: str, points: int, **options: Any) -> None:
    """Take story points away.

    \b
    Example:
      campaign story-points penalize Forklift 2 --reason "Left the crowd in danger"
    """
    say_move(campaign().story_points.penalize(name, points, **options))


@story_points.command()
@click.argument("name")
@click.argument("new_name")
@timeline_option
def rename(name: str, new_name: str, timeline: str | None) -> None:
    """Rename a holder. The old name goes on working.

    \b
    Example:
      campaign story-points rename Narrator "The Editor"
    """
    say_move(campaign().story_points.rename(name, new_name, timeline=timeline))


@story_points.command()
@click.argument("name")
@reason_option
@timeline_option
def retire(name: str, reason: str, timeline: str | None) -> None:
    """Take a holder off the roster. The add command brings them back.

    \b
    Example:
      campaign story-points retire Forklift --reason "Moved away"
    """
    say_move(campaign().story_points.retire(name, reason=reason, timeline=timeline))
