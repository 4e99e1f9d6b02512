"""`in-force`: the commands for sheets, and the views."""

import click

from events.in_force.sheets import CHARACTERISTICS
from ledger.cli.moves import say_move
from ledger.cli.options import at_option, campaign, reason_option, source, sources, timeline_option, view
from ledger.cli.output import as_table, say, show
from ledger.games.in_force.commands.sheets import ToHit
from ledger.games.in_force.pages import page, sheet_page
from ledger.publish.document import Block, Table
from projections.in_force.views import CharacterSheet
from projections.log import LogEntry

_NUMBERS = ("level", "pages", "vitality", "full_vitality", "size")


def _row(sheet: CharacterSheet) -> list[object]:
    numbers = *(getattr(sheet, each) for each in _NUMBERS), *(each.score for each in sheet.characteristics.values())
    return [sheet.character, sheet.player or "", *numbers, str(sheet.retired).lower()]


@click.command("show")
@view
def show_characters(at: str | None, timeline: str | None, format: str) -> None:
    """Every character, at a glance.

    \b
    Example:
      campaign in-force show
    """
    shown = campaign().in_force.show(at=at, timeline=timeline)
    rows = [_row(each) for each in shown.characters]
    blocks: list[Block] = list(page(shown)) if rows else ["Nobody has an In Force sheet at this point."]
    show(format, shown, Table(["character", "player", *_NUMBERS, *CHARACTERISTICS, "retired"], rows), blocks)


@click.command()
@click.argument("name")
@view
def sheet(name: str, at: str | None, timeline: str | None, format: str) -> None:
    """A character's sheet and chronicle, to send to the player. As CSV, the chronicle alone.

    \b
    Example:
      campaign in-force sheet Kelp
    """
    player = campaign().in_force.sheet(name, at=at, timeline=timeline)
    show(format, player, as_table(player.chronicle, LogEntry), sheet_page(player))


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@timeline_option
def add(files: tuple[str, ...], timeline: str | None) -> None:
    """Add characters. See campaign template in-force.

    \b
    Example:
      campaign in-force add kelp.toml
    """
    say_move(campaign().in_force.add(*sources(files), timeline=timeline))


@click.command()
@click.argument("name")
@at_option
@timeline_option
def template(name: str, at: str | None, timeline: str | None) -> None:
    """Print a sheet as it stands, as a file to edit.

    \b
    Example:
      campaign in-force template Kelp > kelp.toml
    """
    say(campaign().in_force.template(name, at=at, timeline=timeline).rstrip("\n"))


@click.command()
@click.argument("name")
@click.argument("file")
@reason_option
@timeline_option
def edit(name: str, file: str, reason: str, timeline: str | None) -> None:
    """Make a sheet what a file says. Start from campaign in-force template.

    It can change anything, the name and the pages too, and no cap on training applies.

    \b
    Example:
      campaign in-force edit Kelp kelp.toml --reason "I misread the paper sheet"
    """
    say_move(campaign().in_force.edit(name, source(file), reason=reason, timeline=timeline))


@click.command()
@click.argument("name")
@timeline_option
def retire(name: str, timeline: str | None) -> None:
    """Take a character out of play. The sheet and its chronicle stay.

    \b
    Example:
      campaign in-force retire Kelp
    """
    say_move(campaign().in_force.retire(name, timeline=timeline))


@click.command()
@click.argument("name")
@timeline_option
def restore(name: str, timeline: str | None) -> None:
    """Bring a retired character back, with the same sheet.

    \b
    Example:
      campaign in-force restore Kelp
    """
    say_move(campaign().in_force.restore(name, timeline=timeline))


@click.command()
@click.argument("name")
@click.argument("invention")
@click.argument("to")
@timeline_option
def give(name: str, invention: str, to: str, timeline: str | None) -> None:
    """Give an invention to another character.

    \b
    Example:
      campaign in-force give Kelp "Dry Suit" Static
    """
    say_move(campaign().in_force.give(name, invention, to, timeline=timeline))


@click.command("to-hit")
@click.argument("attacker")
@click.argument("defender")
@view
def to_hit(attacker: str, defender: str, at: str | None, timeline: str | None, format: str) -> None:
    """The level modifier to hit. Each side is a character, or a foe's level.

    \b
    Example:
      campaign in-force to-hit Kelp 3
    """
    hit = campaign().in_force.to_hit(attacker, defender, at=at, timeline=timeline)
    first = f"{hit.attacker or 'A foe'} (level {hit.attacker_level})"
    second = f"{hit.defender or 'a foe'} (level {hit.defender_level})"
    said = f"{first} is {hit.modifier:+} to hit {second}, and {-hit.modifier:+} to be hit, after defenses."
    show(format, hit, as_table([hit], ToHit), [said])


COMMANDS = (show_characters, sheet, add, template, edit, retire, restore, give, to_hit)
