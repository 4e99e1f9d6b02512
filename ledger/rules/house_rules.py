"""Changing a house rule."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec.structs import asdict

from events.base import Value
from events.codec import decode, encode, from_plain, to_plain
from events.errors import Refusal
from events.games import GAMES, part_of
from events.house_rules import HouseRules
from events.ids import make_id
from events.mystery_men.rules import District


def settings(rules: HouseRules) -> dict[str, Any]:
    """Every rule, by its dotted key."""
    return {key: value for game in _tables(_whole(rules)) for key, value in _flattened(game)}


def _whole(rules: HouseRules) -> dict[str, Any]:
    """With every rule of every game, even one that is newer than the campaign."""
    games = {game: _stated(rules.of(_shape_of(game))) for game in GAMES}
    return {"mystery_men": to_plain(rules.mystery_men), "games": games}


def _stated(rules: Value) -> dict[str, Any]:
    """As it reads back from the stream, and with its defaults spelt out."""
    return decode(encode(asdict(rules)), dict[str, Any])


def _shape_of(game: str) -> type[Value]:
    shape: type[Value] = part_of(game, "events.{}").Rules
    return shape


def _tables(plain: dict[str, Any]) -> list[dict[str, Any]]:
    return [plain["mystery_men"], *plain["games"].values()]


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def with_rule(rules: HouseRules, key: str, value: object) -> HouseRules:
    """A table changes only the keys that it gives. A district can also be added, or closed with `false`."""
    plain, path = _whole(rules), key.split(".")
    _set(next((game for game in _tables(plain) if path[0] in game), {}), path, value, key, rules)
    try:
        # Only this rule is written, so that a later game, or a later rule of this one, leaves this outcome as it was.
        own = {game: table for game, table in plain["games"].items() if path[0] in table}
        checked = {
            game: rules.games.get(game, {}) | {path[0]: _stated(from_plain(table, _shape_of(game)))[path[0]]}
            for game, table in own.items()
        }
        changed = from_plain(plain | {"games": rules.games | checked}, HouseRules)
    except msgspec.ValidationError as error:
        raise Refusal(
            f"{key} cannot be {value!r:.80}: {str(error).partition(' - at ')[0]}",
            "campaign template rules shows what each rule can be",
        ) from error
    if changed.mystery_men.fewest_heroes > changed.mystery_men.most_heroes:
        raise Refusal("fewest_heroes cannot be more than most_heroes", "change the other one first")
    return changed


def _set(table: dict[str, Any], path: list[str], value: object, key: str, rules: HouseRules) -> None:
    name, rest = path[0], path[1:]
    parents = key.split(".")[: -len(path)]
    is_district = parents == ["districts"] and not rest and name == make_id(name) != ""
    if is_district and value is False and name in table:
        del table[name]
    elif is_district and isinstance(value, dict) and name not in table:
        table[name] = {"fame": 0, "fortune": 0, "luck": 0, **value}
    elif name not in table and not (len(parents) == 2 and name in District.__struct_fields__):
        close = get_close_matches(key, settings(rules), 1)
        hint = f"did you mean {close[0]}?" if close else "campaign rules show lists them"
        raise Refusal(f'no house rule is called "{key}"', hint)
    elif rest and not isinstance(table.get(name), dict):
        raise Refusal(f'no house rule is called "{key}"', "campaign rules show lists them")
    elif rest:
        _set(table[name], rest, value, key, rules)
    elif isinstance(value, dict) and isinstance(table.get(name), dict):
        for inner, inner_value in value.items():
            _set(table[name], [str(inner)], inner_value, f"{key}.{inner}", rules)
    else:
        table[name] = value
