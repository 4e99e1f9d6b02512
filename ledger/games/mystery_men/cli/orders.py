"""`campaign orders`: checking, submitting, reviewing and amending orders."""

from collections.abc import Callable, Iterator, Sequence

import click

from ledger import Campaign
from ledger.cli.options import campaign, format_option, reason_option, sources, timeline_option, view
from ledger.cli.output import as_table, complain, note, say, show, warn
from ledger.games.mystery_men.cli.review import confirm, review
from ledger.games.mystery_men.commands.orders import TeamStatus
from ledger.games.mystery_men.intake.receipts import Receipt
from ledger.games.mystery_men.intake.results import OrdersRead, SetAside
from ledger.publish.document import Block, Bullets, Heading, Table, section
from projections.mystery_men.order_views import OrderLine, OrderProblem
from projections.words import agree, counted

_TEAM = click.option(
    "--team", metavar="NAME", help="Whose orders they are, if the text or the sender does not show it."
)


@click.group()
def orders() -> None:
    """Read, record, review and amend the players' orders.

    \b
    Example:
      campaign orders submit night-shift.txt
    """


orders.add_command(review)
orders.add_command(confirm)


def report(messages: Sequence[OrdersRead | Receipt | SetAside]) -> bool:
    """Prints each problem, and each mail that was set aside. Returns True if any needs the referee."""
    faults = []
    for message in messages:
        if isinstance(message, SetAside):
            about = message.file + (f", from {message.sender}" if message.sender else "")
            if message.number:
                about += f", held as number {message.number}"
            if message.application:
                note(f"{about}: {message.reason}. See campaign orders review")
            elif message.status in ("held", "unavailable"):
                faults.append((f"{about}: {message.reason}", message.hint))
            elif message.status == "no-orders":
                note(f"No orders in {about}" + (f" ({message.subject})" if message.subject else ""))
            else:
                note(f"Passed over {about}: {message.reason}" + (f" ({message.subject})" if message.subject else ""))
        elif not (isinstance(message, Receipt) and message.duplicate):
            faults += [
                (f"{message.file}, line {each.line}: {each.message}\n    {each.text}", each.hint)
                for each in message.problems
            ]
    for cause, hint in faults:
        complain(cause, hint or "say it more plainly")
    return bool(faults) or any(isinstance(each, SetAside) and each.application for each in messages)


def note_reviews(messages: Sequence[Receipt | SetAside]) -> None:
    """Says how many of these messages were marked for review. Held mail has a note of its own."""
    recorded = (each for each in messages if isinstance(each, Receipt) and not each.duplicate and each.timing != "late")
    empty = (each for each in messages if isinstance(each, SetAside) and each.status == "no-orders")
    if marked := [*(each for each in recorded if each.review), *empty]:
        messages_are = f"{counted(len(marked), 'message')} {agree(marked, 'is', 'are')}"
        note(f"{messages_are} marked for review: see campaign orders review")


def say_receipts(messages: Sequence[Receipt | SetAside], then: Callable[[], None] = lambda: None) -> None:
    receipts = [each for each in messages if isinstance(each, Receipt)]
    for number, receipt in enumerate(receipts):
        say(("\n\n" if number else "") + receipt.text)
    warn(warning for receipt in receipts for warning in receipt.warnings)
    failed = report(messages)
    then()
    note_reviews(messages)
    if failed:
        click.get_current_context().exit(1)


def note_held(opened: Campaign) -> None:
    if held := len(opened.mail.held()):
        note(f"{counted(held, 'message')} {'is' if held == 1 else 'are'} held for you: see campaign mail held")


@orders.command()
@click.argument("files", nargs=-1, required=True)
@_TEAM
@timeline_option
@format_option()
def check(files: tuple[str, ...], team: str | None, timeline: str | None, format: str) -> None:
    """Say how orders are understood, and record nothing.

    Each of FILES is a text file, an .eml or mbox file, a folder or Maildir of them, or - for standard input. The
    exit status is 1 if there are problems, or if a mail would be held.

    \b
    Example:
      campaign orders check night-shift.txt
    """
    messages = campaign().orders.check(*sources(files), team=team, timeline=timeline)
    checked = [each for each in messages if isinstance(each, OrdersRead)]
    rows = [[read.team, *row] for read in checked for row in as_table(read.orders, OrderLine).rows]
    pages = (block for read in checked for block in _reading(read))
    show(format, checked, Table(["team", *OrderLine.__struct_fields__], rows), pages)
    if report(messages):
        click.get_current_context().exit(1)


def _reading(read: OrdersRead) -> Iterator[Block]:
    yield Heading(f"{read.team}, issue {read.issue} ({read.file})")
    yield "They start over: earlier orders are dropped." if read.start_over else ""
    yield Bullets([*read.in_words, *(f"Note: {each}" for each in read.notes)])
    yield f"Not read as orders: {' '.join(read.unread)}" if read.unread else ""
    if read.proposal_in_words:
        yield from ("Best guess, which is not played unless it is confirmed:", Bullets(read.proposal_in_words))


@orders.command()
@click.argument("files", nargs=-1, required=True)
@_TEAM
@click.option("--received", metavar="TIME", help="When they arrived. Default: a mail's own time of arrival, or now.")
@click.option("--accept-late", is_flag=True, help="Use them even if they came after the deadline.")
@timeline_option
def submit(
    files: tuple[str, ...], team: str | None, received: str | None, accept_late: bool, timeline: str | None
) -> None:
    """Record orders, and print a sealed receipt for each message.

    Each of FILES is a text file, an .eml or mbox file, a folder or Maildir of them, or - for standard input. Orders
    with problems are still recorded: the good lines stand, and the exit status is 1. So it is if a mail is held.

    \b
    Example:
      campaign orders submit night-shift.txt
    """
    opened = campaign()
    dealt = opened.orders.submit(
        *sources(files), team=team, received=received, accept_late=accept_late, timeline=timeline
    )
    any_held = any(isinstance(each, SetAside) and each.status == "held" for each in dealt)
    say_receipts(dealt, lambda: note_held(opened) if any_held else None)


@orders.command()
@view
def status(at: str | None, timeline: str | None, format: str) -> None:
    """Who has sent orders, open problems, notes and unread prose.

    \b
    Example:
      campaign orders status
    """
    opened = campaign()
    rows = opened.orders.status(at=at, timeline=timeline)
    table = as_table(rows, TeamStatus, problems=lambda problems: "; ".join(map(_problem, problems)))
    show(format, rows, table, _status(rows))
    if at is None and timeline is None:
        note_held(opened)


def _problem(problem: OrderProblem) -> str:
    return f'"{problem.text}": {problem.message}' + (f" ({problem.hint})" if problem.hint else "")


def _status(rows: Sequence[TeamStatus]) -> Iterator[Block]:
    yield Table(["Team", "Orders", "Problems"], [[row.team, row.status, len(row.problems)] for row in rows])
    yield "" if rows else "There are no teams at this point."
    for row in rows:
        lines = [
            *(f"Problem {number}, {_problem(problem)}" for number, problem in enumerate(row.problems, 1)),
            *(f"Note: {each}" for each in row.notes),
            *([f"Not read as orders: {' '.join(row.unread)}"] if row.unread else []),
        ]
        yield from section(row.team, [Bullets(lines)])


@orders.command()
@click.argument("team")
@click.argument("sentence", required=False)
@reason_option
@click.option("--problem", type=int, metavar="N", help="The problem that this settles, as orders status numbers them.")
@timeline_option
def amend(team: str, sentence: str | None, reason: str, problem: int | None, timeline: str | None) -> None:
    """Give the referee's reading of a problem, or dismiss it.

    A SENTENCE is played as an order, and settles the problems about the heroes that it names. With none, the
    team's open problems are dismissed. Neither stirs the dice. If the team has sent nothing, its other heroes do what
    they would have done anyway.

    \b
    Example:
      campaign orders amend "Night Shift" "Forklift patrols Downtown" --reason "A typo"
    """
    say(campaign().orders.amend(team, sentence, reason=reason, problem=problem, timeline=timeline).text)
