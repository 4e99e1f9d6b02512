"""`demo`, `new` and `template`"""

import shlex
import shutil
import sys
from pathlib import Path

import click

from ledger.cli.options import campaign, files, source
from ledger.cli.output import note, say
from ledger.cli.views import say_awards, say_standings
from ledger.files.blanks import FILES, blank
from ledger.publish.document import as_text
from ledger.publish.story_pages import table_page


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--game", type=click.Choice(["mystery-men", "story-points"], case_sensitive=False), default="mystery-men")
def demo(folder: str, game: str) -> None:
    """Play an example into DIR/campaign.db.

    Its bulletins, and any input files, are left in DIR too. It replaces an earlier demo there, and nothing else.

    \b
    Example:
      campaign demo demo
    """
    from ledger import Campaign
    from ledger.demo import incidents, season, story_points

    is_season = game == "mystery-men"
    path = (season if is_season else story_points).play_demo(folder, say)
    with Campaign.open(path) as played:
        say()
        if is_season:
            say_standings(played.standings())
            say()
            say_awards(played.awards())
        else:
            say(as_text(table_page(played.story_points.show())))
    say(f"\nIts {'input files and bulletins are' if is_season else 'bulletin is'} in {path.parent}. Try:\n")
    for suggestion in (incidents if is_season else story_points).SUGGESTIONS:
        say(f"  {_program()} --ledger {shlex.quote(str(path))} {suggestion}")


def _program() -> str:
    """As the user would have to type it: `make demo` runs one that is not on the PATH."""
    own = Path(sys.argv[0])
    if own.name != "campaign" or shutil.which("campaign"):
        return "campaign"
    return shlex.quote(str(own.relative_to(Path.cwd()) if own.is_relative_to(Path.cwd()) else own))


@click.command()
@click.argument("title")
@click.option("--rules", metavar="FILE", help="House rules; see campaign template rules.")
@click.option("--zone", default="UTC", help="The time zone of deadlines, such as Europe/London. Default: UTC.")
@click.option("--first-issue", type=int, default=1, metavar="N", help="For a campaign begun on paper.")
@click.option("--secret", metavar="TEXT", help="Makes the dice repeatable, and so foreseeable. For tests.")
def new(title: str, rules: str | None, zone: str, first_issue: int, secret: str | None) -> None:
    """Create a ledger and its key, and open the first issue.

    \b
    Example:
      campaign new "Champion City" --zone America/New_York
    """
    from ledger import Campaign

    ledger, key = files()
    rules_file = None if rules is None else source(rules)
    with Campaign.new(title, ledger, key=key, rules=rules_file, zone=zone, first_issue=first_issue, secret=secret):
        say(f"Created {ledger} and its key. Issue {first_issue} is open.")
    note("Keep the key private, and back it up. Next: campaign template team")


@click.command()
@click.argument("kind", type=click.Choice(list(FILES), case_sensitive=False))
@click.option("--team", metavar="NAME", help="That team's own sheet, or its orders for the open issue.")
def template(kind: str, team: str | None) -> None:
    """Print a commented file to fill in.

    \b
    Example:
      campaign template team > night-shift.toml
    """
    say((blank(kind) if team is None else campaign().template(kind, team=team)).rstrip("\n"))
