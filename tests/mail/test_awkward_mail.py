"""Sample mails whose quotes, lists or reactions are easy to misread."""

import pytest

from ledger.games.mystery_men.orders.old_text import read_reply
from ledger.mail.automatic import REACTION
from ledger.mail.letter import Raw, read_letter
from ledger.mail.quotes import reply_of
from ledger.mail.sent_back import Originals
from tests.games.mystery_men.orders.table import brief, sample_state
from tests.given import SAMPLES, hero, team
from tests.mail.post import mail

STATE = sample_state(team("Night Shift", *map(hero, ["Captain Caffeine", "Forklift", "Moth Woman"])))


def letter_in(name):
    return read_letter(Raw(name, (SAMPLES / "mail" / f"{name}.eml").read_bytes()))


def reading_of(letter):
    return read_reply(reply_of(letter.versions[0], Originals("Test", "")), STATE, "night-shift", letter.writer)


@pytest.mark.parametrize(
    "name",
    [
        "stale-bar-quote",
        "stale-quote-after-image",
        "stale-wrote-on-marked-line",
        "flagged-norwegian-heading",
        "flagged-chat-as-condition",
        "lost-red-order-in-quote",
    ],
)
def test_only_the_new_order_is_played_and_nothing_is_a_problem(name):
    assert brief(reading_of(letter_in(name))) == "forklift downtown"


def test_an_order_typed_under_a_quotes_headers_is_shown_to_the_reviewer():
    reading = reading_of(letter_in("lost-red-order-in-quote"))
    assert reading.message[slice(*reading.leftovers[-1])] == "> Captain Caffeine rests."


def test_a_list_may_be_marked_with_two_dashes():
    reading = reading_of(letter_in("flagged-double-dash-list"))
    assert (brief(reading), reading.is_sure) == ("forklift downtown; captain-caffeine rest", True)


def test_a_reaction_is_automatic_mail():
    assert letter_in("flagged-gmail-reaction").automatic == REACTION


@pytest.mark.parametrize(("signed", "is_sure"), [("Pat", True), ("Pat Jones", True), ("Sam", False)])
def test_the_senders_own_name_is_no_leftover(signed, is_sure):
    sent = mail(f"Forklift rests.\n\nCheers,\n{signed}", sender="Pat Jones <pat@example.org>")
    assert reading_of(read_letter(Raw("signed", sent))).is_sure == is_sure
