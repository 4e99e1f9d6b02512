"""`story-points`: buying a change, and bidding for one."""

from functools import partial
from typing import Any

import click

from events.story_points.changes import CHANGE_TYPES, TIERS
from ledger.cli.asking import dry_run_option, yes_option
from ledger.cli.options import Command, campaign, reason_option, timeline_option
from ledger.games.story_points.cli.options import (
    COLOR,
    SOME_POINTS,
    open_shares,
    say_move,
    say_or_ask,
    specialties_in,
    specialty_options,
)

_TYPES = click.Choice(CHANGE_TYPES, case_sensitive=False)


def _change_options(command: Command) -> Command:
    for option in (
        timeline_option,
        specialty_options,
        click.option("--becomes", metavar="NAME", help="The new hero of a change of character, with the Specialties."),
        click.option("--power", metavar="TEXT", help="What a change of powers adds. A stunt done before costs less."),
        click.option("--hero", metavar="NAME", help="Whom a reboot restarts. Default: the whole title."),
        COLOR,
        click.option("--tier", type=click.Choice(TIERS, case_sensitive=False), help="Default: the type's usual one."),
        click.option("--by", metavar="NAME[=N]", multiple=True, required=True, help="Who pays. Repeat it to share."),
        click.argument("text"),
    ):
        command = option(command)
    return command


@click.command()
@click.option("--type", type=_TYPES, required=True)
@click.option("--agreed", is_flag=True, help="Everyone consents, so a change to the comic is free.")
@_change_options
def spend(text: str, by: tuple[str, ...], **options: Any) -> None:
    """Buy a change that nobody contests.

    \b
    Example:
      campaign story-points spend "Lifts the whole bridge" --by Forklift --type stunt
    """
    specialties = specialties_in(options)
    say_move(campaign().story_points.spend(text, by=open_shares(by), specialties=specialties, **options))


@click.command()
@click.option("--type", type=_TYPES)
@click.option("--what-if", metavar="NAME", help="A timeline to make canon. Its type and least price are worked out.")
@_change_options
def propose(text: str, by: tuple[str, ...], **options: Any) -> None:
    """Put a change to the table, for consent, auction or veto.

    \b
    Example:
      campaign story-points propose "We go to the Moon" --by Forklift --type storyline
    """
    specialties = specialties_in(options)
    say_move(campaign().story_points.propose(text, by=open_shares(by), specialties=specialties, **options))


@click.command()
@click.argument("names", nargs=-1, required=True)
@timeline_option
def consent(names: tuple[str, ...], timeline: str | None) -> None:
    """Record who agrees to the proposal.

    \b
    Example:
      campaign story-points consent "Moth Woman"
    """
    say_move(campaign().story_points.consent(*names, timeline=timeline))


@click.command()
@reason_option
@timeline_option
def veto(reason: str, timeline: str | None) -> None:
    """The Narrator refuses the proposal. Any bids are returned.

    \b
    Example:
      campaign story-points veto --reason "Not in this comic"
    """
    say_move(campaign().story_points.veto(reason=reason, timeline=timeline))


@click.command()
@click.argument("challengers", nargs=-1, required=True)
@timeline_option
def auction(challengers: tuple[str, ...], timeline: str | None) -> None:
    """Contest the proposal. Its proposer opens at the cost.

    \b
    Example:
      campaign story-points auction "Moth Woman"
    """
    say_move(campaign().story_points.auction(*challengers, timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("points", type=SOME_POINTS)
@timeline_option
def bid(name: str, points: int, timeline: str | None) -> None:
    """Raise one's own stake in the auction to POINTS.

    \b
    Example:
      campaign story-points bid "Moth Woman" 3
    """
    say_move(campaign().story_points.bid(name, points, timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("points", type=SOME_POINTS)
@click.option("--to", metavar="NAME", required=True, help="A bidder, or a member of a side.")
@timeline_option
def contribute(name: str, points: int, to: str, timeline: str | None) -> None:
    """Add points to another's bid, or join a side of the conflict.

    \b
    Example:
      campaign story-points contribute Narrator 1 --to Forklift
    """
    say_move(campaign().story_points.contribute(name, points, to=to, timeline=timeline))


@click.command("pass")
@click.argument("name")
@timeline_option
def pass_(name: str, timeline: str | None) -> None:
    """Drop out of the auction.

    \b
    Example:
      campaign story-points pass "Moth Woman"
    """
    say_move(campaign().story_points.pass_(name, timeline=timeline))


@click.command()
@click.option("--all-games", is_flag=True, help="A reboot of the title may restart the other games too.")
@dry_run_option
@yes_option
@timeline_option
def close(all_games: bool, dry_run: bool, yes: bool, timeline: str | None) -> None:
    """Settle the proposal: by auction, by consent, or at its price.

    If it changes history and is carried, this makes the retcon.

    \b
    Example:
      campaign story-points close
    """
    say_or_ask(partial(campaign().story_points.close, all_games=all_games, timeline=timeline), dry_run, yes)


COMMANDS = [spend, propose, consent, veto, auction, bid, contribute, pass_, close]
