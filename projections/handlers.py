"""Tables from an event's type to the function that deals with it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from events.base import Event

Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])


class Handlers(dict[type[Event], Callable[..., Result]], Generic[Result]):
    def on(self, *event_types: type[Event]) -> Callable[[Function], Function]:
        def register(function: Function) -> Function:
            self.update(dict.fromkeys(event_types, function))
            return function

        return register
