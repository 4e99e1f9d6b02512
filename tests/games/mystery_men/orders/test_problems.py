import pytest

from events.mystery_men.orders import Problem
from tests.games.mystery_men.orders.table import brief, read, rows

DOUBTFUL = """
Spleen does not patrol Downtown
Spleen won’t patrol Downtown
spleen doesnt patrol downtown
Spleen patrols anywhere but Downtown
Spleen stays away from the Docks
Spleen stops patrolling Downtown
Spleen stops hunting the Pirates
Spleen stops the Moon Rocket
Spleen shuns Downtown
Spleen is through with Downtown
Spleen returns from the Docks
Take Spleen off the Pirates
Spleen patrols Downtown without tipsters
Spleen patrols Downtown ❌
~~Spleen patrols Downtown~~
If it rains, Spleen patrols Downtown
Spleen patrols Downtown unless Baby does
Spleen patrols Downtown, weather permitting
Should the ferry sail, Spleen hunts the Pirates
Spleen patrols Downtown?
Should Spleen patrol Downtown
Can Spleen patrol Downtown
Spleen patrols Downtown or the Docks
Spleen patrols Downtown/Docks
Spleen or Baby patrols Downtown
Spleen might patrol Downtown
Spleen probably patrols Downtown
Last issue Spleen patrolled Downtown
Spleen has patrolled Downtown
Spleen was patrolling Downtown
Spleen used to patrol Downtown
In issue 7 Spleen patrols Downtown
Next issue Spleen patrols Downtown
Spleen patrols near Downtown
Spleen patrols the harbour adjoining Downtown
Spleen patrols the car park
Spleen patrols Central Park
Spleen patrols Downtown seperately
Spleen patrols Downtown with his tipstres
Spleen patrols the Pirates
Spleen and Baby patrol Downtown and the Docks respectively
Spleen and Wolfgirl patrol Downtown
Golden Knight patrols Downtown
Bob patrols Downtown
Patrol Downtown
He patrols Downtown
The Pirates attack Spleen
Rescue Spleen from the Pirates
Spleen is in a foul mood
Spleen does publicity
Spleen needs luck
Spleen's Docks patrol is over
The Dark Knight patrols Downtown
Spleen patrols Shadow Street
Spleen patrols Downtown, scratch that
Spleen patrols Downtown, I mean Baby patrols Downtown
Forget that Spleen patrols Downtown
Thanks for sending Spleen Downtown
I loved Spleen's patrol Downtown
Sorry about Spleen and the Pirates
Spleen earned Fame
Spleen did well Downtown
Spleen is the hero of Downtown
Spleen is over the Moon Rocket
Spleen attacks the Moon Rocket
Spleen rests his case
Spleen helps the Pirates
Spleen protects the Pirates
Spleen joins the dastardly Pirates
Poor Silver Knight, those Pirates!
Poor Silver Knight, the Pirates!
Everyone goes after the Clockmaker
Good luck to Spleen against the Pirates!
Spleen patrols Downtown in the coming season
Spleen patrols Downtown with his teammates
Spleen and his sidekick patrol Downtown
Spleen's team patrols Downtown
Patrol Downtown while Spleen raises Wits
Everyone patrols Downtown alone except Spleen
Spleen hunts the Pirates and engages the Piper
Spleen
Don't start over
Disregard my earlier orders for Spleen
"""

NEIGHBOURS = """
Spleen patrols Downtown. Unless it rains. => !1
Spleen patrols Downtown. Or the Docks. => !1
Spleen patrols Downtown. Just kidding! => !1
Spleen patrols Downtown. Scratch that. => !1
Spleen patrols Downtown // if the weather holds => !1
Spleen patrols Downtown // Scratch that, Baby rests => spleen downtown; !2
If the ferry sails, // Spleen hunts the Pirates => !2
If the ferry sails: // - Spleen hunts the Pirates // - Baby rests // // Knight rests => knight rest; !2; !3
If the ferry sails: // Downtown: // - Spleen patrols the Docks => !3
Last issue: // Spleen patrols Downtown // This issue: // Spleen rests => spleen rest; !2
Issue 7 // Spleen patrols Downtown // Issue 1 // Spleen rests => spleen rest; !2
Spleen patrols Downtown. He slips Eddie a fiver. => spleen downtown; !1
I am not sure whether // Spleen patrols Downtown => !1
Spleen might rest. He patrols Downtown. => !1; !1
Spleen and Baby rest. He raises Wits. => spleen rest; baby rest; !1
"""

WORDING = [
    (
        "Silver Knite rests",
        'no hero of the Goodguy Gang is called "Silver Knite"',
        "did you mean Silver Knight?",
    ),
    (
        "silver knite rests",
        'no hero of the Goodguy Gang is called "silver knite"',
        "did you mean Silver Knight?",
    ),
    ("Mr. Splean rests", 'no hero of the Goodguy Gang is called "Mr. Splean"', "did you mean Mr. Spleen?"),
    ("Spleen patrols Dwontown", 'no district is called "Dwontown"', "did you mean Downtown?"),
    ("Spleen hunts the Pirats", 'no mission is called "Pirats"', "did you mean Newfoundland Pirates?"),
    ("Spleen builds a submarine", 'no project is called "submarine"', "choose from Moon Rocket"),
    ("Spleen raises Foucs", 'cannot tell what "Foucs" means here', 'did you mean "focus"?'),
    ("Wolfgirl rests", "Wolfgirl is a hero of the Amazing Amazers", "order only your own heroes"),
]


@pytest.mark.parametrize("text", DOUBTFUL.strip().splitlines())
def test_a_doubtful_sentence_is_one_problem_and_no_order(text):
    reading = read(text)
    assert (brief(reading), reading.start_over) == ("!1", False)


@pytest.mark.parametrize(("text", "expected"), rows(NEIGHBOURS))
def test_a_doubt_reaches_the_orders_beside_it(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize(("text", "message", "hint"), WORDING)
def test_a_strange_name_gets_a_suggestion_and_no_correction(text, message, hint):
    reading = read(text)
    assert reading.orders == ()
    assert [(problem.message, problem.hint) for problem in reading.problems] == [(message, hint)]


def test_a_problem_gives_its_line_its_sentence_and_its_heroes():
    reading = read("Hello\r\n\r\nSpleen rests. Baby and Silver Knite\r\npatrol   Downtown.\r\n")
    message = 'no hero of the Goodguy Gang is called "Silver Knite"'
    heroes = ("achtung-baby", "silver-knight")
    text = "Baby and Silver Knite patrol Downtown."
    assert reading.problems == (Problem(3, text, message, "did you mean Silver Knight?", heroes),)
