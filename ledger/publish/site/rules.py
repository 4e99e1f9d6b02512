"""The house rules in force, game by game."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ledger.files.blanks import rules_template
from ledger.files.rules_file import default_rules
from ledger.publish.games import pages_of
from ledger.rules.house_rules import rules_shape, settings
from projections.games import hooks_of
from projections.state import State

_COMMENTED = re.compile(r"^(\w+) = .*?  # (?:\(H\) ?)?(.*)$", re.MULTILINE)


class Setting(NamedTuple):
    """One house rule, as the site shows it.

    `usual` is the default, and None unless it has been changed. `note` is the comment in the rules' template.
    """

    key: str
    value: str
    usual: str | None
    note: str


def rule_books(state: State) -> Iterator[tuple[str, list[Setting]]]:
    """The title and the rules of each game that is played. An open table is left for the game to show."""
    usual, in_force = settings(default_rules()), settings(state.rules)
    for game in (game for game in state.games_in_play() if pages_of(game).is_played(state)):
        notes, shape, book = dict(_COMMENTED.findall(rules_template(game))), rules_shape(game), []
        for key, value in in_force.items():
            table = key.partition(".")[0]
            if table in shape.__struct_fields__ and table not in shape.open_tables:
                default = _written(usual[key]) if key in usual and usual[key] != value else None
                book.append(Setting(key, _written(value), default, notes.get(key.rpartition(".")[2], "")))
        if book:
            yield hooks_of(game).title, book


def _written(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
