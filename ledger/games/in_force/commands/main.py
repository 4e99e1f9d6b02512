"""`campaign.in_force`: saves, powers and Vitality. The other commands are in `sheets` and `training`."""

from collections.abc import Iterable, Mapping, Sequence

from events.in_force import actions
from events.in_force.actions import DIFFICULTIES, Effort, Situation
from ledger.campaign.play.offers import Offer
from ledger.campaign.play.playable import Playable
from ledger.files.forms import as_name
from ledger.games.in_force.commands.names import area_id, character_called, characters_in_play, power_id, stunt_id
from ledger.games.in_force.commands.offers import offers
from ledger.games.in_force.commands.sheets import Sheets
from ledger.games.in_force.commands.training import Levels
from ledger.games.in_force.files.words import as_characteristic, one_of
from ledger.rules.checks import next_number
from ledger.transactions.inputs import note_of, number_of
from ledger.transactions.moves import Move
from ledger.transactions.transaction import Transaction
from projections.in_force.evolve import path_of
from projections.in_force.state import Cast
from projections.in_force.views import Characters
from projections.state import State


class InForce(Sheets, Levels, Playable):
    _game = "in_force"

    def _offers(self, state: State) -> Iterable[Offer]:
        return offers(state)

    def _seats(self, state: State) -> Mapping[str, str]:
        return {id: each.name for id, each in state.of(Cast).in_play().items()}

    def save(
        self,
        name: str,
        characteristic: str,
        difficulty: str = "standard",
        *,
        using: str | None = None,
        purpose: str = "",
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> Move[Characters]:
        """Rolls a save. `using` names a Knowledge Area that helps."""
        terms = as_characteristic(characteristic), one_of(DIFFICULTIES, "save")(difficulty)
        why = note_of(purpose, "purpose")

        def save(transaction: Transaction) -> actions.SaveCalled:
            who = character_called(transaction.state, name)
            number = next_number(transaction.state, path_of(actions.SaveCalled, who.id))
            area, draw = None if using is None else area_id(who, using), transaction.draw(stir, tuple(faces))
            return actions.SaveCalled(who.id, number, *terms, area, why, issue=transaction.issue, draw=draw)

        return self._move(timeline, save)

    def use(self, name: str, power: str, *, timeline: str | None = None) -> Move[Characters]:
        """Pays for a power's normal use."""
        return self._move(
            timeline, lambda transaction: _power_called(transaction, name, power, "normal", "calm", "", ())
        )

    def push(
        self,
        name: str,
        power: str,
        *,
        full: bool = False,
        combat: bool = False,
        pressure: bool = False,
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> Move[Characters]:
        """Pushes a power to five times its level or, with `full`, fifty.

        `pressure` means that time is short, outside combat.
        """
        effort: Effort = "full" if full else "push"
        situation: Situation = "combat" if combat else "pressure" if pressure else "calm"
        return self._move(
            timeline, lambda transaction: _power_called(transaction, name, power, effort, situation, stir, faces)
        )

    def stunt(
        self,
        name: str,
        power: str,
        stunt: str,
        *,
        new: bool = False,
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> Move[Characters]:
        """Tries a stunt with a power. `new` says that it is a new stunt, although its name is like a known one's."""
        stunt = as_name(stunt)

        def attempt(transaction: Transaction) -> actions.StuntCalled:
            who = character_called(transaction.state, name)
            used = who.sheet.powers[with_power := power_id(who, power)]
            id, draw = stunt_id(used, stunt, new), transaction.draw(stir, tuple(faces))
            number = next_number(transaction.state, path_of(actions.StuntCalled, who.id))
            called = used.stunts[id].name if id in used.stunts else stunt
            return actions.StuntCalled(who.id, number, with_power, id, called, issue=transaction.issue, draw=draw)

        return self._move(timeline, attempt)

    def rest(self, *names: str, vitality: int | None = None, timeline: str | None = None) -> Move[Characters]:
        """Restores Vitality: by default all of it, to everyone."""
        most = None if vitality is None else number_of(vitality, "Vitality")
        return self._move(
            timeline,
            lambda transaction: actions.Rested(
                characters_in_play(transaction.state, names), most, issue=transaction.issue
            ),
        )

    def drain(self, name: str, vitality: int, *, reason: str, timeline: str | None = None) -> Move[Characters]:
        """Takes Vitality away, but never below 0."""
        loss, why = number_of(vitality, "Vitality"), note_of(reason, "reason", required=True)
        return self._move(
            timeline,
            lambda transaction: actions.Drained(
                character_called(transaction.state, name).id, loss, why, issue=transaction.issue
            ),
        )


def _power_called(
    transaction: Transaction,
    name: str,
    power: str,
    effort: Effort,
    situation: Situation,
    stir: str,
    faces: Sequence[int],
) -> actions.PowerCalled:
    who = character_called(transaction.state, name)
    number, draw = (
        next_number(transaction.state, path_of(actions.PowerCalled, who.id)),
        transaction.draw(stir, tuple(faces)),
    )
    return actions.PowerCalled(
        who.id, number, power_id(who, power), effort, situation, issue=transaction.issue, draw=draw
    )


COMMANDS = InForce
