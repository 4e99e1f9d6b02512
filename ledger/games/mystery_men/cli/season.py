"""`campaign season`: starting, ending and listing seasons."""

from collections.abc import Iterator, Sequence

import click

from ledger.cli.options import campaign, timeline_option, view
from ledger.cli.output import note, say, say_events, show
from ledger.games.mystery_men.cli.standings import say_awards, winners_table
from ledger.games.mystery_men.seasons import SeasonReport
from ledger.publish.document import Block, Heading, Table
from projections.log import LogEntry


@click.group()
def season() -> None:
    """Start, end and list seasons.

    \b
    Example:
      campaign season start --reset
    """


@season.command()
@click.option("--reset", is_flag=True, help="Zero Fame, Fortune, Luck and the award tallies.")
@click.option("--number", type=int, metavar="N", help="The season's number. Default: the next.")
@timeline_option
def start(reset: bool, number: int | None, timeline: str | None) -> None:
    """Begin a season at the open issue.

    A season that is under way ends first, and its winners are kept.

    \b
    Example:
      campaign season start --reset
    """
    _say_change(campaign().season.start(reset=reset, number=number, timeline=timeline), timeline)


@season.command()
@timeline_option
def end(timeline: str | None) -> None:
    """End the season now, and give its awards.

    The open issue is the first of the next season.

    \b
    Example:
      campaign season end
    """
    _say_change(campaign().season.end(timeline=timeline), timeline)
    note("The standings carry on. To zero them: campaign season start --reset")


def _say_change(events: Sequence[LogEntry], timeline: str | None) -> None:
    say_events(each for each in events if each.kind not in ("clout-changed", "tallies-cleared"))
    *past, running = campaign().season.list(timeline=timeline)
    say(f"It will end with issue {running.last_issue}.")
    if any(each.kind == "season-ended" for each in events):
        say(f"\nThe awards of season {past[-1].season}:\n")
        say_awards(past[-1].awards)


@season.command("list")
@view
def list_seasons(at: str | None, timeline: str | None, format: str) -> None:
    """Every season, with its winners.

    \b
    Example:
      campaign season list
    """
    reports = campaign().season.list(at=at, timeline=timeline)
    rows = [
        [each.season, each.status, each.first_issue, each.last_issue, won.award, "; ".join(won.winners), won.basis]
        for each in reports
        for won in each.awards
    ]
    table = Table(["season", "status", "first_issue", "last_issue", "award", "winners", "basis"], rows)
    show(format, reports, table, _page(reports))


def _page(reports: Sequence[SeasonReport]) -> Iterator[Block]:
    for report in reports:
        yield Heading(f"Season {report.season}", 2)
        if report.status == "running":
            yield f"Running, from issue {report.first_issue} to issue {report.last_issue}. See campaign awards."
            continue
        if report.status == "carried over":
            yield "Carried over."
        elif report.first_issue == report.last_issue:
            yield f"Issue {report.last_issue}."
        else:
            yield f"Issues {report.first_issue} to {report.last_issue}."
        yield Table(["Award", "Winners", "Basis"], winners_table(report.awards).rows)
