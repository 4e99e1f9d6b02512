"""What stands above and below the orders in a mail."""

import pytest

from tests.games.mystery_men.orders.table import brief, read, rows

ORDERS, READ = "Spleen patrols Downtown.\nBaby and Knight rest.", "spleen downtown; baby rest; knight rest"
FEET = [
    "Cheers,\nMr. Spleen",
    "-- \nSilver Knight",
    "- Mr. Spleen",
    "Mr. Spleen, leader of the Goodguy Gang",
    "Yours in justice,\nThe Silver Knight",
    "Thanks,\nPat (aka Mr. Spleen)",
    "Pat Knight",
    "Pat Jones\nHighway Patrol, Downtown Division\n555-1234",
    "Pat Jones | Project Manager | Moon Rocket Media",
    "Pat\nHead of Publicity, Fortune Magazine",
    "Pat Jones\nthey/them\nAirport Operations",
    "Sent from my phone, so not responsible for typos",
    "This email is confidential. If you are not the intended recipient, delete it. Do not copy it.",
    "If you received this in error, please disregard it and notify us.",
    "Any views are not those of the company. They may be monitored.",
    "Unless otherwise stated, prices exclude VAT.",
    "Or visit us at www.example.org",
    "Pat Jones\nAcme Ltd\n12 Shadow Hill Road, Downtown\n\nWe accept no liability. It may not be used for publicity.",
]
COVERS = [
    "Sorry this is late, I was stuck at the airport.",
    "If it's not too late, here are our orders:",
    "Our orders, unless I have misread the rules:",
    "Let me know if these don't make sense:",
    "You don't often get email from pat@example.org. Learn why this is important",
    "Thanks!",
]
STILL_READ = """
Spleen rests // // Cheers, // Pat // // Baby patrols Downtown => spleen rest; baby downtown
Spleen rests // -- // Pat // P.S. everyone else patrols Downtown => spleen rest; baby downtown; knight downtown
Spleen rests // Thanks // Everyone else grimly patrols Downtown => spleen rest; baby downtown; knight downtown
Spleen rests // ----- // Silver Knight // grimly patrols Downtown => spleen rest; knight downtown
Spleen rests // // Downtown // ======== // Baby // Knight => spleen rest; baby downtown; knight downtown
Spleen raises Wits // // Downtown: // // Spleen => spleen wits; spleen downtown
Spleen rests // ----- // Bob patrols Downtown => spleen rest; !3
Spleen rests // Cheers // Silver Knite rests => spleen rest; !3
Spleen rests // // Silver Knight => spleen rest; !3
"""


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("foot", FEET)
def test_a_signature_or_disclaimer_is_unread_prose(foot, gap):
    reading = read(ORDERS + gap + foot)
    assert (brief(reading), reading.text) == (READ, ORDERS)
    assert foot.split()[-1] in " ".join(reading.unread)


@pytest.mark.parametrize("cover", COVERS)
def test_so_is_a_covering_line(cover):
    reading = read(f"{cover}\n{ORDERS}")
    assert (brief(reading), reading.text) == (READ, ORDERS)


@pytest.mark.parametrize(("text", "expected"), rows(STILL_READ))
def test_no_order_is_dropped_for_standing_under_a_signature_or_a_rule(text, expected):
    assert brief(read(text)) == expected
