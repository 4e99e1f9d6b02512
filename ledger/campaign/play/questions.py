"""Putting a move's fields as short questions, and reading what is typed."""

from collections.abc import Sequence

from msgspec import Struct

from events.errors import LedgerError
from ledger.campaign.play.fields import Field, wanted
from ledger.files.text import read_bytes
from projections.words import listed


class Question(Struct, frozen=True):
    """A question for the players. `problem` is what was wrong with the last answer.

    `choices` are lines to show above it. The answer to a `secret` one must not be shown.
    """

    text: str
    problem: LedgerError | None = None
    choices: list[str] = []
    secret: bool = False


def worded(title: str, hints: Sequence[str], others: Sequence[str] = ()) -> str:
    """A question, with what may be answered, and the words for any `others` of the moves."""
    parts = [*hints, f"or {', '.join(others)}"] if others else hints
    return f"{title} ({', '.join(parts)})" if parts else title


def is_settled(field: Field) -> bool:
    """Whether there is only one answer, so that the field need not be asked for."""
    return field.kind == "choice" and len(field.choices) == 1 and field.default is not None


def hints_for(field: Field) -> list[str]:
    kinds = {"number": wanted(field), "yes-no": wanted(field), "choices": "with commas", "file": "its path"}
    hints = [kinds[field.kind]] if field.kind in kinds else []
    return hints if field.required else [*hints, f"Enter for {_default_in_words(field)}"]


def _default_in_words(field: Field) -> str:
    labels = {each.value: each.label for each in field.choices}
    match field.default:
        case bool(default):
            return "y" if default else "n"
        case None | "" | []:
            return "none"
        case list(default):
            return "all" if len(default) == len(labels) > 1 else listed(labels[each] for each in default)
    return labels.get(str(field.default), str(field.default))


def choice_lines(field: Field) -> list[str]:
    return [f"{number}. {each.label}" for number, each in enumerate(field.choices, 1)]


def as_given(field: Field, answer: str) -> object:
    """A typed answer, as a form would send it. A choice may be typed as its number, and a file as its path."""
    if not answer:
        return None
    numbered = {str(number): each.value for number, each in enumerate(field.choices, 1)}
    match field.kind:
        case "choice":
            return numbered.get(answer, answer)
        case "choices":
            return [numbered.get(each.strip(), each) for each in answer.split(",")]
        case "file":
            return read_bytes(answer.strip("\"'"), field.label.lower(), field.most)[1]
    return answer
