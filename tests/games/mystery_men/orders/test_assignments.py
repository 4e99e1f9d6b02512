import pytest

from tests.games.mystery_men.orders.table import brief, read, rows

PLAIN = """
Mr. Spleen patrols Downtown. => spleen downtown
MR SPLEEN PATROLS THE DOCKS => spleen docks
spleen will patrol the slums => spleen the-cauldron
Mister Spleen patrolled Shadow Hill => spleen shadow-hill
Spleen is going to patrol Burns Park => spleen park
Spleen's patrolling down town => spleen downtown
“Mr. Spleen” heads over to the Airport => spleen airport
Please send Spleen to the Docks => spleen docks
I'd like Spleen to patrol Downtown => spleen downtown
Have Spleen patrol Downtown => spleen downtown
Downtown is patrolled by Spleen => spleen downtown
Spleen patrols his home turf => spleen park
Spleen fights crime in the suburbs => spleen pokey-oaks-suburbs
Baby goes after the Pirates => baby pirates
Baby rescues the children from the Pied Piper => baby piper
Baby answers the Mayor's call => baby piper
Baby stops the Piper => baby piper
Knight builds the rocket => knight rocket
Knight stays at HQ and works on the Moon Rocket => knight rocket
Knight works on the team's Fortune => knight fortune
Knight does publicity for Luck => knight luck
Knight improves our Fame => knight fame
Knight takes the issue off => knight rest
Knight stays home => knight rest
Knight does nothing => knight rest
Spleen patrols the Docks instead of Downtown => spleen docks
Spleen patrols the Docks, not Downtown => spleen docks
"""

COLOURFUL = """
Mr. Spleen grimly patrols the rain-slick streets of Downtown => spleen downtown
The mighty Silver Knight prowls the foggy docks, looking for purse snatchers => knight docks
Spleen patrols Downtown with his trusty frying pan => spleen downtown
Baby hunts down the dastardly Newfoundland Pirates and brings them to justice! => baby pirates
Sorry for the delay, Spleen patrols Downtown, thanks => spleen downtown
Spleen patrols Downtown for Fame => spleen downtown
Baby saves the ferry from the Pirates => baby pirates
"""

DETAILS = """
Spleen and Baby patrol Downtown separately => spleen downtown alone; baby downtown alone
Spleen patrols Downtown (alone) => spleen downtown alone
Spleen patrols Downtown, spending 1 Fortune on tipsters => spleen downtown tipsters
Using tipsters, Spleen patrols Downtown by himself => spleen downtown alone tipsters
Knight works on the rocket, ignoring his private life => knight rocket ignores_life
Baby races to be first against the Pirates => baby pirates racing
Baby spends a point of Luck to get to the Pirates => baby pirates spends_luck
Baby spends 1 Luck to reach the Pirates first => baby pirates spends_luck
Baby uses a Luck point to be first at the Pirates => baby pirates spends_luck
Baby faces the Pirates and singles out the captain => baby pirates <captain>
Baby goes after the Pirates and engages Captain Codfish => baby pirates <Captain Codfish>
Baby takes the Pied Piper mission and engages the Piper => baby piper <Piper>
Baby and Knight hunt the Pirates. Knight takes on Old Salty. => baby pirates; knight pirates <Old Salty>
Baby joins Strike Force Seven against the Pirates => baby pirates
Spleen and Baby patrol Downtown, Spleen alone => spleen downtown alone; baby downtown
Spleen patrols Downtown. Alone. => spleen downtown alone
"""

MISPLACED_DETAILS = """
Baby goes after the Pirates with tipsters => !1
Baby goes after the Pirates alone => !1
Baby patrols Downtown, racing to be first => !1
Baby patrols Downtown and spends 1 Luck => !1
Baby patrols Downtown and spends 2 Fortune => !1
Baby patrols Downtown with Strike Force Seven => !1
Baby patrols Downtown and engages Captain Codfish => !1
Baby rests, ignoring her personal life => !1
Baby and Spleen patrol Downtown, ignoring his personal life => !1
Baby patrols Downtown alone with Spleen => !1
Downtown: Spleen, Baby (ignoring private life) => !1
Spleen patrols Downtown, and using tipsters, Baby patrols the Docks => !1
"""

SEVERAL = """
Spleen, Baby & the Silver Knight: Downtown => spleen downtown; baby downtown; knight downtown
Downtown: Spleen, Baby => spleen downtown; baby downtown
Downtown: Spleen, Airport: Baby => spleen downtown; baby airport
Spleen - Downtown; Baby -> Airport => spleen downtown; baby airport
Spleen patrols Downtown and Baby and Knight rest => spleen downtown; baby rest; knight rest
Spleen patrols Downtown while Baby builds the rocket => spleen downtown; baby rocket
Spleen patrols Downtown and Baby the Docks, both alone => spleen downtown alone; baby docks alone
Spleen patrols Downtown with Baby and Knight => spleen downtown; baby downtown; knight downtown
Spleen patrols Downtown with Baby and Knight rests => spleen downtown; baby downtown; knight rest
Spleen teams up with Baby to stop the Pirates => spleen pirates; baby pirates
Spleen races after the Pirates. Baby joins him. => spleen pirates racing; baby pirates racing
Spleen patrols Downtown. So does Baby. => spleen downtown; baby downtown
Spleen patrols Downtown. He pays his informants. => spleen downtown tipsters
Spleen and Baby raise Wits. They patrol Downtown. => spleen wits; baby wits; spleen downtown; baby downtown
"""

GROUPS = """
Everyone patrols Downtown => spleen downtown; baby downtown; knight downtown
The whole team goes after the Pirates => spleen pirates; baby pirates; knight pirates
The Goodguy Gang rests => spleen rest; baby rest; knight rest
We'll all patrol Downtown => spleen downtown; baby downtown; knight downtown
Baby rests. Everyone else patrols Downtown. => baby rest; spleen downtown; knight downtown
The rest of the team patrols Downtown. Baby rests. => spleen downtown; knight downtown; baby rest
Baby rests; the other two patrol Downtown => baby rest; spleen downtown; knight downtown
Everyone except Baby patrols Downtown => spleen downtown; knight downtown
Everyone but Baby and Knight rests => spleen rest
Everyone patrols Downtown except Baby, who rests => spleen downtown; knight downtown; baby rest
Everyone patrols Downtown, but Baby rests => spleen downtown; knight downtown; baby rest
Everyone patrols Downtown, but Baby and Knight rest => spleen downtown; baby rest; knight rest
Everyone rests except Baby and the Knight will patrol Downtown => spleen rest; baby downtown; knight downtown
Everyone rests but Baby and Knight raise Wits => spleen rest; baby rest; knight rest; baby wits; knight wits
Everyone rests except Baby, Knight raises Wits => spleen rest; knight rest; knight wits
Everyone rests except Baby, and Knight raises Wits => spleen rest; knight rest; knight wits
Spleen rests but Baby and Knight patrol Downtown => spleen rest; baby downtown; knight downtown
Everyone rests but Baby and Knight patrols Downtown => !1
Everyone rests, but Baby, Knight patrol Downtown => !1
Knight patrols Downtown with Spleen and Baby rest => !1
Knight rests. Everyone else patrols Downtown, with Baby on the Moon Rocket => knight rest; spleen downtown; baby rocket
Everyone rests but Baby raises Wits => spleen rest; baby rest; knight rest; baby wits
Silver Knite patrols the Docks // Everyone else rests => spleen rest; baby rest; !1
Baby raises Wits. Knight rests. The others: Docks => baby wits; knight rest; spleen docks; baby docks
Baby raises Wits. Everyone else patrols Downtown. => baby wits; !1
"""

CORRECTIONS = """
Spleen patrols Downtown. Sorry, I meant Spleen patrols the Docks. => spleen docks
Spleen patrols Downtown. Sorry, I meant the Docks. => spleen docks
Sorry, I meant Spleen to patrol the Docks => spleen docks
Spleen patrols Downtown alone // Actually, Spleen rests => spleen rest
Spleen raises Wits // Sorry, I meant Spleen raises Focus => spleen focus
Spleen patrols Downtown // Sorry, I meant Baby patrols Downtown => spleen downtown; !2
Spleen patrols Downtown. Scratch that, Spleen rests. => spleen rest
Sorry, I meant the Docks => !1
Spleen patrols Downtown // Spleen patrols Downtown => spleen downtown
Spleen and Baby patrol Downtown // Spleen rests => baby downtown; !2
Spleen patrols Downtown and works on the rocket => !1
"""


@pytest.mark.parametrize(("text", "expected"), rows(PLAIN))
def test_an_assignment_is_read_in_any_case_or_tense(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize(("text", "expected"), rows(COLOURFUL))
def test_colour_changes_no_order(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize(("text", "expected"), rows(DETAILS))
def test_a_detail_goes_to_the_hero_it_is_said_of(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize(("text", "expected"), rows(MISPLACED_DETAILS))
def test_a_detail_that_fits_no_one_assignment_is_a_problem(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize(("text", "expected"), rows(SEVERAL))
def test_a_sentence_may_hold_several_heroes_and_clauses(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize(("text", "expected"), rows(GROUPS))
def test_everyone_else_is_whoever_has_no_assignment(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize(("text", "expected"), rows(CORRECTIONS))
def test_only_a_correction_replaces_an_order(text, expected):
    assert brief(read(text)) == expected
