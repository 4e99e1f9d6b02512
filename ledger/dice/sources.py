"""The dice of a decision: derived from its seed, typed in, or forced by a What If?."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from events.base import Decision, Rolling
from events.campaign import IssueResolved
from events.dice import Forcing, Rolled, Source, is_under
from events.errors import Refusal
from ledger.dice.keyed import KeyedDice, commitment_of, dice_key
from replays.protocols import Dice

# Finds a seed, given its commitment and the issue in which it was used.
FindSeed = Callable[[bytes, int], bytes | None]


class TypedDice:
    """Real dice, taken in the order in which they were typed."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces, self._used = tuple(faces), 0

    def throw(self, address: str, sides: Sequence[int], first: int = 0) -> tuple[tuple[int, ...], Source]:
        faces = self._faces[self._used : self._used + len(sides)]
        self._used += len(sides)
        if len(faces) < len(sides):
            raise Refusal(
                f"the roll needs at least {self._used} faces, and got {len(self._faces)}",
                "give one face for each die, with exploded dice last",
            )
        for face, size in zip(faces, sides, strict=True):
            if not 1 <= face <= size:
                raise Refusal(f"a d{size} has no face {face}", f"give a face from 1 to {size}")
        return faces, "typed"


class RecordedDice:
    """Stands in for a seed that is secret or lost. It knows only the dice that were thrown."""

    def __init__(self, rolls: Sequence[Rolled]) -> None:
        self._rolls = {roll.address: roll for roll in rolls}

    def throw(self, address: str, sides: Sequence[int], first: int = 0) -> tuple[tuple[int, ...], Source]:
        roll, wanted = self._rolls.get(address), slice(first, first + len(sides))
        faces = roll.faces[wanted] if roll and roll.sides[wanted] == tuple(sides) else ()
        if len(faces) < len(sides) or not _fit(faces, sides):
            raise Refusal(f"the seed for the dice at {address} is not to hand", "use the campaign's key file")
        return faces, "derived"


class ForcedDice:
    """Dice with a What If?'s forced faces and rerolls laid over them. A forced face that its die lacks is ignored."""

    def __init__(self, dice: Dice, forcing: Forcing) -> None:
        self._dice, self._rerolls = dice, forcing.rerolls[::-1]
        self._faces = {roll.address: roll.faces for roll in forcing.rolls}

    def throw(self, address: str, sides: Sequence[int], first: int = 0) -> tuple[tuple[int, ...], Source]:
        forced = self._faces.get(address, ())[first : first + len(sides)]
        reroll = next((reroll for reroll in self._rerolls if is_under(address, reroll.prefix)), None)
        is_whole = len(forced) == len(sides) and _fit(forced, sides)
        if is_whole or reroll:
            # Typed faces are taken in order, so these must be taken too, or the next roll would get them.
            with suppress(Refusal):
                self._dice.throw(address, sides, first)
        if is_whole:
            return forced, "forced"
        faces, source = (KeyedDice(reroll.key) if reroll else self._dice).throw(address, sides, first)
        kept = tuple(
            forced[index] if index < len(forced) and 1 <= forced[index] <= sides[index] else face
            for index, face in enumerate(faces)
        )
        return kept, "forced" if reroll or address in self._faces else source


def _fit(faces: Sequence[int], sides: Sequence[int]) -> bool:
    return all(1 <= face <= size for face, size in zip(faces, sides, strict=True))


def seed_of(decision: Rolling, find_seed: FindSeed) -> bytes | None:
    """The seed of a decision's dice, if it is known. A resolution holds its own seed, so replaying one needs no key."""
    if not isinstance(decision, IssueResolved):
        return find_seed(decision.draw.commitment, decision.issue)
    return next((seed for seed in decision.seeds if commitment_of(seed) == decision.draw.commitment), None)


def dice_for(
    find_seed: FindSeed, decision: Decision, forcing: Forcing | None, recorded: Callable[[], list[Rolled]]
) -> Dice:
    dice: Dice
    if not isinstance(decision, Rolling):
        return RecordedDice(())
    if decision.draw.typed:
        dice = TypedDice(decision.draw.typed)
    elif seed := seed_of(decision, find_seed):
        dice = KeyedDice(dice_key(seed, decision.draw.stir))
    else:
        dice = RecordedDice(recorded())
    return ForcedDice(dice, forcing) if forcing else dice
