"""`six-siders`: a command for each move."""

from typing import Any

import click

from ledger.cli.moves import names_option, say_move
from ledger.cli.options import SIGNED, campaign, dice_options, reason_option, timeline_option, view
from ledger.cli.output import as_table, show
from ledger.cli.play import play_command
from ledger.games.six_siders.pages import page
from projections.six_siders.views import Seat, scores_in_words


@click.group("six-siders", commands=[play_command("six_siders")])
def six_siders() -> None:
    """Four-Color Six-Siders: bid for the front page, and fight.

    After start, each round goes: foes, bid and pass, feat, headline, danger. Or let play ask for each in turn.

    \b
    Example:
      campaign six-siders start Sunbeam "Tin Terrier" "Captain Custard"
      campaign six-siders foes
    """


@six_siders.command("show")
@view
def show_board(at: str | None, timeline: str | None, format: str) -> None:
    """The scores, the round so far, and whose move it is.

    \b
    Example:
      campaign six-siders show
    """
    board = campaign().six_siders.show(at=at, timeline=timeline)
    show(format, board, as_table(board.players, Seat), page(board))


@six_siders.command()
@click.argument("players", metavar="[NAME]...", nargs=-1)
@timeline_option
def start(players: tuple[str, ...], timeline: str | None) -> None:
    """Seat the players, clockwise. With no names, those of the last game.

    \b
    Example:
      campaign six-siders start Sunbeam "Tin Terrier" "Captain Custard"
    """
    say_move(campaign().six_siders.start(*players, timeline=timeline))


@six_siders.command()
@dice_options
def foes(**options: Any) -> None:
    """Begin a round: everyone rolls for a foe. Typed faces go in seat order.

    \b
    Example:
      campaign six-siders foes --faces 2,5,3
    """
    say_move(campaign().six_siders.foes(**options))


@six_siders.command(context_settings=SIGNED)
@click.argument("name")
@click.argument("tokens", type=int)
@timeline_option
def bid(name: str, tokens: int, timeline: str | None) -> None:
    """Bid Power Tokens for the media's attention. The opener may bid 0.

    \b
    Example:
      campaign six-siders bid Sunbeam 1
    """
    say_move(campaign().six_siders.bid(name, tokens, timeline=timeline))


@six_siders.command("pass")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@timeline_option
def pass_(names: tuple[str, ...], timeline: str | None) -> None:
    """Let the bid stand. Several players may pass, in turn.

    \b
    Example:
      campaign six-siders pass Custard Terrier
    """
    say_move(campaign().six_siders.pass_(*names, timeline=timeline))


@six_siders.command()
@dice_options
def feat(**options: Any) -> None:
    """The highest bidder attacks, and rolls for the feat.

    \b
    Example:
      campaign six-siders feat
    """
    say_move(campaign().six_siders.feat(**options))


@six_siders.command()
@click.argument("text")
@names_option("--clever", help="The other players who call it clever.")
@click.option("--unanimous", is_flag=True, help="All the others call it clever.")
@timeline_option
def headline(text: str, **options: Any) -> None:
    """The fighter's headline. A clever one lowers the Danger Level.

    \b
    Example:
      campaign six-siders headline "Imp sees the light" --clever Terrier,Custard
    """
    say_move(campaign().six_siders.headline(text, **options))


@six_siders.command()
@click.argument("text")
@timeline_option
def announce(text: str, timeline: str | None) -> None:
    """The fighter's headline, for the others to vote on one by one.

    \b
    Example:
      campaign six-siders announce "Imp sees the light"
    """
    say_move(campaign().six_siders.announce(text, timeline=timeline))


@six_siders.command()
@click.argument("name")
@click.argument("verdict", type=click.Choice(["clever", "plain"], case_sensitive=False))
@timeline_option
def vote(name: str, verdict: str, timeline: str | None) -> None:
    """One player's vote on an announced headline.

    \b
    Example:
      campaign six-siders vote Terrier clever
    """
    say_move(campaign().six_siders.vote(name, clever=verdict == "clever", timeline=timeline))


@six_siders.command()
@dice_options
def danger(**options: Any) -> None:
    """Roll against the Danger Level. It rises if there was no headline.

    \b
    Example:
      campaign six-siders danger --faces 6
    """
    move = campaign().six_siders.danger(**options)
    say_move(move, [f"Scores: {scores_in_words(move.table.players)}."])


@six_siders.command()
@reason_option
@timeline_option
def abandon(reason: str, timeline: str | None) -> None:
    """End the game with no winner, so that another can start.

    \b
    Example:
      campaign six-siders abandon --reason "The last bus"
    """
    say_move(campaign().six_siders.abandon(reason=reason, timeline=timeline))
