"""Putting a move's fields as short questions, and reading what is typed."""

from collections.abc import Sequence

from msgspec import Struct

from events.errors import LedgerError
from ledger.campaign.play.fields import Field, wanted
from ledger.campaign.play.offers import Offer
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


def other_words(asked: Offer, offers: Sequence[Offer]) -> list[str]:
    """The words for the moves that may be made in place of one that is due."""
    near = (each for each in offers if not (each.subject and asked.subject) or each.subject == asked.subject)
    return list(dict.fromkeys(each.words[0] for each in near if asked.due and each.words and each.word != asked.word))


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
    """A typed answer, as a form would send it. A file is typed as its path."""
    if not answer:
        return None
    match field.kind:
        case "choice":
            return _chosen(field, answer)
        case "choices":
            return [_chosen(field, each.strip()) for each in answer.split(",")]
        case "file":
            return read_bytes(answer.strip("\"'"), field.label.lower(), field.most)[1]
    return answer


def _chosen(field: Field, answer: str) -> str:
    """A choice may be typed as its number, or as a start that no other has."""
    numbered = {str(number): each.value for number, each in enumerate(field.choices, 1)}
    started = [each.value for each in field.choices if each.label.lower().startswith(answer.lower())]
    return numbered.get(answer) or (started[0] if len(started) == 1 else answer)
