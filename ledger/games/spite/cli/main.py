"""`spite`: fights. The commands that keep the fighters' sheets are in `fighters`."""

from typing import Any

import click

from events.errors import LedgerError
from ledger.cli.moves import names_in, optional_reason, say_move
from ledger.cli.options import campaign, dice_options, timeline_option, view
from ledger.cli.output import as_table, show
from ledger.cli.play import play_command
from ledger.games.spite.cli import fighters
from ledger.games.spite.pages import page
from ledger.transactions.inputs import number_of
from projections.spite.views import FighterRow


@click.group(commands=[play_command("spite"), *fighters.COMMANDS])
def spite() -> None:
    """Spite combat: opposed rolls, where even the loser can wound.

    \b
    Example:
      campaign spite add Wren --side Delvers --hp 7 --armour 1 --shield
      campaign spite add Goblin --count 2 --side Goblins --hp 3 --weapon small
      campaign spite start
      campaign spite round
    """


@spite.command("show")
@view
def show_field(at: str | None, timeline: str | None, format: str) -> None:
    """The fighters, the fight, and whose move is next.

    \b
    Example:
      campaign spite show --at issue:1
    """
    field = campaign().spite.show(at=at, timeline=timeline)
    show(format, field, as_table(field.fighters, FighterRow), [*page(field), f"Next: {field.next}"])


@spite.command()
@click.argument("sides", nargs=-1, metavar="[SIDE SIDE]")
@click.option("--title", metavar="TEXT", default="", help="The fight's name, for the bulletin.")
@timeline_option
def start(sides: tuple[str, ...], **options: Any) -> None:
    """Start a fight. Name its two sides if more than two are standing.

    \b
    Example:
      campaign spite start --title "The Toll Bridge"
    """
    say_move(campaign().spite.start(*sides, **options))


@spite.command()
@click.argument("name")
@click.argument("text")
@click.option("--no-attack", is_flag=True, help="It takes the place of this round's attack.")
@click.option("--flee", is_flag=True, help="The fighter runs or yields, and is out of this fight.")
@timeline_option
def act(name: str, text: str, no_attack: bool, **options: Any) -> None:
    """Record an action other than an attack, before the round is rolled.

    \b
    Example:
      campaign spite act Wren "Kicks over the brazier"
      campaign spite act Bram "Picks the lock" --no-attack
    """
    say_move(campaign().spite.act(name, text, attack=not no_attack, **options))


@spite.command("round")
@click.option(
    "--pair",
    "pairs",
    nargs=2,
    multiple=True,
    metavar="NAMES NAMES",
    help="One opposed roll. Commas join allies, and a side's name means the rest of it. The unpaired sit out.",
)
@dice_options
def roll_round(pairs: tuple[tuple[str, str], ...], **options: Any) -> None:
    """Roll a round, side against side or in pairs. The damage lands evenly.

    Type faces in the order of spite show, or of the pairs, leaving out those who do not attack.

    \b
    Example:
      campaign spite round --faces 6,2,4,1
      campaign spite round --pair Wren goblin1 --pair Bram goblin2
    """
    say_move(campaign().spite.round(pairs=[(names_in(ours), names_in(theirs)) for ours, theirs in pairs], **options))


@spite.command()
@click.argument("shares", nargs=-1, required=True, metavar="NAME[=N]...")
@timeline_option
def spread(shares: tuple[str, ...], timeline: str | None) -> None:
    """Spread the last round's damage your own way.

    Shares are before armour. Names with no number split the rest evenly, and those not named take nothing.

    \b
    Example:
      campaign spite spread Wren
      campaign spite spread Wren=1 Bram
    """
    parts = [share.partition("=") for share in names_in(*shares)]
    by_name = {
        name: number_of(share, f"{name.strip()}'s share", 0) if equals else None for name, equals, share in parts
    }
    if len(by_name) < len(parts):
        raise LedgerError("a fighter is named twice", "give each one share")
    say_move(campaign().spite.spread(by_name, timeline=timeline))


@spite.command()
@click.argument("name")
@timeline_option
def shield(name: str, timeline: str | None) -> None:
    """Destroy a shield, to cancel its bearer's damage in the last round.

    \b
    Example:
      campaign spite shield Wren
    """
    say_move(campaign().spite.shield(name, timeline=timeline))


@spite.command()
@optional_reason
@timeline_option
def end(**options: Any) -> None:
    """End the fight. If only one side is standing, it has won.

    \b
    Example:
      campaign spite end --reason "The goblins take a bribe"
    """
    say_move(campaign().spite.end(**options))
