"""`campaign odds`: the odds of a roll, a duel, a mission or an issue."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from pathlib import Path

import click

from ledger.cli.options import campaign, files, format_option, source, timeline_option, view
from ledger.cli.output import as_table, note, progress_bar, show, warn
from ledger.games.mystery_men.commands.odds import Odds, duel_by_default_rules
from ledger.games.mystery_men.odds.results import DuelOdds, IssueOdds, MissionOdds, PartyOdds
from ledger.odds.results import Chance, DiceOdds
from ledger.publish.document import Block, Bullets, Table, section
from projections.mystery_men.measures import CHANCES
from projections.words import listed
from replays.sampling import Estimate

_LONGEST_FRACTION = 60


@click.group()
def odds() -> None:
    """Work out chances. It records nothing.

    \b
    Example:
      campaign odds duel 2/5 5/2
    """


def _exactly(chance: Fraction) -> str:
    return str(chance) if len(str(chance)) <= _LONGEST_FRACTION else "see --format json"


@odds.command()
@click.argument("expression", metavar="EXPR")
@format_option()
def dice(expression: str, format: str) -> None:
    """The exact odds of each total.

    \b
    Example:
      campaign odds dice 4d6kh3
    """
    found = Odds.dice(expression)
    show(format, found, as_table(found.totals, Chance), _dice_page(found))


def _dice_page(found: DiceOdds) -> Iterator[Block]:
    rows = [
        [c.total, f"{float(c.probability):.2%}", f"{float(c.at_least):.2%}", _exactly(c.probability)]
        for c in found.totals
    ]
    yield Table(["Total", "Chance", "At least", "Exactly"], rows)
    if found.meaning:
        yield found.meaning
    yield f"The mean of {found.dice} is {found.mean:g}."
    if found.depth:
        yield (
            f"These count up to {found.depth} extra dice in each exploding pool. The remainder, the chance of"
            f" more, is {float(found.remainder):.3g} ({_exactly(found.remainder)})."
        )


@odds.command()
@click.argument("first")
@click.argument("second")
@view
def duel(first: str, second: str, at: str | None, timeline: str | None, format: str) -> None:
    """The exact odds of two fighters, under the campaign's rules.

    Each is a hero, a foe of the open issue, or Power/Speed. Given as numbers, the first counts as a hero and
    the second as a foe.

    \b
    Example:
      campaign odds duel 2/5 5/2
      campaign odds duel Forklift 4/3
    """
    if files().is_default and not Path(files().ledger).exists() and at is None and timeline is None:
        found = duel_by_default_rules(first, second)
        note("There is no campaign here, so these are the default rules.")
    else:
        found = campaign().odds.duel(first, second, at=at, timeline=timeline)
    show(format, found, as_table([found], DuelOdds), _duel_page(found))


def _duel_page(found: DuelOdds) -> Iterator[Block]:
    chances = zip(found.fighters, (found.first, found.second), strict=True)
    yield Table(
        ["Fighter", "Wins", "Exactly"],
        [[name, f"{float(each):.9f}", _exactly(each)] for name, each in chances],
    )
    if found.called_off:
        yield (
            f"That is for a fight to the finish. The round limit calls off {found.called_off:.4%} of them, and"
            f" within it they win {found.first_within_limit:.4%} and {found.second_within_limit:.4%}."
        )


@odds.command()
@click.argument("file")
@click.option("--runs", type=int, default=400, metavar="N", help="How many times each party tries. Default: 400.")
@click.option("--seed", default="", metavar="TEXT", help="Takes another sample. It has no bearing on the real dice.")
@timeline_option
@format_option()
def mission(file: str, runs: int, seed: str, timeline: str | None, format: str) -> None:
    """Each team's chances in the missions of an issue file.

    Use it before you announce the file. It tries each team alone, and the two best together.

    \b
    Example:
      campaign odds mission issue-1.toml
    """
    with progress_bar("Playing") as progress:
        found = campaign().odds.mission(source(file), runs=runs, seed=seed, timeline=timeline, progress=progress)
    show(format, found, as_table(found.parties, PartyOdds), _mission_page(found))
    warn(found.warnings)


def _mission_page(found: MissionOdds) -> Iterator[Block]:
    for name, parties in groupby(found.parties, lambda party: party.mission):
        rows = [[listed(each.teams), f"{each.win:.0%}", f"{each.capture:.0%}", f"{each.fame:.1f}"] for each in parties]
        yield from section(name, [Table(["Party", "Wins", "Capture", "Mean Fame"], rows)])
    if not found.parties:
        yield "The file has no missions."
        return
    yield (
        f"Each party sent all its free heroes {found.runs:,} times, with nobody else there. A chance may be out by"
        f" {100 * found.margin:.0f} points. Capture is the chance of losing at least one hero. Mean Fame is for each"
        " team."
    )


@odds.command()
@click.argument("number", metavar="N", type=int)
@click.option("--runs", type=int, default=1_000, metavar="N", help="How many times to play it. Default: 1000.")
@click.option("--seed", metavar="TEXT", help="Makes the sample repeatable. It has no bearing on the real dice.")
@timeline_option
@format_option()
def issue(number: int, runs: int, seed: str | None, timeline: str | None, format: str) -> None:
    """Play an issue's orders under many other dice.

    For a resolved issue: how lucky was each team? For the open one: is a mission too hard for those sent?

    \b
    Example:
      campaign odds issue 1 --runs 200
    """
    with progress_bar("Playing") as progress:
        found = campaign().odds.issue(number, runs=runs, seed=seed, timeline=timeline, progress=progress)
    show(format, found, as_table(found.estimates, Estimate), _issue_page(found))


def _issue_page(found: IssueOdds) -> Iterator[Block]:
    yield f"Issue {found.issue}, played {found.runs:,} times. Margins are for 95% confidence."
    gains = [
        [each.subject, each.measure, f"{each.mean:.2f} ± {each.margin:.2f}"]
        + ([str(each.actual), f"{each.percentile:.0f}%"] if found.resolved else [])
        for each in found.estimates
        if each.measure not in CHANCES
    ]
    headings = ["Team", "Gains", "On average"] + (["Actual", "Beats"] if found.resolved else [])
    beats = "Beats is the share of runs that did worse, with half of those that did the same." if found.resolved else ""
    yield from section("Teams", [Table(headings, gains), beats])
    missions: dict[str, list[str]] = {}
    for each in (each for each in found.estimates if each.measure in CHANCES):
        happened = ", as happened" if each.actual else ""
        missions.setdefault(each.subject, []).append(f"{each.measure} {each.mean:.0%} ± {each.margin:.0%}{happened}")
    yield from section("Missions", [Bullets([f"{name}: {'; '.join(said)}" for name, said in missions.items()])])
    if not found.resolved and any(each.measure == "attempted" and not each.mean for each in found.estimates):
        yield "To try a mission before anyone is sent, use campaign odds mission FILE."
