"""The edits of a What If?, from what a person asks for."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from events.base import Decision
from events.campaign import RuleSet, SeedCommitted
from events.dice import ForcedRoll, Forcing, Reroll, is_under
from events.errors import LedgerError
from events.games import GAMES
from events.timelines import Edits
from ledger.audit.addresses import is_position, no_such_roll, rolls_near, tidy_address
from ledger.audit.event_names import events_meant, named_events, the_one
from ledger.files.rules_file import read_setting
from ledger.store.points import checked_position
from ledger.store.timeline import Timeline
from ledger.transactions.inputs import several
from ledger.transactions.transaction import as_stored, new_id
from ledger.transactions.workspace import Workspace
from projections.decisions import replaces
from projections.state import State
from projections.words import counted
from replays.draft import Draft
from replays.rerun import Insertion

# An edit that a game makes. It is given the source, and a state that knows whom the edit may name.
GameEdit = Callable[[Workspace, Timeline, State], Insertion]


class EditRequest(NamedTuple):
    of_games: Sequence[GameEdit]
    rolls: Mapping[str, Sequence[int]]
    rerolls: Sequence[str]
    drop: Sequence[int | str]
    rules: Sequence[str]
    # The decisions that stand, though one made by hand would replace them.
    keep: Sequence[int | str] = ()

    @classmethod
    def of(
        cls,
        of_games: Mapping[str, Any],
        rolls: Mapping[str, Sequence[int]],
        rerolls: Sequence[str],
        drop: Sequence[int | str],
        rules: Sequence[str],
        keep: Sequence[int | str] = (),
    ) -> "EditRequest":
        tidied = {tidy_address(address): faces for address, faces in rolls.items()}
        if len(tidied) < len(rolls):
            raise LedgerError("a roll is forced twice", "give each address once")
        prefixes = list(map(tidy_address, several(rerolls)))
        return cls(list(_game_edits(of_games)), tidied, prefixes, several(drop), several(rules), several(keep))


def _game_edits(arguments: Mapping[str, Any]) -> Iterator[GameEdit]:
    """The edits that games make.

    Each argument of `what_if` that a game deals with goes to the function of that name in its `edits`.
    """
    for game in GAMES.values():
        for name in filter(arguments.get, game.edits):
            yield from getattr(game.load("edits"), name)(several(arguments[name]))


def positions_meant(source: Timeline, written: int | str) -> list[int]:
    """The position that was given, or those of the decisions that a name means.

    A name means several only if they are one matter, as all of a team's orders and amendments in an issue are.
    """
    if is_position(written):
        return [checked_position(source, int(written))]
    found, by_stem = events_meant(source, str(written))
    if found and by_stem and (first := found[0].commit.decision()):
        later = (
            each
            for each in named_events(source, found[0].commit.header.issue)
            if each.record.position > found[0].record.position
        )
        replaced = (each for each in later if (other := each.commit.decision()) and replaces(first, other))
        matter = [each.record.position for each in (found[0], *replaced)]
        if {each.record.position for each in found} <= set(matter):
            return matter
    return [the_one(found, str(written)).record.position]


class EditPlan:
    """The edits of a What If?, ready to be replayed.

    `touched` holds the positions on the source of the commits that are dropped or forced. `earliest` is that of the
    first commit that any edit touches.
    """

    def __init__(self, workspace: Workspace, request: EditRequest, source: Timeline, name: str, cast: State) -> None:
        """`cast` is a state that knows whom the edits name."""
        self._workspace, self._request, self._source = workspace, request, source
        named = {self._droppable(position) for each in request.drop for position in positions_meant(source, each)}
        of_games = [edit(workspace, source, cast) for edit in request.of_games]
        dropped = sorted(named.union(*(each.replaced for each in of_games)))
        self.insertions = [
            *(Insertion(0, new_id(), partial(_rule, name, each)) for each in request.rules),
            *of_games,
        ]
        # Under a chosen secret the same input must give the same dice.
        keys = [
            workspace.key().derive(f"reroll/{name}/{each}") if cast.chosen_secret else secrets.token_bytes(32)
            for each in request.rerolls
        ]
        forcing = Forcing(
            tuple(ForcedRoll(address, tuple(faces)) for address, faces in request.rolls.items()),
            tuple(map(Reroll, request.rerolls, keys)),
        )
        self.edits = Edits(tuple(dropped), tuple(each.id for each in self.insertions), forcing)
        self.touched = [*dropped, *map(self._first_roll_under, (*request.rolls, *request.rerolls))]
        self.earliest = min((*self.touched, *(each.position for each in of_games)), default=None)

    def _droppable(self, position: int) -> int:
        commit = self._source.commit_at(position)
        kind = commit.record.body_type()
        if commit.position != position:
            raise LedgerError(
                f"the event at position {position} is an outcome, and only a decision can be dropped",
                f"it follows from the {kind.kind} at position {commit.position}; to change a roll use --roll",
            )
        if commit.is_binding:
            raise LedgerError(
                f"the {kind.kind} at position {position} binds every later history, and cannot be dropped",
                "what was paid for stays paid",
            )
        if not commit.is_play or kind is SeedCommitted:
            raise LedgerError(
                f"the {kind.kind} at position {position} is no game decision, and cannot be dropped",
                "campaign decisions lists those that can",
            )
        return position

    def _first_roll_under(self, prefix: str) -> int:
        """The position of the first commit with a roll under this prefix.

        For a roll that only the new history makes, it is the resolution of that roll's issue.
        """
        rolls = list(rolls_near(self._source, prefix)) if prefix[:1].isdigit() else []
        if not rolls:
            raise no_such_roll(self._source, prefix)
        record = next((record for record, roll in rolls if is_under(roll.address, prefix)), rolls[-1][0])
        return self._source.commit_start(record.position)

    def require_met(self, draft: Draft) -> None:
        """Checks that every forced roll and reroll found its dice in the new history."""
        rolls = {roll.address: roll for commit in draft.commits if commit.stamp.forced for roll in commit.rolls()}
        for prefix in self._request.rerolls:
            if not any(is_under(address, prefix) for address in rolls):
                raise self._never_rolled(prefix, whole=False)
        for address, faces in self._request.rolls.items():
            if (roll := rolls.get(address)) is None:
                raise self._never_rolled(address, whole=True)
            for face, sides in zip(faces, roll.sides, strict=False):
                if not 1 <= face <= sides:
                    raise LedgerError(f"{address} rolls a d{sides}, which has no face {face}", f"give 1 to {sides}")
            if len(faces) != len(roll.sides):
                dice = counted(len(roll.sides), "die", "dice")
                raise LedgerError(
                    f"{address} rolls {dice}, and got {counted(len(faces), 'face')}", "give one for each die"
                )

    def _never_rolled(self, address: str, whole: bool) -> LedgerError:
        known = (roll.address for _, roll in rolls_near(self._source, address))
        if any(each == address if whole else is_under(each, address) for each in known):
            return LedgerError(f"after the other edits, {address} is never rolled", "leave that edit out")
        return no_such_roll(self._source, address)


def _rule(timeline: str, setting: str, state: State) -> Decision:
    return as_stored(RuleSet(*read_setting(setting, state.rules), f"What If? {timeline}", issue=state.issue))
