import pytest

from tests.games.mystery_men.orders.table import brief, read, rows

LAYOUTS = """
(i) Spleen rests; // (ii) Baby rests => spleen rest; baby rest
(i) Spleen rests (ii) Baby rests => spleen rest; baby rest
1. Spleen rests // 2) Baby rests // • Knight rests => spleen rest; baby rest; knight rest
* **Spleen**: Downtown => spleen downtown
spleen patrols downtown // baby rests => spleen downtown; baby rest
Spleen patrols Burns // Industrial Park // Silver // Knight rests => spleen park; knight rest
Spleen patrols // Downtown => spleen downtown
Spleen and // Baby // patrol Downtown // alone => spleen downtown alone; baby downtown alone
Spleen raises Wits to // 5. Baby rests. => spleen wits=5; baby rest
Hi ref, // Spleen rests // Thanks, // Pat => spleen rest
Spleen rests // ________ // Baby rests // // Sent from my phone => spleen rest; baby rest
Mr. Spleen: // - raise Focus // - patrol Docks // Baby // Airport => spleen focus; spleen docks; baby airport
Downtown: // - Spleen // - Baby // Resting: // - Knight => spleen downtown; baby downtown; knight rest
Patrolling alone: // Spleen - Downtown // Baby - Docks => spleen downtown alone; baby docks alone
XP: // Spleen: Focus // Assignments: // Spleen: Docks => spleen focus; spleen docks
Goodguy Gang, issue 1: Spleen rests => spleen rest
On Tuesday the referee wrote: // > Spleen patrols the Airport // Spleen rests => spleen rest
> Spleen patrols the Airport // Thanks => !1
"""

PROSE = """
Hi everyone!
Thanks for running this, and good luck to all.
Sorry these are late, my baby was ill last week.
I loved the Pied Piper story.
Is the deadline still the 15th?
Congratulations to Wolfgirl and Strike Force Seven!
If you are not the intended recipient, do not read the rest of this message.
Pat Smith, Downtown Dental Clinic
Sent from the airport
No XP to spend this time.
Let me know if anything is unclear.
"""


@pytest.mark.parametrize(("text", "expected"), rows(LAYOUTS))
def test_lists_headings_and_wrapped_lines_are_read(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize("prose", PROSE.strip().splitlines())
def test_prose_that_gives_no_order_is_unread_and_no_problem(prose):
    reading = read(f"{prose}\nSpleen rests.\n{prose}")
    assert (brief(reading), reading.text, reading.unread) == ("spleen rest", "Spleen rests.", (prose, prose))


def test_the_public_text_is_only_orders_notes_and_the_stir():
    reading = read(
        "\ufeffDear Sam,\r\n\r\n1. Spleen \t re\u200bsts.\x1b Lovely weather!\r\n"
        "2. Baby mails pat@example.org\r\nStir: Knight rests\r\n> Knight rests\r\n"
        "Note: write to <pat.o'day+mm@mail.example.org>.\r\nPat"
    )
    assert reading.text.split("\n") == [
        "Spleen rests.",
        "Stir: Knight rests",
        "Note: write to <[address]>.",
    ]
    assert reading.notes == ("write to <[address]>.",)
    assert reading.unread == ("Dear Sam,", "Lovely weather!", "Baby mails [address]", "Pat")
    assert (brief(reading), reading.problems[0].text) == ("spleen rest; !4", "Baby mails [address]")


def test_a_note_takes_its_wrapped_lines_but_not_the_next_order():
    reading = read("Special instructions: if the ferry sinks,\nSpleen swims for\nthe shore.\nBaby rests")
    assert reading.notes == ("if the ferry sinks, Spleen swims for the shore.",)
    assert brief(reading) == "baby rest"


def test_an_order_that_may_be_the_end_of_a_wrapped_note_is_a_problem():
    reading = read("Note: please put it in the bulletin that the papers all say\nSpleen patrols Downtown")
    assert brief(reading) == "!2"


@pytest.mark.parametrize("ending", ["Thanks, हिंदी", "Lovely weather 😀"])
def test_what_ends_a_line_stays_out_of_the_next_sentence(ending):
    reading = read(f"{ending}\nSpleen rests.")
    assert (reading.text, reading.unread) == ("Spleen rests.", (ending,))
