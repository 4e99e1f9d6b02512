"""Changing a house rule."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec.structs import asdict

from events.base import GameRules
from events.codec import decode, encode, from_plain, to_plain
from events.errors import Refusal
from events.games import GAMES, TABLE_GAMES
from events.house_rules import HouseRules
from events.ids import make_id
from projections.rulebook import game_with

_SEE_THEM = "campaign rules show lists them"


def rules_shape(game: str) -> type[GameRules]:
    shape: type[GameRules] = GAMES[game].load_events().Rules
    return shape


def shape_with(key: str) -> type[GameRules] | None:
    """The rules of the game that has this key, which may be dotted."""
    game = game_with(key)
    return rules_shape(game) if game else None


def settings(rules: HouseRules) -> dict[str, Any]:
    """Every rule of every game by its dotted key, even one that is newer than the campaign."""
    return {key: value for game in GAMES for key, value in settings_of(rules.of(rules_shape(game))).items()}


def settings_of(rules: GameRules) -> dict[str, Any]:
    """Every rule of one game by its dotted key."""
    return dict(_flattened(as_table(rules)))


def as_table(rules: GameRules) -> dict[str, Any]:
    """The rules as plain data, with their defaults spelt out."""
    table: dict[str, Any] = to_plain(asdict(rules))
    # A table game's rules are stored as plain data, so their tuples read back as lists.
    return decode(encode(table), dict[str, Any]) if rules.game in TABLE_GAMES else table


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def with_rule(rules: HouseRules, key: str, value: object) -> HouseRules:
    """The rules with one changed. A table changes only the keys that it gives.

    An entry of an open table, such as a district, can also be added, or closed with `false`.
    """
    if (shape := shape_with(key)) is None:
        raise _no_such_rule(key, rules)
    table, path = as_table(rules.of(shape)), key.split(".")
    _set(table, path, value, key, rules, shape)
    try:
        changed = from_plain(table, shape)
    except msgspec.ValidationError as error:
        raise Refusal(
            f"{key} cannot be {value!r:.80}: {str(error).partition(' - at ')[0]}",
            "campaign template rules shows what each rule can be",
        ) from error
    if fault := changed.contradiction():
        raise Refusal(*fault)
    return rules.with_game(changed, {path[0]: as_table(changed)[path[0]]})


def _set(
    table: dict[str, Any], path: list[str], value: object, key: str, rules: HouseRules, shape: type[GameRules]
) -> None:
    name, rest = path[0], path[1:]
    parents = key.split(".")[: -len(path)]
    entry_type, blank_entry = shape.open_tables.get(parents[0] if parents else "", (None, {}))
    is_entry = entry_type and len(parents) == 1 and not rest and name == make_id(name) != ""
    # An entry's field is missing from the table while it holds its default.
    is_field_of_entry = entry_type and len(parents) == 2 and name in entry_type.__struct_fields__
    if is_entry and value is False and name in table:
        del table[name]
    elif is_entry and isinstance(value, dict) and name not in table:
        table[name] = {**blank_entry, **value}
    elif name not in table and not is_field_of_entry:
        raise _no_such_rule(key, rules)
    elif rest and not isinstance(table.get(name), dict):
        raise Refusal(f'no house rule is called "{key}"', _SEE_THEM)
    elif rest:
        _set(table[name], rest, value, key, rules, shape)
    elif isinstance(value, dict) and isinstance(table.get(name), dict):
        for inner, inner_value in value.items():
            _set(table[name], [str(inner)], inner_value, f"{key}.{inner}", rules, shape)
    else:
        table[name] = value


def _no_such_rule(key: str, rules: HouseRules) -> Refusal:
    close = get_close_matches(key, settings(rules), 1)
    return Refusal(f'no house rule is called "{key}"', f"did you mean {close[0]}?" if close else _SEE_THEM)
