"""Given these events, when this, then those: decisions played with scripted dice."""

from fnmatch import fnmatchcase

import pytest

from events.base import Draw
from events.campaign import IssueResolved
from events.dice import Rolled
from events.errors import Refusal
from events.mystery_men.orders import Order, OrdersLogged, OrdersSubmitted
from events.mystery_men.turn import CloutChanged, XpChanged
from ledger.games.mystery_men.rules.combat import fight
from ledger.games.mystery_men.rules.turn import Turn
from ledger.rules.decide import decide
from tests.given import COMMITMENT, DUE, after, hero, team

DRAW = Draw(COMMITMENT.digest)
# As a face: whoever rolls off first goes first.
IN_TURN = object()
QUIET = {"focus/*": 6, "event/*": 3}


def wins(under=""):
    """Dice for fights that the heroes win unhurt."""
    return _one_sided(under, {"*/foe.*/save/*": 1, "*/save/*": 6, "*/damage*": 6})


def loses(under=""):
    """Dice for fights that the foes win unhurt."""
    return _one_sided(under, {"*/foe.*/save/*": 6, "*/save/*": 1, "*/damage*": 6})


def _one_sided(under, blows):
    rest = {"*/crooks": 3, "*/matchup/*": 1, "*/target": 1, "*/initiative/*": IN_TURN}
    return {under + pattern: faces for pattern, faces in (blows | rest).items()}


class Script:
    """Faces by address, less its issue. `*` matches anything, the first match counts, and one face fills all dice.

    Every line of `script` must be rolled; the lines of `otherwise` need not be. Any other roll fails the test.
    """

    def __init__(self, issue, script=None, otherwise=None):
        self._prefix, self._unused, self._thrown = f"{issue}/", set(script or ()), []
        self._lines = [*(script or {}).items(), *(otherwise or {}).items()]

    def throw(self, address, sides, first=0):
        assert address.startswith(self._prefix)
        assert address not in self._thrown, f"{address} was rolled twice"
        self._thrown.append(address)
        for pattern, faces in self._lines:
            if fnmatchcase(address.removeprefix(self._prefix), pattern):
                self._unused.discard(pattern)
                faces = 101 - len(self._thrown) % 101 if faces is IN_TURN else faces
                faces = (faces,) * len(sides) if isinstance(faces, int) else faces
                assert len(faces) == len(sides), f"{address} has {len(sides)} dice"
                assert all(1 <= face <= size for face, size in zip(faces, sides, strict=True)), f"{address}: {sides}"
                return faces, "derived"
        pytest.fail(f"{address} was rolled, and is not in the script")

    def finish(self):
        assert not self._unused, f"scripted and never rolled: {sorted(self._unused)}"


class Outcomes(list):
    def of(self, *kinds):
        return [each for each in self if isinstance(each, kinds)]

    def rolls(self, purpose):
        """Who rolled, with which modifiers, to what total."""
        return [(roll.by, dict(roll.modifiers), roll.total) for roll in self.of(Rolled) if roll.purpose == purpose]

    @property
    def facts(self):
        return [each for each in self if not isinstance(each, Rolled)]

    @property
    def payments(self):
        return self.of(CloutChanged, XpChanged)


def when(state, decision, script=None, otherwise=None):
    """The outcomes of a decision, which is then applied to the state. Deciding alone must change nothing."""
    before, dice = state.copy(), Script(state.issue, script, otherwise)
    outcomes = Outcomes(decide(state, decision, dice))
    dice.finish()
    assert state.copy() == before
    after(state, decision, *outcomes)
    return outcomes


def refusal(state, decision):
    before = state.copy()
    with pytest.raises(Refusal) as caught:
        decide(state, decision, Script(state.issue))
    assert state.copy() == before
    return caught.value


def resolution(state):
    return IssueResolved((), COMMITMENT, DUE, draw=DRAW, issue=state.issue)


def resolve(state, script=None, otherwise=None):
    """A whole turn. Unless the script says so, Focus rolls a 6 and no random event happens."""
    return when(state, resolution(state), script, (otherwise or {}) | QUIET)


def brawl(state, heroes, foes, script=None, otherwise=None, **more):
    """One fight, with its rolls under `f`."""
    dice = Script(state.issue, script, otherwise)
    turn = Turn(state, dice)
    fight(turn, "f", heroes, foes, **more)
    dice.finish()
    return Outcomes(turn.outcomes)


def message(team, *orders, text="", issue=1, **more):
    return OrdersSubmitted(team, text, orders, issue=issue, salt=b"", **more)


def orders(team, *orders):
    """The events of orders that came on time."""
    return [message(team, *orders), OrdersLogged(team, "on-time")]


def solo(name, scores, action, target, headquarters="shadow-hill", flags=None, **balances):
    """A team of one with its orders: the team `reds` has the hero `red`."""
    id = name.lower()
    return [
        team(f"{name}s", hero(name, scores), headquarters=headquarters, **balances),
        orders(f"{id}s", Order(id, action, target, **(flags or {}))),
    ]


def patrol(hero, district="airport", **flags):
    return Order(hero, "patrol", district, **flags)


def attempt(hero, mission="heist", **flags):
    return Order(hero, "mission", mission, **flags)
