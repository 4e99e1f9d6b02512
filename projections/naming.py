"""The glossary's interface, for a game's summaries. It is separate because the glossary itself depends on the games."""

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
