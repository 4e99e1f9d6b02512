"""Short ways to write to the template's team, and to say what stands."""

from email import message_from_bytes, policy
from pathlib import Path

from tests.campaigns import stored_rows, text
from tests.mail.post import mail, submit

TEAM, PLAYER = "Night Shift", "nightshift@example.org"
MISSPELT = "Forklift rests. Moth Wonan patrols the Airport."
GUESS = {"Forklift rest", "Woman Airport"}


def write(campaign, words, **options):
    [receipt] = campaign.orders.submit(text(words), team=TEAM, **options)
    return receipt


def post(campaign, words, sender=PLAYER, **headers):
    return submit(campaign, mail(words, sender=f"Pat <{sender}>", **headers))


def deeds(orders):
    return {f"{order.hero.split()[-1]} {(order.target or 'rest').split()[-1]}" for order in orders}


def in_force(campaign):
    """The orders that would be played, as a rehearsal on a side timeline shows them."""
    name = f"rehearsal-{len(campaign.timelines())}"
    campaign.what_if(name)
    return deeds(write(campaign, "Stir: anything", timeline=name, accept_late=True).orders)


def row(campaign):
    return next(each for each in campaign.orders.status() if each.team == TEAM)


def receipts(campaign):
    """The receipts that are waiting, as the player gets them."""
    paths = (Path(each.detail) for each in campaign.mail.send(out="out") if each.kind == "receipt")
    return [message_from_bytes(path.read_bytes(), policy=policy.default) for path in paths]


def answer(receipt, words, sender=PLAYER, **headers):
    """A reply, with the receipt quoted under it."""
    quoted = "".join(f"> {line}\n" for line in receipt.get_content().splitlines())
    body = f"{words}\n\nOn Mon, 4 Jan 2027 at 09:14, Referee <referee@example.org> wrote:\n{quoted}"
    headers = {"In_Reply_To": receipt["Message-ID"], **headers}
    return mail(body, sender=f"Pat <{sender}>", subject=receipt["Subject"], **headers)


def public_bytes(campaign):
    campaign.export("players")
    return b"".join(each[3] for each in stored_rows() if each[0].startswith("timeline")) + Path("players").read_bytes()


def prose(words):
    return " ".join(words.split())
