"""What a game's words need of the glossary. The glossary itself asks each game for its names, so it comes later."""

from collections.abc import Iterable
from typing import Protocol

from events.base import Event


class Naming(Protocol):
    """Gives the name that goes with an id."""

    zone: str

    def learn(self, event: Event | None) -> None: ...

    def __call__(self, id: str) -> str: ...

    def all(self, ids: Iterable[str]) -> str: ...

    def place(self, action: str, id: str) -> str: ...
