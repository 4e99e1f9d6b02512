"""Mails to test with, and short ways to say what became of them."""

from datetime import UTC, datetime
from email import policy
from email.message import EmailMessage
from email.utils import format_datetime
from io import BytesIO
from itertools import count
from pathlib import Path

from tests.mail.servers import HOST

GANG, AMAZERS, SEVEN = "goodguys@example.org", "amazers@example.org", "seven@example.org"
_NUMBERS = count(1)


def message(text=None, html=None, sender=GANG, subject="Orders", arrived=None, **headers):
    built = EmailMessage(policy.SMTP)
    if arrived:
        built["Received"] = f"from mail.example.org by mx.example.org; {format_datetime(arrived)}"
    built["From"], built["To"], built["Subject"] = sender, "referee@example.org", subject
    built["Message-ID"] = f"<mail-{next(_NUMBERS)}@players.example.org>"
    for name, value in headers.items():
        built[name.replace("_", "-")] = value
    built.set_content(html if text is None else text, subtype="html" if text is None else "plain")
    if html and text is not None:
        built.add_alternative(html, subtype="html")
    return built


def mail(*arguments, **options):
    return message(*arguments, **options).as_bytes()


def submit(campaign, data, **options):
    [result] = campaign.orders.submit(BytesIO(data), **options)
    return result


def mbox(mails, arrived=None):
    separator = f"From MAILER-DAEMON {(arrived or datetime.now(UTC)).ctime()}\n".encode()
    return b"".join(separator + each.replace(b"\r\n", b"\n").replace(b"\nFrom ", b"\n>From ") + b"\n" for each in mails)


def targets(result):
    """Such as "Spleen Downtown; Baby rest", then a "!" for each problem. For a mail set aside, its status."""
    if hasattr(result, "status"):
        return result.status
    orders = (f"{order.hero.split()[-1]} {(order.target or 'rest').split()[-1]}" for order in result.orders)
    return "; ".join([*orders, *"!" * len(result.problems)])


def reading(campaign, data):
    [read] = campaign.orders.check(BytesIO(data))
    return targets(read)


def write_settings(service, port, security, certificate=None, user="referee", more=""):
    trusted = f'certificates = "{certificate}"\n' if certificate else ""
    Path("campaign.mail.toml").write_text(
        f'address = "referee@example.org"\nuser = "{user}"\n{trusted}{more}\n' + server(service, port, security)
    )


def server(service, port, security):
    return f'[{service}]\nhost = "{HOST}"\nport = {port}\nsecurity = "{security}"\n'
