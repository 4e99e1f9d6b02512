"""Our own wording reads back exactly, whatever the names."""

from random import Random

import pytest

from events.ids import make_id
from events.mystery_men.orders import Order
from ledger.games.mystery_men.files.orders_form import orders_form
from ledger.games.mystery_men.orders.wording import sentences_for
from projections.names import name_key
from tests.games.mystery_men.orders.table import brief, read, rows, sample_state
from tests.given import announced, given, hero, mission, project, team

PIECES = """Q.E.D. | Agent K. | Dr. No | Who? | Wham! | Note: | Stir: | > | 1. | A. | (i) | - | -- | [ ] | M@x
| Everyone | Rests | Downtown | Power | Luck | and | with | to | not | If | Who | Cheers, | Thanks | Start Over
| Issue 7 | alone | patrols | Sent from | ~~ | "Ace" | Señor | हिंदी | 99 | O'Hara | & | The | I | Last Issue
| Scratch That | , | ; | 😀"""
INITIALS = """
Q.E.D. patrols Downtown. Agent K. rests. => q-e-d downtown; agent-k rest
Agent K. and Q.E.D. hunt the Pirates => agent-k pirates; q-e-d pirates
Q.E.D.: Docks // AGENT K. RESTS => q-e-d docks; agent-k rest
Forklift patrols Downtown with Agent K. Q.E.D. rests. => forklift downtown; agent-k downtown; q-e-d rest
Downtown: Q.E.D., Agent K. => q-e-d downtown; agent-k downtown
"""


def random_names(random, count):
    names = {}
    while len(names) < count:
        name = " ".join(piece.strip() for piece in random.sample(PIECES.split("|"), random.randint(1, 3)))
        if name_key(name):
            names[name_key(name)] = name
    return list(names.values())


def random_orders(random, id, quest, work, foe):
    def flags(*names):
        return {name: random.random() < 0.4 for name in (*names, "ignores_life")}

    raised = [Order(id, "raise", "power", random.choice([None, 4, 5]))] if random.random() < 0.4 else []
    duties = [
        Order(id, "patrol", random.choice(["downtown", "the-cauldron"]), **flags("alone", "tipsters")),
        Order(id, "mission", make_id(quest), **flags("racing", "spends_luck"), engages=random.choice(["", foe])),
        Order(id, "project", make_id(work), **flags()),
        Order(id, "publicity", random.choice(["fame", "fortune", "luck"]), **flags()),
        Order(id, "rest"),
    ]
    return [*raised, random.choice(duties)]


@pytest.mark.parametrize("seed", range(4))
def test_any_orders_and_the_blank_form_read_back_sure(seed):
    random = Random(seed)
    for _ in range(60):
        gang, quest, work, foe, *names = random_names(random, 7)
        heroes = [hero(name, xp=20) for name in names]
        state, id = given(team(gang, *heroes), announced(mission(quest), project(work, 9))), make_id(gang)
        foe = foe.replace('"', "").replace("@", "").replace("~", "").strip()
        orders = [
            order for each in heroes for order in random_orders(random, each.id, quest, work, " ".join(foe.split()))
        ]
        saving, start_over = (heroes[0].id,) if random.random() < 0.3 else (), random.random() < 0.3
        text = "\n".join(sentences_for(state, orders, saving, start_over))
        reading = read(text, state, id)
        assert (list(reading.orders), reading.saving, reading.start_over) == (orders, saving, start_over), text
        assert reading.is_sure, text
        form = orders_form(state, state.mystery_men.teams[id])
        reading = read(form, state, None)
        assert (reading.orders, reading.is_sure) == (tuple(Order(each.id, "rest") for each in heroes), True), form


@pytest.mark.parametrize(("text", "expected"), rows(INITIALS))
def test_a_name_may_end_in_a_full_stop(text, expected):
    state = sample_state(team("Night Shift", *map(hero, ["Q.E.D.", "Agent K.", "Forklift"])))
    reading = read(text, state, "night-shift")
    assert (brief(reading), reading.is_sure) == (expected, True)
