"""Remembering a name that the reader had to guess."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from events.errors import LedgerError
from events.mystery_men.orders import NicknameRemembered
from ledger.files.forms import as_name
from ledger.games.mystery_men.private_details import details_of
from ledger.games.mystery_men.rules.correspondence import require_free_nickname
from ledger.transactions.workspace import Workspace
from projections.mystery_men.state import Team
from projections.names import find, name_words
from projections.state import State


def remembering(workspace: Workspace, state: State, team: Team, word: str, bearer: str) -> NicknameRemembered:
    """The decision that gives a nickname to `bearer`, which names the team or one of its heroes."""
    own = {each.id: [each.name] for each in state.mystery_men.members(team.id)} | {team.id: [team.name]}
    nickname, identities = as_name(word), details_of(workspace, team).identities.values()
    if any(set(name_words(nickname)) <= set(name_words(identity)) for identity in identities):
        raise LedgerError(f'"{nickname}" is part of a secret identity, and a nickname is public', "choose another")
    decision = NicknameRemembered(team.id, find(bearer, own, f"hero of {team.name}"), nickname, issue=state.issue)
    require_free_nickname(state, decision)
    return decision


def worth_offering(
    workspace: Workspace, state: State, team: Team, guessed: Iterable[tuple[str, str]]
) -> Iterator[tuple[str, str]]:
    """Those of the guessed words, each with the id of its bearer, that could be remembered."""
    for word, bearer in guessed:
        with suppress(LedgerError):
            yield word, remembering(workspace, state, team, word, bearer).bearer
