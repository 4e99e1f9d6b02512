"""`orders review` and `orders confirm`"""

from collections.abc import Iterator

import click

from events.errors import LedgerError
from ledger import Campaign
from ledger.cli.asking import at_a_terminal
from ledger.cli.options import campaign, format_option, timeline_option
from ledger.cli.output import complain, note, say, say_json, warn
from ledger.games.mystery_men.cli.review_edit import ask_key, choose, edited
from ledger.games.mystery_men.cli.review_page import show_review
from ledger.games.mystery_men.intake.applications import Admission
from ledger.games.mystery_men.intake.receipts import Receipt
from ledger.games.mystery_men.review.items import Review
from projections.words import counted


@click.command()
@timeline_option
@format_option("text", "json")
def review(timeline: str | None, format: str) -> None:
    """Go through held mail, problems and messages marked for review.

    Each is shown with the words that were not read in [[double brackets]], and takes one key to settle. With no
    terminal they are only listed.

    \b
    Example:
      campaign orders review
    """
    opened = campaign()
    items = opened.orders.review(timeline=timeline)
    if format == "json":
        say_json(items)
    elif not items:
        say("Nothing waits for review.")
    elif at_a_terminal("stdout"):
        walk(opened, timeline)
    else:
        for place, item in enumerate(items, 1):
            show_review(item, place, len(items))
            say(f"\nNext: {' or '.join(_commands(item))}\n")


def _commands(item: Review) -> Iterator[str]:
    if item.kind == "held":
        yield f"campaign mail accept {item.number}" + ("" if item.team or item.application else " --team NAME")
        yield f"campaign mail dismiss {item.number}"
    else:
        has_no_guess = item.problems and not item.proposal
        yield f"campaign orders confirm TEAM --message {item.id}" + (" --keep" if has_no_guess else "")


def offer_review(opened: Campaign, timeline: str | None) -> None:
    """Whoever leaves the review early, or skips a message, is asked again before the dice are rolled."""
    waiting = len(opened.orders.review(timeline=timeline))
    while waiting:
        question = f"{counted(waiting, 'message')} {'waits' if waiting == 1 else 'wait'} for review. Look first?"
        key = ask_key({"y": "yes", "n": "no, resolve as things stand", "q": "quit"}, question)
        if key == "n":
            return
        if key == "q":
            say("Nothing is resolved.")
            click.get_current_context().exit(1)
        say()
        waiting = walk(opened, timeline)


def walk(opened: Campaign, timeline: str | None) -> int:
    """Asks about each message in turn, and returns how many are left.

    The list is made afresh each time, since settling one message may change another.
    """
    skipped: set[str] = set()
    place = 1
    try:
        while items := [each for each in opened.orders.review(timeline=timeline) if each.id not in skipped]:
            item = items[0]
            show_review(item, place, place + len(items) - 1)
            while not _settle(opened, item, timeline, skipped):
                continue
            say()
            place += 1
    except (KeyboardInterrupt, EOFError, click.Abort):
        say()
    left = len(opened.orders.review(timeline=timeline))
    say(f"{counted(left, 'message')} still {'waits' if left == 1 else 'wait'}." if left else "Nothing else waits.")
    return left


def _settle(opened: Campaign, item: Review, timeline: str | None, skipped: set[str]) -> bool:
    """Asks for a key, and acts on it. False if the question must be asked again."""
    key = ask_key({**_keys(item), "s": "skip", "q": "quit"})
    if key == "q":
        raise click.Abort
    if key == "s":
        skipped.add(item.id)
        return True
    try:
        return _settle_held(opened, item, key) if item.kind == "held" else _confirm(opened, item, key, timeline)
    except LedgerError as error:
        complain(error.message, error.hint)
        return False


def _keys(item: Review) -> dict[str, str]:
    if item.application:
        return {**({} if item.application.faults else {"a": "accept the team"}), "d": "dismiss it"}
    if item.kind == "held":
        return {"a": "accept it for this issue", "d": "dismiss it"}
    keep = "keep, minus problems" if item.problems else "keep as read"
    return {**({"a": "accept guess"} if item.proposal else {}), "k": keep, "e": "edit"}


def _settle_held(opened: Campaign, item: Review, key: str) -> bool:
    number = item.number or 0
    if key == "d":
        opened.mail.dismiss(number)
        say("Dismissed.")
        return True
    team = None
    if not item.application:
        team = item.team or choose("Whose is it?", [row.team for row in opened.orders.status()])
        if team is None:
            return False
    accepted = opened.mail.accept(number, team=team)
    if isinstance(accepted, Admission):
        say_admission(accepted)
    else:
        say(f"Recorded for {team}." if isinstance(accepted, Receipt) else f"Nothing is recorded: {accepted.reason}.")
    return True


def say_admission(admitted: Admission) -> None:
    welcome = f" A welcome to {admitted.address} waits for campaign mail send." if admitted.welcomed else ""
    say(f"{admitted.team} has joined.{welcome}")
    warn(admitted.warnings)


def _confirm(opened: Campaign, item: Review, key: str, timeline: str | None) -> bool:
    team, version = item.team or "", edited(item) if key == "e" else None
    if key == "e" and version is None:
        return False
    remember = {
        word: bearer
        for word, bearer in (item.nicknames.items() if key != "k" else ())
        if ask_key({"y": "yes", "n": "no"}, f'Remember "{word}" as a public nickname of {bearer}?') == "y"
    }
    given = opened.orders.confirm(
        team,
        message=item.id,
        keep=key == "k",
        orders=version.orders if version else None,
        start_over=bool(version and version.start_over),
        saving=version.saving if version else (),
        remember=remember,
        timeline=timeline,
    )
    say("Confirmed.")
    warn(given.warnings)
    return True


@click.command()
@click.argument("team")
@click.option("--message", metavar="ID", help="Only this one, as orders review names it. Default: all that wait.")
@click.option("--keep", is_flag=True, help="Keep the strict reading instead, and drop its problems.")
@click.option("--remember", is_flag=True, help="Remember the nicknames that had to be guessed. They become public.")
@timeline_option
def confirm(team: str, message: str | None, keep: bool, remember: bool, timeline: str | None) -> None:
    """Accept the best guess at what a team's messages meant.

    A message with no guess and no problem stays as it was read. This does not stir the dice, and campaign undo takes
    it back.

    \b
    Example:
      campaign orders confirm "Night Shift"
    """
    opened = campaign()
    items = opened.orders.review(team, timeline=timeline) if remember else []
    nicknames = {
        word: bearer for each in items if message in (None, each.id) for word, bearer in each.nicknames.items()
    }
    given = opened.orders.confirm(team, message=message, keep=keep, remember=nicknames, timeline=timeline)
    say(given.text)
    warn(given.warnings)
    for word, bearer in nicknames.items():
        note(f'Remembered "{word}" for {bearer}.')
