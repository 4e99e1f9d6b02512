"""The text of a mail, and which of it is new."""

from io import BytesIO

import pytest

from ledger import LedgerError
from tests.mail.post import mail, message, reading, submit, targets

NEW, READ = "Spleen patrols Downtown.\nBaby rests.", "Spleen Downtown; Baby rest"
STALE = "Spleen patrols the Airport.\nKnight patrols the Docks."
MARKS = [
    "On Tue, Jan 5, 2027 at 9:14 AM The Referee <referee@example.org> wrote:",
    "On Tue, Jan 5, 2027 at 9:14 AM The Referee <\nreferee@example.org> wrote:",
    "On 5 Jan 2027, at 09:14, Goodguy Gang <goodguys@example.org>\nwrote:",
    "Le mar. 5 janv. 2027 à 09:14, Arbitre <referee@example.org> a écrit :",
    "Am 05.01.27 um 09:14 schrieb Spielleiter:",
    "2027年1月5日(火) 9:14 Referee <referee@example.org>:",
    "-----Original Message-----",
    "---------- Forwarded message ---------\nFrom: Pat <goodguys@example.org>\nDate: Tue, 5 Jan 2027 at 09:14",
    "________________________________\nFrom: Pat\nSent: Tuesday, January 5, 2027 9:14 AM\nTo: Ref\nSubject: Orders",
    "Von: Pat <goodguys@example.org>\nGesendet: Dienstag, 5. Januar 2027 09:14\nAn: Ref\nBetreff: Orders",
    "De : Pat\nEnvoyé : mardi 5 janvier 2027 09:14\nÀ : Ref\nObjet : Orders",
    "*From:* Pat <goodguys@example.org>\n*Sent:* 05 January 2027 09:14\n*To:* Ref\n*Subject:* Orders",
    "Saatja: Pat <goodguys@example.org>\nSaadetud: 5. jaanuar 2027 09:14\nAdressaat: Ref\nTeema: Orders",
]
PAGES = [
    "<p>Spleen patrols Downtown.</p><p>Baby rests.</p><blockquote type=cite>Knight rests</blockquote>",
    "<ol><li>Spleen patrols <b>Down</b>town<li>Baby&nbsp;rests</ol><div class=gmail_quote>Knight rests</div>",
    "<table><tr><th>Hero<th>Order<tr><td>Spleen<td>patrol Downtown<tr><td><p>Baby</p><td><p>rest</p></table>",
    "<div>Spleen patrols Downtown<br>Baby rests</div><hr><div id=divRplyFwdMsg>Pat</div><div>Knight rests</div>",
    "<style>p{}</style><p style='display: none'>Knight rests</p><pre>Spleen patrols Downtown\nBaby rests</pre>",
    "<blockquote style='margin:0 0 0 40px;border:none'>Spleen patrols Downtown<br>Baby rests</blockquote>",
    "Sple&#8203;en patrols Down&shy;town<br>&#65279;Baby&#8288; rests&#65532;",
]


def quoted(text):
    return "\n".join(f"> {line}" for line in text.splitlines())


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("old", [STALE, quoted(STALE)], ids=["unmarked", "marked"])
def test_a_reply_above_old_orders_plays_only_the_new(unchanging, mark, old):
    assert reading(unchanging, mail(f"{NEW}\n\n{mark}\n\n{old}")) == READ


def test_a_reply_may_stand_below_or_between_marked_quotes(unchanging):
    assert reading(unchanging, mail(f"{MARKS[1]}\n{quoted(STALE)}\n\n{NEW}")) == READ
    between = (
        f"{MARKS[0]}\n> Spleen rests\nSpleen patrols Downtown\n> Baby patrols the Docks\nBaby rests\n> Knight rests"
    )
    assert reading(unchanging, mail(between)) == READ


def test_orders_only_in_an_unmarked_quote_are_a_problem(unchanging):
    assert reading(unchanging, mail(f"See below.\n\n{MARKS[8]}\n\n{STALE}\n\n{NEW}")) == "!"


def test_pasted_text_is_read_as_a_mail_is(unchanging):
    assert reading(unchanging, f"{NEW}\n\n{MARKS[8]}\n\n{STALE}".encode()) == READ


@pytest.mark.parametrize("page", PAGES)
def test_html_is_read_as_its_writer_saw_it(unchanging, page):
    assert reading(unchanging, mail(html=page)) == READ


def test_what_is_struck_out_is_not_played(unchanging):
    page = "<p>Baby rests</p><p><s>Spleen patrols Downtown</s></p>"
    assert reading(unchanging, mail("Baby rests\nSpleen patrols Downtown", page)) == "Baby rest; !"


def test_an_order_that_only_the_html_shows_to_be_quoted_is_not_played(unchanging):
    page = "<p>Baby rests</p><blockquote>Spleen patrols Downtown</blockquote>"
    assert reading(unchanging, mail("Baby rests\n\nSpleen patrols Downtown", page)) == "Baby rest; !"


def test_flowed_text_may_break_inside_a_word(unchanging):
    head = b"From: goodguys@example.org\r\nContent-Type: text/plain; format=Flowed; DelSp=Yes\r\n\r\n"
    assert (
        reading(unchanging, head + b"Spleen patrols Down \r\ntown\r\nBaby  \r\nrests\r\n> Knight \r\n> rests") == READ
    )


@pytest.mark.parametrize(
    ("body", "content", "name", "expected"),
    [
        ("See attached.", NEW.encode("utf-8-sig"), "orders.TXT", READ),
        ("Spleen patrols Downtown.", b"Baby rests.", "more.txt", READ),
        (NEW, NEW.encode(), "copy.txt", READ),
        (NEW, b"%PDF", "art.pdf", READ),
        ("See attached.", b"PK", "orders.docx", "!"),
    ],
)
def test_orders_may_be_in_a_text_attachment(unchanging, body, content, name, expected):
    built = message(body)
    built.add_attachment(content, "application", "octet-stream", filename=name)
    assert reading(unchanging, built.as_bytes()) == expected


def test_an_attached_mail_is_old_text(unchanging):
    built = message(NEW)
    built.add_attachment(message(STALE))
    assert reading(unchanging, built.as_bytes()) == READ


def test_orders_in_the_subject_alone_are_a_problem(unchanging):
    assert reading(unchanging, mail("", subject="Spleen patrols Downtown")) == "!"
    assert reading(unchanging, mail("Thanks", subject="Re: Spleen patrols Downtown")) == "no-orders"


@pytest.mark.parametrize("mark", ["", MARKS[8]], ids=["pasted", "under headers"])
def test_a_receipt_or_bulletin_that_is_sent_back_gives_no_order(campaign, mark):
    receipt = submit(campaign, mail(f"{STALE}\nBaby patrols Downtown.")).text
    campaign.issue.resolve(force=True)
    for sent in (receipt, campaign.bulletin(), campaign.bulletin(team="Goodguy")):
        assert reading(campaign, mail(f"Thanks!\n\n{mark}\n\n{sent}")) == "no-orders"
        assert reading(campaign, mail(f"{NEW}\n\n{mark}\n\n{sent}")) == READ
        assert reading(campaign, mail(f"{mark}\n\n{sent}\n\n{NEW}")) == ("!; !" if mark else READ)
        assert reading(campaign, mail(f"{MARKS[0]}\n{quoted(sent)}\n\n{NEW}")) == READ
    page = f"<p>Baby rests.</p><p>{mark.replace(chr(10), '<br>')}</p>{campaign.bulletin(format='html')}"
    assert reading(campaign, mail(html=page)) == "Baby rest"


@pytest.mark.parametrize("quote", [str, quoted])
def test_an_order_typed_into_a_receipt_is_a_problem(campaign, quote):
    edited = submit(campaign, mail(STALE)).text.replace("patrols Airport", "patrols Downtown")
    [read] = campaign.orders.check(BytesIO(mail(f"Baby rests.\n\n{MARKS[0]}\n{quote(edited)}")))
    assert (targets(read), read.problems[0].text) == ("Baby rest; !", "Mr. Spleen patrols Downtown.")


def test_quoting_ones_own_orders_with_nothing_new_is_no_problem(campaign):
    submit(campaign, mail(STALE))
    assert reading(campaign, mail(f"Did you get these?\n\n{MARKS[0]}\n{quoted(STALE)}")) == "no-orders"


def test_a_long_quoted_thread_does_not_count_towards_the_limit(unchanging):
    assert reading(unchanging, mail(f"{NEW}\n\n{MARKS[0]}\n" + "> and so on, and so on\n" * 5000)) == READ


def test_a_text_with_no_order_that_can_be_read_is_refused_with_the_guess(unchanging):
    with pytest.raises(LedgerError) as refused:
        unchanging.orders.check(BytesIO(b"MS n SK on the rocket"), team="Goodguy")
    assert refused.value.hint.startswith("it may mean: Mr. Spleen works on the project Moon Rocket.")
