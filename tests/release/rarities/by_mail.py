"""Mystery Men: a takeover, real mail, a review, a locked turn, rulings and seasons."""

from email import message_from_bytes, policy
from io import BytesIO
from pathlib import Path

from projections.beacon import due_at
from tests.beacon.rounds import answer
from tests.campaigns import text
from tests.mail import servers
from tests.mail.post import mail, write_settings

# A real round of the beacon, whose signature the tests have.
ROUND = 657413
NIGHT, GUARD, NEWCOMER = "nightshift@example.org", "guard@example.org", "larks@example.org"
WHY = {"reason": "So ruled"}

_RATINGS = {"power": 3, "speed": 3, "wits": 3, "focus": 4}
_VETERANS = {
    "name": "Old Guard",
    "headquarters": "Airport",
    "email": GUARD,
    "nicknames": ["Greybeards"],
    "battle_cry": "Once more!",
    "fame": 4,
    "arrests": 9,
    "projects": ["Sea Wall: 12 of 12"],
    "awards": ["Season 1: Saved the World"],
    "heroes": [
        {"name": "Bastion", "powers": ["a stone wall"], "costume": "granite", "battle_cry": "Hold!", **_RATINGS},
        {"name": "Lantern", "nicknames": ["Lamp"], "neglect": 1, "awards": ["Season 1: Best Cape"], **_RATINGS},
        {"name": "Pigeon", "captive": True, "secret_identity": "Ada Stone", **_RATINGS},
    ],
}
_COMET = {
    "name": "Comet",
    "fame": 3,
    "cost": {"fame": 1},
    "ends_world": True,
    "needs": "Sea Wall",
    "foes": [
        {
            "name": "Stargazer",
            "speciality": {"strong_against": "flying", "weak_against": "magic", "degree": 1},
            **_RATINGS,
        }
    ],
}
_BIRDS = ("Lark", "Robin", "Thrush", "Wren")
_SIGN_UP = "\n".join(
    [
        "[Sign-up form] [Team] Early Birds [Headquarters] Shadow Hill",
        *(f"[Hero] {name} [Power] 3 [Speed] 3 [Wits] 3 [Focus] 3" for name in _BIRDS),
        "[End of form]",
    ]
)


def play_two_seasons(campaign, clock):
    """Returns the sealed mails."""
    campaign.team.add(text(campaign.template("team")))
    campaign.team.add(_VETERANS, carried_over=True)
    campaign.contact(address="referee@example.org", site="example.org/city")
    campaign.issue.announce({"title": "The Comet", "missions": [_COMET]})
    mails = _exchange_mail(campaign, clock)
    _make_rulings(campaign)
    mails.append(_play_a_locked_turn(campaign, clock))
    campaign.season.start(reset=True, number=3)
    return mails


def _exchange_mail(campaign, clock):
    _fetch(
        campaign,
        clock,
        mail(_SIGN_UP, sender=NEWCOMER),
        mail("Forklift patrols Downtown, ignoring private life. Moth Wonan patrols the Airport.", sender=NIGHT),
        mail("Bastoin patrols Downtown. Lantern saves his XP and patrols the Airport.", sender=GUARD),
    )
    campaign.mail.accept(campaign.mail.held()[0].number)
    sent = _send(campaign)
    _post(campaign, clock, "Yes", NIGHT, In_Reply_To=sent["receipt", NIGHT]["Message-ID"])
    confirmed = campaign.orders.confirm("Old Guard", remember={"Bastoin": "Bastion"})
    campaign.orders.amend("Night Shift", "Captain Caffeine saves his XP and patrols Downtown", reason="By phone")
    reminder = campaign.mail.remind(out="outbox")[0]
    _post(campaign, clock, "What a comet!", NEWCOMER)
    patrols = [{"hero": name, "action": "patrol", "target": "Downtown", "alone": True} for name in _BIRDS]
    campaign.orders.confirm("Early Birds", orders=patrols)
    return [confirmed.text, _opened(reminder).get_content()]


def _fetch(campaign, clock, *letters):
    clock.wait(minutes=1)
    with servers.dovecot() as server, server.client("referee") as client:
        write_settings("imap", server.tls_port, "tls", server.certificate)
        for letter in letters:
            client.append("INBOX", None, clock(), letter)
        campaign.mail.fetch(password=servers.PASSWORD)
    Path("campaign.mail.toml").write_text('address = "referee@example.org"')


def _post(campaign, clock, words, sender, **headers):
    clock.wait(minutes=1)
    return campaign.orders.submit(BytesIO(mail(words, sender=sender, arrived=clock(), **headers)))[0]


def _send(campaign):
    return {(each.kind, each.address): _opened(each) for each in campaign.mail.send(out="outbox")}


def _opened(delivery):
    return message_from_bytes(Path(delivery.detail).read_bytes(), policy=policy.default)


def _make_rulings(campaign):
    campaign.team.edit(text(campaign.template("team", team="Night Shift").replace("power = 5", "power = 4")), **WHY)
    campaign.team.retire("Early Birds")
    campaign.team.restore("Early Birds")
    campaign.ruling.adjust("Night Shift", luck=1, **WHY)
    campaign.ruling.xp("Forklift", "7/3", **WHY)
    for hero in ("Forklift", "Bastion"):
        campaign.ruling.bonus(hero, "focus", 3, **WHY)
    campaign.ruling.capture("Wren", **WHY)
    campaign.ruling.release("Wren", **WHY)
    campaign.ruling.fight("Forklift", against=["Imp=1/1"], **WHY)
    campaign.ruling.award("Best Cape", "Moth Woman", **WHY)
    campaign.table.add(text('name = "Weather"\nentries = ["Rain", "Fog"]'))
    campaign.table.roll("Weather", by="referee")
    roll = campaign.roll("2d6", by="Forklift", stir="Luck")
    campaign.dispute.open(roll.position - 1, reason="Nobody asked for that roll")


def _play_a_locked_turn(campaign, clock):
    clock.now = due_at(ROUND)
    clock.wait(minutes=-15)
    lock = campaign.issue.lock(force=True)
    _send(campaign)
    campaign.orders.submit(text("Robin rests."), team="Early Birds")
    clock.now = lock.at
    campaign.issue.resolve(beacon=text(answer(ROUND)))
    _send(campaign)
    return lock.notice


def leave_waiting(campaign, clock):
    """Ends on an open issue with secret orders, a message to review and held mail. Returns the sealed mails."""
    receipt = _post(campaign, clock, "Moth Wonan rests.", NIGHT)
    campaign.orders.confirm("Night Shift")
    _post(campaign, clock, "Lanturn patrols Downtown.\n\nGive my regards to Ada Stone.", GUARD)
    _post(campaign, clock, _SIGN_UP.replace("Early Birds", "Late Birds"), "stranger@example.org")
    _send(campaign)
    return [receipt.text]
