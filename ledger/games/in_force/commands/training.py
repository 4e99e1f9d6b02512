"""`campaign.in_force`: pages and training."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from events.base import Decision
from events.errors import LedgerError
from events.ids import make_id
from events.in_force import levels
from events.in_force.sheets import Expertise
from ledger.files.forms import as_name
from ledger.games.in_force.commands.names import area_id, character_called, characters_in_play, used_stunt
from ledger.games.in_force.files.words import as_characteristic, one_of
from ledger.transactions.inputs import note_of, number_of, several
from ledger.transactions.moves import Move, Moves
from ledger.transactions.transaction import Transaction
from projections.in_force.state import Character
from projections.in_force.views import Characters

# Makes a training decision from the character, what was chosen, and the issue.
Choice = Callable[[Character, str, int], Decision]


class Levels(Moves[Characters]):
    def credit(
        self, names: Sequence[str], pages: int, *, scene: str = "", timeline: str | None = None
    ) -> Move[Characters]:
        """Credits a scene's pages to all who were in it."""
        pages, scene = number_of(pages, "pages"), note_of(scene, "scene")
        if not names:
            raise LedgerError("nobody is named", "name all who were in the scene")

        def credit(transaction: Transaction) -> levels.SceneCredited:
            ids = characters_in_play(transaction.state, several(names))
            return levels.SceneCredited(ids, pages, scene, issue=transaction.issue)

        return self._move(timeline, credit)

    def train(
        self,
        name: str,
        *,
        basic: Sequence[str] = (),
        characteristic: Sequence[str] = (),
        interest: Sequence[str] = (),
        expertise: str | None = None,
        knowledge: Sequence[str] = (),
        stunt: Sequence[str] = (),
        power: str | None = None,
        invention: Sequence[str] = (),
        size: Sequence[str] = (),
        timeline: str | None = None,
    ) -> Move[Characters]:
        """Trains a character, taking all the choices or none, in the order of the parameters.

        Each choice is a name or several; `size` is "up" or "down".
        """
        if (expertise is not None and len(several(interest)) != 1) or (power is not None and not stunt):
            raise LedgerError("--expertise goes with one --interest, and --power with --stunt", "give both, or neither")
        choices: list[tuple[Sequence[str], Choice]] = [
            (basic, lambda who, word, issue: levels.BasicTrained(who.id, as_characteristic(word), issue=issue)),
            (characteristic, _characteristic),
            (interest, partial(_interest, expertise)),
            (knowledge, lambda who, word, issue: levels.KnowledgeTrained(who.id, area_id(who, word), issue=issue)),
            (stunt, lambda who, word, issue: levels.StuntTrained(who.id, *used_stunt(who, word, power), issue=issue)),
            (invention, lambda who, word, issue: levels.InventionTrained(who.id, make_id(word), word, issue=issue)),
            (size, _size),
        ]

        def choose(choice: Choice, word: str, transaction: Transaction) -> Decision:
            return choice(character_called(transaction.state, name), as_name(word), transaction.issue)

        if not (chosen := [partial(choose, choice, word) for words, choice in choices for word in several(words)]):
            raise LedgerError("no training is chosen", "campaign in-force sheet shows what there is to take")
        return self._move(timeline, *chosen)


def _characteristic(who: Character, word: str, issue: int) -> Decision:
    return levels.CharacteristicTrained(who.id, as_characteristic(word), issue=issue)


def _interest(expertise: str | None, who: Character, word: str, issue: int) -> Decision:
    field = None if expertise is None else one_of(get_args(Expertise), "expertise")(expertise)
    return levels.InterestTrained(who.id, make_id(word), word, field, issue=issue)


def _size(who: Character, word: str, issue: int) -> Decision:
    return levels.SizeTrained(who.id, 1 if one_of(("up", "down"), "change of Size")(word) == "up" else -1, issue=issue)
