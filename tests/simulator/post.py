"""Steps for Mystery Men's mail: players write and answer, and the referee reviews what waits."""

from contextlib import suppress
from email import message_from_bytes, policy
from io import BytesIO
from pathlib import Path

from events.errors import LedgerError
from tests.games.mystery_men.random_play import PENDING, PRIVATE, orders_for
from tests.mail.post import message

_NEWCOMERS = ("Jade", "Khaki", "Lilac")


def write(world):
    """A team's mail, which may be sure, misspelt, or no orders at all. The player may say yes to the receipt."""
    chance = world.chance
    if not (heroes := world.campaign.roster()):
        return apply(world)
    hero = chance.choice(heroes)
    misspelt = f"{hero.hero[:-1]}x patrols the Airport."
    words = [orders_for([hero], chance), misspelt, misspelt, f"{hero.hero} saves his XP and rests.", "Lovely weather!"]
    aside = chance.choice(["", f"\n\nNote: {PENDING}{chance.randrange(10**9):09}", f"\n\nAsk {PRIVATE} Smith."])
    sender = next(iter(world.campaign.team.show(hero.team, private=True).emails), f"{PRIVATE}@example.net")
    _post(world, chance.choice(words) + aside, sender, team=hero.team)
    if chance.random() < 0.5 and (receipts := [each for each in send(world) if each.kind == "receipt"]):
        receipt = message_from_bytes(Path(receipts[-1].detail).read_bytes(), policy=policy.default)
        _post(world, "Yes", sender, team=hero.team, In_Reply_To=receipt["Message-ID"])
    elif chance.random() < 0.7:
        review(world)
    return None


def apply(world):
    """A sign-up form, from the site."""
    colour = world.chance.choice(_NEWCOMERS)
    heroes = (
        f"[Hero] {colour} {beast} [Power] 3 [Speed] 3 [Wits] 3 [Focus] 3 [Secret identity] {PRIVATE} Smith"
        for beast in ("Yak", "Zebra", "Walrus", "Vole")
    )
    form = ["[Sign-up form]", f"[Team] {colour} League", "[Headquarters] Downtown", *heroes, "[End of form]"]
    _post(world, "\n".join(form), f"{PRIVATE}.{colour.lower()}@example.org")
    if world.chance.random() < 0.7:
        review(world)


def review(world):
    """The referee deals with all that waits, in any of the ways that there are."""
    timeline, chance = world.canon_or_side(), world.chance
    campaign = world.on(timeline)
    for item in campaign.orders.review():
        with suppress(LedgerError):
            if item.number is None:
                campaign.orders.confirm(item.team, message=item.id, **_verdict(item, chance))
            elif chance.random() < 0.8:
                campaign.mail.accept(item.number)
            else:
                campaign.mail.dismiss(item.number)


def _verdict(item, chance):
    verdicts = [{}, {"remember": item.nicknames}, {"keep": True}, {"orders": [], "start_over": True}]
    return chance.choice([*verdicts, {"orders": item.strict.orders[:1]}] if item.strict else verdicts)


def send(world):
    return world.on().mail.send(out=world.folder / "sent", revised=world.chance.random() < 0.2)


def _post(world, words, sender, team=None, **headers):
    world.clock.wait(seconds=1)
    letter = message(words, sender=sender, arrived=world.clock(), **headers)
    letter.replace_header("Message-ID", f"<{world.chance.randrange(10**9)}@players.example.org>")
    world.on().orders.submit(BytesIO(letter.as_bytes()), team=team, accept_late=world.chance.random() < 0.7)
