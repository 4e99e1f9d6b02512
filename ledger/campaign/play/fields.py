"""What a move asks for, and reading the answers: typed values from a program, or text from a form or a terminal."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from events import limits
from events.errors import LedgerError
from ledger.transactions.inputs import number_of
from projections.names import find, matches

Kind = Literal["number", "text", "yes-no", "choice", "choices", "lines", "file"]
_YES_OR_NO = {"y": True, "yes": True, "true": True, "on": True, "n": False, "no": False, "false": False}


class Choice(Struct, frozen=True):
    value: str
    label: str


class Field(Struct, frozen=True):
    """One thing that a move asks for. Left blank, it takes its `default`.

    `least` and `most` bound a number, the length of a text or a file, or how many choices or lines are given. `choices`
    and `lines` take a list, and a `file` takes the file's text or bytes. No screen may show a `secret` answer.
    """

    name: str
    label: str
    kind: Kind
    required: bool
    default: int | bool | str | list[str] | None = None
    least: int = 0
    most: int = 0
    choices: list[Choice] = []
    secret: bool = False


def number(
    name: str,
    label: str,
    least: int = 1,
    most: int = limits.AMOUNT,
    *,
    default: int | None = None,
    optional: bool = False,
    secret: bool = False,
) -> Field:
    return Field(name, label, "number", default is None and not optional, default, least, most, secret=secret)


def text(name: str, label: str, *, default: str | None = None, most: int = limits.NOTE_LENGTH) -> Field:
    """A line of text. With the default "", it may be left blank."""
    return Field(name, label, "text", default is None, default, most=most)


def yes_no(name: str, label: str, *, default: bool | None = None, optional: bool = False) -> Field:
    return Field(name, label, "yes-no", default is None and not optional, default)


def choice(
    name: str,
    label: str,
    options: Iterable[str] | Mapping[str, str],
    *,
    default: str | None = None,
    optional: bool = False,
) -> Field:
    """One of `options`, which may map each value to its label. If there is only one, it is the default."""
    offered = _choices(options)
    if len(offered) == 1 and not optional:
        default = offered[0].value
    return Field(name, label, "choice", default is None and not optional, default, choices=offered)


def choices(
    name: str,
    label: str,
    options: Iterable[str] | Mapping[str, str],
    *,
    least: int = 1,
    most: int | None = None,
    default: Sequence[str] = (),
) -> Field:
    """Several of `options`, in the order given."""
    offered = _choices(options)
    return Field(name, label, "choices", least > len(default), list(default), least, most or len(offered), offered)


def lines(name: str, label: str, least: int, most: int, *, default: Sequence[str] = ()) -> Field:
    """Several short texts, such as names. A form may send them as one text, with one on each line."""
    return Field(name, label, "lines", least > len(default), list(default), least, most)


def file(name: str, label: str) -> Field:
    return Field(name, label, "file", True, most=limits.FILE_BYTES)


def _choices(options: Iterable[str] | Mapping[str, str]) -> list[Choice]:
    labels = options if isinstance(options, Mapping) else {each: each for each in options}
    return [Choice(value, label) for value, label in labels.items()]


def read_all(fields: Sequence[Field], given: Mapping[str, object]) -> dict[str, Any]:
    names = [field.name for field in fields]
    if unknown := [name for name in given if name not in names]:
        raise LedgerError(f'this move has no field "{unknown[0]!s:.80}"', f"it takes {', '.join(names) or 'none'}")
    return {field.name: read(field, given.get(field.name)) for field in fields}


def read(field: Field, given: object) -> Any:
    if given is None or given in ([], (), b"") or (isinstance(given, str) and not given.strip()):
        if field.required:
            raise _refusal(field, "an answer is needed")
        return field.default
    try:
        return _READERS[field.kind](field, given)
    except LedgerError as error:
        # A slip may be close to the secret that was meant, so it is not repeated.
        raise (_refusal(field, "that answer will not do") if field.secret else error) from None


def wanted(field: Field) -> str:
    """What would do as an answer, in a few words."""
    match field.kind:
        case "number" if field.most >= limits.AMOUNT:
            return f"{field.least} or more" if field.least >= 0 else "a whole number"
        case "number" if field.least == field.most:
            return str(field.least)
        case "number":
            return f"{field.least} {'or' if field.most == field.least + 1 else 'to'} {field.most}"
        case "yes-no":
            return "y or n"
        case "choice":
            return "one of the choices"
        case "choices" | "lines":
            return f"{field.least} to {field.most} of them"
        case "file":
            return "a file"
    return f"a text of at most {field.most:,} characters"


def _refusal(field: Field, cause: str) -> LedgerError:
    return LedgerError(f"{field.label}: {cause}", f"give {wanted(field)}")


def _text(field: Field, given: object) -> str:
    if not isinstance(given, str):
        raise _refusal(field, "text was expected")
    if len(given.strip()) > field.most:
        raise _refusal(field, f"it is past the limit of {field.most:,} characters")
    return given.strip()


def _file(field: Field, given: object) -> bytes:
    if not isinstance(given, str | bytes):
        raise _refusal(field, "the text of a file was expected")
    return given if isinstance(given, bytes) else given.encode(errors="surrogatepass")


def _yes_no(field: Field, given: object) -> bool:
    if (word := str(given).strip().lower()) not in _YES_OR_NO:
        raise _refusal(field, f'cannot read "{given!s:.80}"')
    return _YES_OR_NO[word]


def is_choice(field: Field, words: str) -> bool:
    return bool(matches(words, _directory(field)))


def _directory(field: Field) -> dict[str, list[str]]:
    return {each.value: [each.label] for each in field.choices}


def _choice(field: Field, given: object) -> str:
    if any(given == each.value for each in field.choices):
        return str(given)
    return find(str(given), _directory(field), "choice")


def _items(field: Field, given: object) -> list[str]:
    items = given.splitlines() if isinstance(given, str) else given
    if not isinstance(items, list | tuple) or not all(isinstance(each, str) for each in items):
        raise _refusal(field, "a list of texts was expected")
    if not field.least <= len(kept := [each.strip() for each in items if each.strip()]) <= field.most:
        raise _refusal(field, f"{len(kept):,} will not do")
    return kept


def _several(field: Field, given: object) -> list[str]:
    chosen = [_choice(field, each) for each in _items(field, given)]
    if len(set(chosen)) < len(chosen):
        raise _refusal(field, "one of them is given twice")
    return chosen


_READERS = {
    "number": lambda field, given: number_of(given, field.label, field.least, field.most),
    "text": _text,
    "yes-no": _yes_no,
    "choice": _choice,
    "choices": _several,
    "lines": _items,
    "file": _file,
}
