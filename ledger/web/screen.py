"""A screen: the routes behind one tab of the desk. Each module in `screens` has one, called `screen`."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from flask import Blueprint

from ledger.web.acting import action

View = TypeVar("View", bound=Callable[..., Any])


class Tab(NamedTuple):
    order: int
    label: str
    path: str


class Screen(Blueprint):
    """A player's copy has its routes only if it is `on_export`. Unless it `needs_ledger`, there may be none."""

    def __init__(self, name: str, tab: Tab | None = None, on_export: bool = False, needs_ledger: bool = True) -> None:
        super().__init__(name, __name__)
        self.tab, self.on_export, self.needs_ledger = tab, on_export, needs_ledger

    def action(self, path: str, needs_point: bool = True) -> Callable[[View], View]:
        """A route that a form posts to. Only one that records no decision can do without the form's point."""

        def register(view: View) -> View:
            self.add_url_rule(path, view_func=action(view, needs_point=needs_point), methods=["POST"])
            return view

        return register
