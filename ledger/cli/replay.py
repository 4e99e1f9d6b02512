"""`what-if`, `diff` and `timelines`"""

import re
from collections.abc import Iterator, Sequence
from typing import BinaryIO

import click

from events.errors import LedgerError
from ledger.campaign.replays import Branch
from ledger.cli.asking import dry_run_option
from ledger.cli.diff_page import show_diff
from ledger.cli.options import at_option, campaign, format_option, source, sources, view
from ledger.cli.output import as_table, note, say, say_json, show, warn
from ledger.dice.notation import read_faces


@click.command("what-if")
@click.argument("name")
@click.option(
    "--from", "start", metavar="POINT|DECISION", help="Where to fork. Default: just before the earliest edit."
)
@click.option("--orders", metavar="FILE", multiple=True, help="Orders for the issue that the file names.")
@click.option("--announce", metavar="ISSUE=FILE", multiple=True, help="Other missions and projects for an issue.")
@click.option("--roll", "rolls", metavar="ADDRESS=6,5", multiple=True, help="Force a roll's faces.")
@click.option("--reroll", "rerolls", metavar="PREFIX", multiple=True, help="New dice for a fight, or a whole issue.")
@click.option("--drop", metavar="DECISION", multiple=True, help="Leave a decision out.")
@click.option("--rule", "rules", metavar="KEY=VALUE", multiple=True, help="Another house rule, from the fork on.")
@click.option("--stop", is_flag=True, help="Fork without replaying, to edit the past with --timeline NAME.")
@click.option("--resume", is_flag=True, help="Replay the rest onto a stopped timeline.")
@click.option("--keep", metavar="DECISION", multiple=True, help="With --resume: no edit by hand replaces this one.")
@click.option("--timeline", metavar="NAME", help="The timeline to fork. Default: canon.")
@dry_run_option
@format_option()
def what_if(
    name: str,
    start: str | None,
    orders: tuple[str, ...],
    announce: tuple[str, ...],
    rolls: tuple[str, ...],
    rerolls: tuple[str, ...],
    drop: tuple[str, ...],
    rules: tuple[str, ...],
    stop: bool,
    resume: bool,
    keep: tuple[str, ...],
    timeline: str | None,
    dry_run: bool,
    format: str,
) -> None:
    """Change the past on a new timeline, and see what follows.

    It never changes canon. Every die that is not forced keeps its face. On a player's export it needs no key,
    and stores nothing.

    A DECISION is a position, a name from campaign decisions, or words that fit only one.

    \b
    Example:
      campaign what-if lucky --roll 1/focus/forklift=6
      campaign what-if day-off --drop "Night Shift orders, issue 1"
      campaign what-if no-dodging --rule foes_save=false
    """
    if len(forced := dict(map(_forced, rolls))) < len(rolls):
        raise LedgerError("a roll is forced twice", "give each address once")
    if len(announced := dict(map(_announced, announce))) < len(announce):
        raise LedgerError("an issue is announced twice", "give each issue once")
    made = campaign().what_if(
        name,
        from_=start,
        orders=sources(orders),
        announce=announced,
        rolls=forced,
        rerolls=rerolls,
        drop=drop,
        rules=rules,
        stop=stop,
        resume=resume,
        keep=keep,
        timeline=timeline,
        dry_run=dry_run,
    )
    forked = f"{made.timeline} forks from {made.source} after position {made.fork_position}."
    if made.diff is not None:
        why = "a dry run" if dry_run else "an export"
        note(f"{forked}\n" if made.stored else f"{forked} This is {why}, so it is not stored.\n")
        show_diff(format, made.diff, made.source, made.timeline)
        warn(made.warnings)
    elif format == "json":
        say_json(made)
    else:
        say(f"{forked} Edit it with --timeline {made.timeline}, then: campaign what-if {made.timeline} --resume")


def _announced(written: str) -> tuple[int, str | BinaryIO]:
    if not (parts := re.fullmatch(r"\s*(?:issue[\s:]*)?([0-9]{1,9})\s*=\s*(.+)", written, re.IGNORECASE)):
        raise LedgerError(
            f'--announce "{written:.200}" needs an issue and a file', "write ISSUE=FILE, as in 2=issue-2.toml"
        )
    return int(parts[1]), source(parts[2])


def _forced(written: str) -> tuple[str, tuple[int, ...]]:
    address, equals, faces = written.partition("=")
    if not equals:
        raise LedgerError(f'--roll "{written:.200}" gives no faces', "write ADDRESS=FACES, as in 3/focus/forklift=6")
    return address, read_faces(faces)


@click.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@at_option
@format_option()
def diff(first: str, second: str, at: str | None, format: str) -> None:
    """What differs between two timelines.

    \b
    Example:
      campaign diff canon lucky
    """
    show_diff(format, campaign().diff(first, second, at=at), first, second)


@click.command()
@view
def timelines(at: str | None, timeline: str | None, format: str) -> None:
    """The tree of timelines.

    --timeline keeps only its ancestors and descendants, and --at only what had forked by then.

    \b
    Example:
      campaign timelines
    """
    branches = campaign().timelines(at=at, timeline=timeline)
    if format == "table":
        say("\n".join(_tree(branches)))
    else:
        show(format, branches, as_table(branches, Branch))


def _tree(branches: Sequence[Branch]) -> Iterator[str]:
    children: dict[str | None, list[Branch]] = {}
    for branch in branches:
        children.setdefault(branch.parent, []).append(branch)
    # Not recursive, since each undo is one level deeper.
    waiting = [(branches[0], "", "")]
    while waiting:
        branch, lead, indent = waiting.pop()
        forked = f", forked after position {branch.fork_position}" if branch.parent else ""
        yield f"{lead}{branch.name} ({branch.status}{forked})"
        for place, child in enumerate(reversed(children.get(branch.name, []))):
            waiting.append((child, indent + ("|-- " if place else "`-- "), indent + ("|   " if place else "    ")))
