"""`campaign.story_points`: the roster, awards and penalties."""

from collections.abc import Callable, Mapping, Sequence

from events.base import Decision
from events.errors import LedgerError
from events.ids import REFEREE
from events.story_points import holders
from events.story_points.holders import Color, Role, Specialty
from ledger.files.forms import as_name
from ledger.games.story_points.commands.moves import Move, StoryMoves, holder_id
from ledger.transactions.inputs import note_of, several, words_of
from ledger.transactions.transaction import Transaction
from projections.cast import cast_of
from projections.games import hooks_of
from projections.names import id_for
from projections.state import State

_MOST_LISTED = 100


def _powers(written: Sequence[str]) -> tuple[str, ...]:
    return _a_list([note_of(each, "power") for each in several(written)])


def _cast(written: Sequence[str]) -> tuple[str, ...]:
    return _a_list([each and as_name(each) for each in several(written)])


def _a_list(items: Sequence[str]) -> tuple[str, ...]:
    if len(items) > _MOST_LISTED:
        raise LedgerError(f"a sheet's list has a limit of {_MOST_LISTED}", "give fewer")
    return tuple(dict.fromkeys(filter(None, items)))


def _adjustment(
    kind: type[holders.PointsAwarded | holders.PenaltyGiven],
    name: str,
    points: int,
    support: int,
    color: Color | None,
    reason: str,
) -> Callable[[Transaction], Decision]:
    if not (points or support):
        what = "award" if kind is holders.PointsAwarded else "penalty"
        raise LedgerError(f"the {what} is of nothing", "give some points, or --support")
    why = words_of(reason, "reason")
    return lambda transaction: kind(holder_id(transaction, name), points, support, why, color, issue=transaction.issue)


def home_of(state: State, id: str) -> str | None:
    """The title of another game that has this holder too."""
    others = (hooks_of(game) for game in state.games_in_play() if game != "story_points")
    return next((game.title for game in others if id != REFEREE and id in game.people(state)), None)


class StoryHolders(StoryMoves):
    def add(
        self,
        name: str,
        *,
        role: Role = "hero",
        specialties: Mapping[Specialty, int] | None = None,
        pool: int | None = None,
        support: int = 0,
        nickname: str = "",
        powers: Sequence[str] = (),
        cast: Sequence[str] = (),
        timeline: str | None = None,
    ) -> Move:
        """Adds a holder of story points. A hero of another game, given by the whole name, is the same hero here."""
        name, nickname = as_name(name), nickname and as_name(nickname)

        def add(transaction: Transaction) -> holders.HolderAdded:
            id = id_for(name, cast_of(transaction.state))
            return holders.HolderAdded(
                id, name, role, dict(specialties or {}), pool, support, nickname, _powers(powers), _cast(cast),
                issue=transaction.issue,
            )  # fmt: skip

        return self._move(timeline, add)

    def edit(
        self,
        name: str,
        *,
        specialties: Mapping[Specialty, int] | None = None,
        pool: int | None = None,
        nickname: str | None = None,
        powers: Sequence[str] | None = None,
        cast: Sequence[str] | None = None,
        timeline: str | None = None,
    ) -> Move:
        """Changes a holder's sheet. A new pool size counts from the next refresh. A list replaces the old one."""
        if not specialties and all(each is None for each in (pool, nickname, powers, cast)):
            raise LedgerError("the edit changes nothing", "give a Specialty, --pool, --nickname, --power or --cast")
        changed, called = dict(specialties or {}), nickname and as_name(nickname)
        lists = None if powers is None else _powers(powers), None if cast is None else _cast(cast)
        return self._move(
            timeline,
            lambda transaction: holders.HolderEdited(
                holder_id(transaction, name), changed, pool, called, *lists, issue=transaction.issue
            ),
        )

    def award(
        self,
        name: str,
        points: int = 0,
        *,
        support: int = 0,
        color: Color | None = None,
        reason: str,
        timeline: str | None = None,
    ) -> Move:
        return self._move(timeline, _adjustment(holders.PointsAwarded, name, points, support, color, reason))

    def penalize(
        self,
        name: str,
        points: int = 0,
        *,
        support: int = 0,
        color: Color | None = None,
        reason: str,
        timeline: str | None = None,
    ) -> Move:
        return self._move(timeline, _adjustment(holders.PenaltyGiven, name, points, support, color, reason))

    def rename(self, name: str, new_name: str, *, timeline: str | None = None) -> Move:
        """Renames a holder. The old name goes on working."""
        new_name = as_name(new_name)

        def rename(transaction: Transaction) -> holders.HolderRenamed:
            id, state = holder_id(transaction, name), transaction.state
            if home := home_of(state, id):
                raise LedgerError(f"{name} is in {home} too, and has one name in both", "keep the name")
            everyone = cast_of(state)
            if (other := id_for(new_name, everyone)) != id and other in everyone:
                raise LedgerError(f'the name "{new_name}" is taken', "choose another")
            return holders.HolderRenamed(id, new_name, issue=transaction.issue)

        return self._move(timeline, rename)

    def retire(self, name: str, *, reason: str, timeline: str | None = None) -> Move:
        """Takes a holder off the roster, with their points and Fanboy Support. `add` brings them back."""
        why = words_of(reason, "reason")
        return self._move(
            timeline,
            lambda transaction: holders.HolderRetired(holder_id(transaction, name), why, issue=transaction.issue),
        )
