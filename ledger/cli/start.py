"""`demo`, `new` and `template`"""

import shlex
import shutil
import sys
from pathlib import Path

import click

from events.games import ALWAYS_IN_PLAY, GAMES, command_of
from ledger.cli.options import campaign, files, source
from ledger.cli.output import note, say
from ledger.files.blanks import blank, template_kinds
from ledger.store.locations import is_url


@click.command()
@click.argument("folder", metavar="DIR")
@click.option(
    "--game", type=click.Choice(list(map(command_of, GAMES)), case_sensitive=False), default=command_of(ALWAYS_IN_PLAY)
)
def demo(folder: str, game: str) -> None:
    """Play an example into DIR/campaign.db.

    Its bulletins, and any input files, are left in DIR too. It replaces an earlier demo there, and nothing else.

    \b
    Example:
      campaign demo demo
    """
    from ledger.demo.games import demo_of

    example = demo_of(game.replace("-", "_"))
    path, program = example.play(folder, say), click.get_current_context().find_root().command
    for ending in example.endings:
        say()
        program.main([f"--ledger={path}", *ending.split()], "campaign", standalone_mode=False, obj=files().started)
    say(f"\nIts {'input files and ' if (path.parent / 'input').exists() else ''}bulletins are in {path.parent}. Try:\n")
    for suggestion in example.suggestions:
        say(f"  {_program()} --ledger {shlex.quote(str(path))} {suggestion}")


def _program() -> str:
    """This program's name as the user would have to type it: `make demo` runs one that is not on the PATH."""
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

    named, rules_file = files(), None if rules is None else source(rules)
    with Campaign.new(
        title, named.ledger, key=named.key, rules=rules_file, zone=zone, first_issue=first_issue, secret=secret
    ) as made:
        key = f"its key, {made.key_path}" if is_url(named.ledger) else "its key"
        say(f"Created {named.shown} and {key}. Issue {first_issue} is open.")
    note("Keep the key private, and back it up. Next: campaign template team")


@click.command()
@click.argument("kind", type=click.Choice(template_kinds(), case_sensitive=False))
@click.option("--team", metavar="NAME", help="That team's own sheet, or its orders for the open issue.")
@click.option("--all", "all_teams", is_flag=True, help="Every team as it stands, in one spreadsheet.")
@click.option("--format", type=click.Choice(["toml", "csv"], case_sensitive=False), help="A team file can be csv.")
def template(kind: str, team: str | None, all_teams: bool, format: str | None) -> None:
    """Print a commented file to fill in.

    \b
    Example:
      campaign template team > night-shift.toml
    """
    format = format or ("csv" if all_teams else "toml")
    if team is None and not all_teams:
        say(blank(kind, format).rstrip("\n"))
    else:
        say(campaign().template(kind, team=team, all_teams=all_teams, format=format).rstrip("\n"))
