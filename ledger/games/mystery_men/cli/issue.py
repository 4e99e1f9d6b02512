"""`campaign issue`: drafting, announcing, showing and resolving an issue."""

from collections.abc import Iterator

import click

from ledger.cli.options import campaign, source, timeline_option, view
from ledger.cli.output import as_table, say, show, warn
from ledger.games.mystery_men.cli.resolving import lock, resolve
from ledger.games.mystery_men.drafts.fitting import GRADES
from ledger.publish.document import Block, Bullets, Heading, Verbatim, as_text, section
from projections.clock import in_words
from projections.mystery_men.profiles import Headline, IssueNotice


@click.group()
def issue() -> None:
    """Draft, announce, show and resolve the open issue.

    \b
    Example:
      campaign issue resolve
    """


def _page(notice: IssueNotice) -> Iterator[Block]:
    # This brings in the whole bulletin, which issue resolve does not need.
    from ledger.games.mystery_men.pages.season import headlines

    title = ""
    if notice.title is None:
        title = " (not announced yet)"
    elif notice.title:
        title = f": {notice.title}"
    yield Heading(f"Issue {notice.issue}{title}", 1)
    yield headlines(notice)
    yield f"Orders are due by {in_words(notice.due)}."
    yield Verbatim(f"Dice commitment:\n{notice.commitment}")


@issue.command()
@click.option("--missions", type=int, default=3, metavar="N", help="How many, not counting rescues. Default: 3.")
@click.option("--difficulty", type=click.Choice(list(GRADES), case_sensitive=False), help="Default: a mix.")
@click.option("--seed", metavar="TEXT", help="Makes the draft repeatable. It has no bearing on the real dice.")
@timeline_option
def draft(missions: int, difficulty: str | None, seed: str | None, timeline: str | None) -> None:
    """Print a ready issue file, fitted to the teams.

    It brings back villains who got away, and has a rescue for every captive. It records nothing.

    \b
    Example:
      campaign issue draft > issue-1.toml
    """
    drafted = campaign().issue.draft(missions=missions, difficulty=difficulty, seed=seed, timeline=timeline)
    say(drafted.text.rstrip("\n"))


@issue.command()
@click.argument("file")
@timeline_option
def announce(file: str, timeline: str | None) -> None:
    """Set the open issue's title, deadline, missions and projects.

    Announcing again replaces it, and lists the orders affected.

    \b
    Example:
      campaign issue announce issue-1.toml
    """
    announced = campaign().issue.announce(source(file), timeline=timeline)
    say(as_text([*_page(announced.notice), *section("Orders affected", [Bullets(announced.affected)])]))
    warn(announced.warnings)


@issue.command("show")
@click.option("--foes", is_flag=True, help="With the missions' hidden foes.")
@view
def show_issue(foes: bool, at: str | None, timeline: str | None, format: str) -> None:
    """The open issue's headlines, deadline and dice commitment.

    \b
    Example:
      campaign issue show --foes
    """
    notice = campaign().issue.show(foes=foes, at=at, timeline=timeline)
    table = as_table([*notice.missions, *notice.projects], Headline, progress=_amounts, cost=_amounts)
    show(format, notice, table, _page(notice))


def _amounts(amounts: dict[str, int]) -> str:
    return "; ".join(f"{name} {amount}" for name, amount in amounts.items())


issue.add_command(lock)
issue.add_command(resolve)
