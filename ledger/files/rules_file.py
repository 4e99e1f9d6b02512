"""House rules, from a file or from KEY=VALUE."""

import tomllib
from typing import Any, BinaryIO

from events import limits
from events.codec import from_plain
from events.errors import LedgerError, Refusal
from events.games import GAMES
from events.house_rules import HouseRules
from events.ids import make_id
from ledger.files.blanks import rules_template
from ledger.files.forms import as_name, plain_key, read_form
from ledger.files.text import StrPath, read_text
from ledger.rules.house_rules import with_rule
from projections.names import matches

_FREE_TEXT = ("name", "aliases", "tag")
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def default_rules() -> HouseRules:
    games = {game: tomllib.loads(rules_template(game)) for game in GAMES}
    return from_plain({"mystery_men": tomllib.loads(rules_template("mystery_men")), "games": games}, HouseRules)


def read_rules(source: StrPath | BinaryIO) -> HouseRules:
    """The defaults, changed by each key of the file."""
    form, rules = read_form(read_text(source, "a rules file")), default_rules()
    # Raising the most first lets a file raise the fewest past the default most.
    growing = isinstance(most := form.values.get("most_heroes"), int) and most > rules.mystery_men.most_heroes
    for key in sorted(form.values, key=lambda key: key != ("most_heroes" if growing else "fewest_heroes")):
        try:
            rules = with_rule(rules, key, _tidied([key], form.values[key], rules))
        except LedgerError as error:
            form.fault(key, error.message, error.hint)
    if form.source.faults:
        raise LedgerError.of(form.source.faults)
    return rules


def read_setting(setting: str, rules: HouseRules) -> tuple[str, Any]:
    """A value is read as TOML if it can be, and otherwise as a word."""
    written, equals, text = (part.strip() for part in setting.partition("="))
    if not equals or not text or len(written) > limits.NAME_LENGTH or len(text) > limits.TEXT_LENGTH:
        raise LedgerError(f'cannot read the rule "{setting:.80}"', "write KEY=VALUE, as in foes_save=false")
    path: list[str] = []
    for part in written.split("."):
        path.append(_key(path, part, rules))
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        value = text
    return ".".join(path), _tidied(path, value, rules)


def _key(parents: list[str], written: str, rules: HouseRules) -> str:
    if parents != ["districts"]:
        return plain_key(written)
    districts = {id: [each.name, *each.aliases] for id, each in rules.mystery_men.districts.items()}
    exact = [id for id in matches(written, districts) if make_id(written) in (id, id.removeprefix("the-"))]
    return exact[0] if exact else make_id(written)


def _tidied(path: list[str], value: Any, rules: HouseRules) -> Any:
    """The value, with its keys and words spelt as the rules spell them."""
    if len(path) > 5:
        raise Refusal(f'no house rule is called "{".".join(path):.80}"', "campaign rules show lists them")
    if isinstance(value, dict):
        keys = {written: _key(path, written, rules) for written in value}
        return {key: _tidied([*path, key], value[written], rules) for written, key in keys.items()}
    if path[-1] in _FREE_TEXT:
        return [as_name(each) for each in value] if isinstance(value, list) else as_name(value)
    return _SWITCHES.get(make_id(value), make_id(value)) if isinstance(value, str) else value
