"""The closed table of stored names. A name that is not here is never looked up anywhere else."""

from collections.abc import Iterator
from functools import cache, lru_cache
from types import ModuleType

from events import campaign, dice, disputes, private, random_tables, timelines
from events.base import Event
from events.games import ALWAYS_IN_PLAY, GAMES, TABLE_GAMES

_CORE = (campaign, dice, disputes, private, random_tables, timelines)


@cache
def stored_name(event_type: type[Event]) -> str:
    return f"{event_type.kind}.{event_type.version}"


def _every_version(event_type: type[Event]) -> list[str]:
    return [f"{event_type.kind}.{version}" for version in range(1, event_type.version + 1)]


def _defined_in(module: ModuleType) -> Iterator[type[Event]]:
    for member in vars(module).values():
        if isinstance(member, ModuleType) and member.__name__.startswith(f"{module.__name__}."):
            yield from _defined_in(member)
        elif isinstance(member, type) and "kind" in vars(member) and issubclass(member, Event):
            yield member


_CORE_KINDS = frozenset(each.kind for module in _CORE for each in _defined_in(module))


@lru_cache(maxsize=1_000)
def game_of(kind: str) -> str | None:
    """The game that a kind, or a stored name, belongs to. None for the core's."""
    if kind.partition(".")[0] in _CORE_KINDS:
        return None
    return next((game for game in TABLE_GAMES if kind.startswith(GAMES[game].kind_prefix)), ALWAYS_IN_PLAY)


@cache
def kinds_of(game: str | None) -> dict[str, type[Event]]:
    """A game's types of event, by their stored names. With no game, the core's."""
    modules = _CORE if game is None else (GAMES[game].load_events(),)
    found = (each for module in modules for each in _defined_in(module))
    return {name: each for each in found if game_of(each.kind) == game for name in _every_version(each)}


# The kinds that are known without importing a table game.
LOADED_KINDS = kinds_of(None) | kinds_of(ALWAYS_IN_PLAY)


def all_kinds() -> dict[str, type[Event]]:
    return {name: each for game in (None, *GAMES) for name, each in kinds_of(game).items()}


def known_type(name: str) -> type[Event] | None:
    return LOADED_KINDS.get(name) or (kinds_of(game_of(name)).get(name) if isinstance(name, str) else None)


def stored_names(*event_types: type[Event]) -> frozenset[str]:
    """The stored names of these types, in every version. A base class, such as `Secret`, means all its subclasses."""
    if all(hasattr(each, "kind") for each in event_types):
        return frozenset(name for each in event_types for name in _every_version(each))
    return frozenset(name for name, known in all_kinds().items() if issubclass(known, event_types))
