"""What the views of the core ask of a game. Each answers with `HOOKS`, in `projections/<game>/hooks.py`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from events.base import Event
from events.games import game_of, part_of
from events.records import Record
from projections.movements import Movement
from projections.state import State

if TYPE_CHECKING:
    from projections.glossary import Glossary

# Given the game's records, and someone's id.
Explainer = Callable[[Iterable[Record], str, "Glossary"], Iterator[Movement]]


class Hooks(NamedTuple):
    title: str
    # What `show` returns.
    view: Callable[[State], Any]
    # One line of English for each of the game's events.
    summary: Callable[[Any, "Glossary"], str | None]
    # Who is in the game now, by id.
    people: Callable[[State], Mapping[str, str]]
    # How each of them stands, by name, in a few words. A diff lists those that differ.
    standing: Callable[[State], Mapping[str, str]]
    # The events that the bulletin and the site tell.
    news: tuple[type[Event], ...]
    # The events that only the log shows, since another says the same.
    details: tuple[type[Event], ...] = ()
    # Whose move it is, said after each command.
    next_move: Callable[[State], str] = lambda _state: ""
    # The words for the codes of a roll's purpose ("to save") and of its modifiers.
    purposes: Mapping[str, str] = {}
    modifiers: Mapping[str, str] = {}
    # The purposes for which a high face is no luckier than a low one.
    choices: tuple[str, ...] = ()
    # The purposes whose dice are counted, not added, each with the least face that counts.
    counted: Mapping[str, Callable[[State], int]] = {}
    # The purposes for which each face matters, and not only the total.
    by_face: tuple[str, ...] = ()
    # Where the referee overrides the rules or the dice. `verify` lists these for the players.
    interventions: tuple[type[Event], ...] = ()
    # The fields of its events that hold words or codes, which may happen to spell someone's id.
    words: tuple[str, ...] = ()
    # What `explain` can trace, by the balance's name.
    balances: Mapping[str, Explainer] = {}
    # What a retcon's notice adds when nobody paid for it.
    free_retcon: str = ""


def hooks_of(game: str) -> Hooks:
    hooks: Hooks = part_of(game, "projections.{}.hooks").HOOKS
    return hooks


def hooks_for(event: Event) -> Hooks | None:
    game = game_of(event.kind)
    return hooks_of(game) if game else None


def games_in_use(*states: State) -> list[Hooks]:
    return [hooks_of(game) for game in sorted({game for state in states for game in state.games})]


def is_news(event: Event | None) -> bool:
    return event is not None and (hooks := hooks_for(event)) is not None and isinstance(event, hooks.news)
