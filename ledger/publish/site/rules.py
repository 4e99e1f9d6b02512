"""The house rules in force, game by game."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from events.games import GAMES, part_of
from ledger.files.blanks import rules_template
from ledger.files.rules_file import default_rules
from ledger.rules.house_rules import settings
from projections.games import hooks_of
from projections.state import State

_MYSTERY_MEN = "mystery_men"
_COMMENTED = re.compile(r"^(\w+) = .*?  # (?:\(H\) ?)?(.*)$", re.MULTILINE)


class Setting(NamedTuple):
    """`usual` is the default, and None unless it has been changed. `note` is the comment in the rules' template."""

    key: str
    value: str
    usual: str | None
    note: str


def rule_books(state: State) -> Iterator[tuple[str, list[Setting]]]:
    """The title and the rules of each game in use. The districts have a table of their own."""
    owners = {key: game for game in GAMES for key in part_of(game, "events.{}").Rules.__struct_fields__}
    usual, in_force = settings(default_rules()), settings(state.rules)
    for game in ([_MYSTERY_MEN] if has_mystery_men(state) else []) + sorted(state.games):
        notes, book = dict(_COMMENTED.findall(rules_template(game))), []
        for key, value in in_force.items():
            table = key.partition(".")[0]
            if owners.get(table, _MYSTERY_MEN) == game and table != "districts":
                default = _written(usual[key]) if key in usual and usual[key] != value else None
                book.append(Setting(key, _written(value), default, notes.get(key.rpartition(".")[2], "")))
        if book:
            yield "Mystery Men" if game == _MYSTERY_MEN else hooks_of(game).title, book


def has_mystery_men(state: State) -> bool:
    """A campaign in which nothing has been played yet is taken to be waiting for teams."""
    return bool(state.mystery_men.teams) or not state.games


def _written(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
