"""`campaign mail`: fetching and sending mail, and dealing with held messages."""

import sys
from collections.abc import Callable, Iterator, Sequence
from textwrap import shorten

import click

from ledger.cli.options import Command, campaign, format_option, timeline_option
from ledger.cli.output import as_table, complain, say, show, warn
from ledger.games.mystery_men.cli.orders import note_held, note_reviews, report, say_receipts
from ledger.games.mystery_men.cli.review import say_admission
from ledger.games.mystery_men.intake.applications import Admission
from ledger.games.mystery_men.intake.holds import HeldMail
from ledger.games.mystery_men.intake.receipts import Receipt
from ledger.games.mystery_men.outbox.delivery import Delivery
from ledger.publish.document import Block, Bullets, Heading, Table, table_text
from projections.words import counted

_MOST_SHOWN = 400


@click.group()
def mail() -> None:
    """Fetch orders from your mailbox, and send receipts and bulletins.

    The settings are in campaign.mail.toml, beside the key: campaign template mail prints them. The password is
    asked for, or taken from $CAMPAIGN_MAIL_PASSWORD.

    \b
    Example:
      campaign template mail > campaign.mail.toml
      campaign mail send --dry-run
    """


@mail.command()
@format_option("table", "json")
def providers(format: str) -> None:
    """The servers of the common mail providers, and the password that each wants.

    \b
    Example:
      campaign mail providers
    """
    rows = campaign().mail.providers()
    hosts = [
        [row.name, *(row.servers[service][key] for service in ("imap", "smtp") for key in ("host", "port"))]
        for row in rows
        if row.servers
    ]
    table = Table(["Provider", "[imap] host", "port", "[smtp] host", "port"], hosts)
    show(format, rows, table, [table, Bullets([f"{row.name}: {row.advice}." for row in rows])])


def _asker() -> Callable[[str], str] | None:
    return (lambda prompt: str(click.prompt(prompt, hide_input=True, err=True))) if sys.stdin.isatty() else None


@mail.command()
@click.option("--since", metavar="DATE", help="Look again at all the mail since then, not only at what is new.")
@timeline_option
def fetch(since: str | None, timeline: str | None) -> None:
    """Record the orders in your mailbox, and queue their receipts.

    A team's mail in the junk folder is held for you. No mail is deleted, moved or marked as read. The exit status is 1
    if a new message has problems or is held.

    \b
    Example:
      campaign mail fetch
    """
    opened = campaign()
    fetched = opened.mail.fetch(since=since, password=_asker(), timeline=timeline)
    receipts = [each for each in fetched if isinstance(each, Receipt)]
    rows = [[each.file, each.team, each.timing.replace("-", " "), len(each.problems)] for each in receipts]
    nothing = "No new orders." if fetched else "No new mail."
    say(table_text(Table(["Mail", "Orders of", "Arrived", "Problems"], rows)) if rows else nothing)
    warn(warning for each in receipts for warning in each.warnings)
    failed = report(fetched)
    note_held(opened)
    note_reviews(fetched)
    if failed:
        click.get_current_context().exit(1)


def _sending_options(command: Command) -> Command:
    out = click.option("--out", metavar="DIR", help="Write .eml files there instead, for you to send.")
    dry_run = click.option("--dry-run", is_flag=True, help="List the mails, and count none as sent.")
    return out(dry_run(format_option()(command)))


@mail.command()
@click.option("--revised", is_flag=True, help="Send the bulletin again, if anything has been recorded since it went.")
@_sending_options
def send(revised: bool, out: str | None, dry_run: bool, format: str) -> None:
    """Send each team its receipts and the bulletin, if it has not had them.

    \b
    Example:
      campaign mail send --out outbox
    """
    opened = campaign()
    deliveries = opened.mail.send(revised=revised, out=out, dry_run=dry_run, password=_asker())
    notice = opened.issue.show()
    if notice.title is None and any(each.kind == "bulletin" for each in deliveries):
        warn([f"issue {notice.issue} is not announced yet. Once it is, campaign mail send sends a new bulletin."])
    _report_deliveries(deliveries, format, "Nothing is waiting to be sent.")


@mail.command()
@_sending_options
def remind(out: str | None, dry_run: bool, format: str) -> None:
    """Write to the teams that have sent no orders, at most once a day.

    It goes by what is recorded, so fetch first.

    \b
    Example:
      campaign mail remind --dry-run
    """
    deliveries = campaign().mail.remind(out=out, dry_run=dry_run, password=_asker())
    _report_deliveries(deliveries, format, "Every team has sent orders, or has been reminded today.")


def _report_deliveries(deliveries: Sequence[Delivery], format: str, nothing: str) -> None:
    rows = [
        [each.kind, each.team, each.address, each.detail if each.status == "written" else each.status]
        for each in deliveries
        if each.address
    ]
    blocks: list[Block] = [Table(["Mail", "Team", "To", "Result"], rows) if rows else nothing]
    show(format, deliveries, as_table(deliveries, Delivery), blocks)
    warn(f"{each.team} has no mail address, so gets no {each.kind}" for each in deliveries if not each.address)
    refused = [each for each in deliveries if each.status == "refused"]
    for each in refused:
        complain(f"the {each.kind} for {each.team} was refused for {each.address}: {each.detail}", each.hint)
    if refused:
        click.get_current_context().exit(1)


@mail.command()
@format_option()
def held(format: str) -> None:
    """The messages that wait for you to accept or dismiss them.

    \b
    Example:
      campaign mail held
    """
    rows = campaign().mail.held()
    show(format, rows, as_table(rows, HeldMail), _held(rows))


def _held(rows: Sequence[HeldMail]) -> Iterator[Block]:
    for row in rows:
        yield Heading(f"{row.number}. {row.subject or '(no subject)'}")
        facts = [f"From: {row.sender or 'nobody'}" + (f" ({row.team})" if row.team else "")]
        if row.arrived:
            facts.append(f"Arrived: {row.arrived:%Y-%m-%d %H:%M}")
        facts.append(f"Held: {row.reason} ({row.hint})")
        if row.text:
            facts.append(f"Text: {shorten(row.text[: 4 * _MOST_SHOWN], _MOST_SHOWN, placeholder=' ...')}")
        yield Bullets(facts)
    yield "Next: campaign mail accept NUMBER, or campaign mail dismiss NUMBER" if rows else "No mail is held."


@mail.command()
@click.argument("number", type=int)
@click.option("--team", metavar="NAME", help="Whose orders they are. Default: the sender's team.")
@timeline_option
def accept(number: int, team: str | None, timeline: str | None) -> None:
    """Record a held message as orders for the open issue, even if it was late.

    The receipt goes to the team's own addresses, whoever sent the message. An application registers its team.

    \b
    Example:
      campaign mail accept 1 --team "Night Shift"
    """
    accepted = campaign().mail.accept(number, team=team, timeline=timeline)
    if isinstance(accepted, Admission):
        say_admission(accepted)
    else:
        say_receipts([accepted])


@mail.command()
@click.argument("numbers", nargs=-1, type=int)
@click.option("--all", "everything", is_flag=True, help="Every held message.")
def dismiss(numbers: tuple[int, ...], everything: bool) -> None:
    """Take held messages off the list, unanswered. They stay in your mailbox.

    \b
    Example:
      campaign mail dismiss --all
    """
    say(f"Dismissed {counted(len(campaign().mail.dismiss(*numbers, all=everything)), 'message')}.")
