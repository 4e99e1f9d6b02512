"""What the core's views ask of a game. Each answers with `HOOKS`, in `projections/<game>/hooks.py`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from events.base import Event
from events.games import ALWAYS_IN_PLAY, GAMES
from events.kinds import game_of
from projections.decision_hooks import DecisionHooks
from projections.movements import Explainer
from projections.names import Directory
from projections.naming import Naming
from projections.state import State

_ABSENT = "out of the game"


class Balance(NamedTuple):
    """A number that `explain` can trace."""

    explain: Explainer
    # Who can have one, and the word for them. By default, the game's people.
    holders: Callable[[State], Directory] | None = None
    holder_word: str = ""
    # The stored names of the events that it reads. By default, all the game's, and each resolution.
    kinds: Collection[str] = ()


def _nothing(_state: State) -> Mapping[Any, Any]:
    return {}


class Hooks(NamedTuple):
    title: str
    # How the game stands, as its `show` returns it.
    view: Callable[[State], Any]
    # One line of English for each of the game's events.
    summary: Callable[[Any, Naming], str | None]
    # Who is in the game now, by id.
    people: Callable[[State], Mapping[str, str]]
    # A line for each thing that differs between two states. `comparing` makes such a function.
    differences: Callable[[State, State], list[str]]
    # The events that the bulletin and the site tell, in the game's own section.
    news: tuple[type[Event], ...] = ()
    # The events that only the log shows, since another says the same; and a test for kinds where only some are so.
    details: tuple[type[Event], ...] = ()
    is_detail: Callable[[Event], bool] = lambda _event: False
    # Whose move it is, said after each command.
    next_move: Callable[[State], str] = lambda _state: ""

    # Every name of those who have several, the present one first.
    all_names: Callable[[State], Directory] = _nothing
    # Each team's present members, and the team of everyone who is or was a member.
    members: Callable[[State], Mapping[str, Sequence[str]]] = _nothing
    team_of: Callable[[State], Mapping[str, str]] = _nothing
    # The names of its places, by their sort and their id; and those that `log --about` can follow.
    places: Callable[[State], Mapping[tuple[str, str], str]] = _nothing
    landmarks: Callable[[State], Directory] = _nothing
    # The fields of its events that hold words or codes, which may happen to spell someone's id.
    words: tuple[str, ...] = ()
    # The ids in a part of an event whose fields only sometimes hold ids. If it returns None, `words` decides.
    ids_in: Callable[[object], Sequence[str] | None] = lambda _value: None

    # The words for the codes of a roll's purpose ("to save") and of its modifiers.
    purposes: Mapping[str, str] = {}
    modifiers: Mapping[str, str] = {}
    # The heading under which the site lists a roll, given the second and third parts of its address.
    scene: Callable[[str, str, Naming], str] | None = None
    # The purposes for which a high face is no luckier than a low one.
    choices: tuple[str, ...] = ()
    # The purposes whose dice are counted, not added, each with the least face that counts.
    counted: Mapping[str, Callable[[State], int]] = {}
    # The purposes for which each face matters, and not only the total.
    by_face: tuple[str, ...] = ()

    # Where the referee overrides the rules or the dice. `verify` lists these for the players.
    interventions: tuple[type[Event], ...] = ()
    # The overrides that the bulletin and the site list too, and a test for kinds where only some events are listed.
    rulings: tuple[type[Event], ...] = ()
    is_ruling: Callable[[Event], bool] = lambda _event: True
    # What an audit or a What If? needs to know of its decisions.
    decisions: DecisionHooks = DecisionHooks()
    # What `explain` can trace, by the balance's name.
    balances: Mapping[str, Balance] = {}
    # The outcomes that say who won something. A retcon's notice lists those that it changed.
    results: tuple[type[Event], ...] = ()
    # The decisions that a rebooted title starts with.
    founding: tuple[type[Event], ...] = ()
    # What a retcon's notice adds when nobody paid for it.
    free_retcon: str = ""


def comparing(standing: Callable[[State], Mapping[str, str]]) -> Callable[[State, State], list[str]]:
    """Makes a game's `differences` from a function that says how everyone stands, by name, in a few words."""

    def differences(before: State, after: State) -> list[str]:
        old, new = standing(before), standing(after)
        changed = (name for name in {**old, **new} if old.get(name) != new.get(name))
        return [f"{name}: {new.get(name, _ABSENT)}, not {old.get(name, _ABSENT)}." for name in changed]

    return differences


@cache
def hooks_of(game: str) -> Hooks:
    hooks: Hooks = GAMES[game].load_projection("hooks").HOOKS
    return hooks


def hooks_for(event: Event) -> Hooks | None:
    game = game_of(event.kind)
    return hooks_of(game) if game else None


def games_in_use(*states: State) -> list[Hooks]:
    return [hooks_of(game) for game in (ALWAYS_IN_PLAY, *sorted({game for state in states for game in state.games}))]


def is_news(event: Event | None) -> bool:
    return event is not None and (hooks := hooks_for(event)) is not None and isinstance(event, hooks.news)
