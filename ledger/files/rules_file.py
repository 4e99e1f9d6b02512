"""House rules, from a file or from KEY=VALUE."""

from typing import Any, BinaryIO

from events import limits
from events.errors import LedgerError, Refusal
from events.games import GAMES
from events.house_rules import HouseRules
from events.ids import make_id
from ledger.files.blanks import rules_template
from ledger.files.forms import as_name, plain_key, read_form
from ledger.files.text import StrPath, Text, read_text
from ledger.files.toml import PastLimit, parse_toml
from ledger.rules.house_rules import shape_with, with_rule

_FREE_TEXT = ("name", "aliases", "tag")
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def default_rules() -> HouseRules:
    return HouseRules.from_tables({game: parse_toml(Text(game, rules_template(game))) for game in GAMES})


def read_rules(source: StrPath | BinaryIO) -> HouseRules:
    """The defaults, changed by each key of the file."""
    form, rules = read_form(read_text(source, "a rules file")), default_rules()
    refused = []
    for key, value in form.values.items():
        try:
            rules = with_rule(rules, key, _tidied([key], value, rules))
        except LedgerError:
            refused.append(key)
    # A rule may be allowed only once a later one is in, as with a least that is above the default most.
    for key in refused:
        try:
            rules = with_rule(rules, key, _tidied([key], form.values[key], rules))
        except LedgerError as error:
            form.fault(key, error.message, error.hint)
    if form.source.faults:
        raise LedgerError.of(form.source.faults)
    return rules


def read_setting(setting: str, rules: HouseRules) -> tuple[str, Any]:
    """Reads KEY=VALUE. A value is read as TOML if it can be, and otherwise as a word."""
    written, equals, text = (part.strip() for part in setting.partition("="))
    if not equals or not text or len(written) > limits.NAME_LENGTH or len(text) > limits.TEXT_LENGTH:
        raise LedgerError(f'cannot read the rule "{setting:.80}"', "write KEY=VALUE, as in foes_save=false")
    path: list[str] = []
    for part in written.split("."):
        path.append(_key(path, part, rules))
    try:
        value = parse_toml(Text(f"the value of {written}", f"value = {text}"))["value"]
    except PastLimit:
        # A name may be full of dots.
        if len(text) > limits.NAME_LENGTH:
            raise
        value = text
    except ValueError:
        value = text
    return ".".join(path), _tidied(path, value, rules)


def _key(parents: list[str], written: str, rules: HouseRules) -> str:
    """The key as the rules spell it. An entry of an open table goes by its id, with or without "the"."""
    shape = shape_with(parents[0]) if len(parents) == 1 else None
    if shape is None or parents[0] not in shape.open_tables:
        return plain_key(written)
    entries, id = getattr(rules.of(shape), parents[0]), make_id(written)
    return next((each for each in (id, f"the-{id}") if each in entries), id)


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
