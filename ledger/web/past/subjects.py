"""What a "What if…" link is about. Each subject has a form that is filled in, and reads that form into an edit."""

import json
from collections.abc import Mapping
from typing import Any, Protocol

from flask import request

from ledger import LedgerError
from ledger.web.acting import blaming, whole_number
from ledger.web.context import campaign
from ledger.web.past.trials import Edit, Trial


class Subject(Protocol):
    """`template` draws its form, and `query` leads to it."""

    template: str
    issue: int | None
    query: dict[str, Any]

    def edit(self) -> Edit: ...


class Roll:
    template = "roll"

    def __init__(self, proof: Any, trial: Trial | None) -> None:
        self.proof, self.issue, self.query = proof, proof.issue, {"event": proof.position}
        earlier = trial and trial.edit_of("rolls", proof.address)
        rolled = [die.face for die in proof.dice]
        self.faces = earlier.value if earlier and len(earlier.value) == len(rolled) else rolled

    def edit(self) -> Edit:
        proof = self.proof
        faces = _typed_faces() or [whole_number(f"die-{number}") for number in range(len(proof.dice))]
        was, now = (", ".join(map(str, each)) for each in ([die.face for die in proof.dice], faces))
        label = f"In issue {proof.issue}, {proof.by} rolls {now}, not {was}: {proof.purpose}"
        return Edit("rolls", proof.address, faces, label, f"{proof.by} rolls {now}", self.query)


def _typed_faces() -> list[int]:
    faces = request.form.get("faces", "").replace(",", " ").split()
    if not all(face.isdecimal() and len(face) < 10 for face in faces):
        with blaming("faces"):
            raise LedgerError("those are no faces", "write them as numbers, such as 6, 3, 4")
    return list(map(int, faces))


class Decision:
    template = "drop"

    def __init__(self, entry: Any) -> None:
        self.entry, self.issue, self.query = entry, entry.issue, {"event": entry.position, "drop": "yes"}

    def edit(self) -> Edit:
        entry = self.entry
        label = f"In issue {entry.issue}, this never happens: {entry.summary}"
        return Edit("drop", entry.position, None, label, f"no {entry.kind} {entry.issue}", self.query)


class Rule:
    """A house rule. With `change`, which is a decision whose outcomes end `at`, the new value takes its place."""

    template = "rule"

    def __init__(
        self, key: str, timeline: str | None, trial: Trial | None, change: Any = None, at: int | None = None
    ) -> None:
        rules = {each.key: each for each in campaign().rules.show(at=at, timeline=timeline)}
        if key not in rules:
            raise LedgerError(f'no house rule is called "{key:.80}"', "choose one on the page What If?")
        self.rule, self.change, self.issue, self._timeline = rules[key], change, change and change.issue, timeline
        self.query = {"event": change.position} if change else {"rule": key}
        self.name, self.value = rule_name(key), written(self.rule.value)
        self.choices = {written(each.value): each.words for each in self.rule.choices}
        tried = [each for each in trial.edits if each.kind == "rules"] if trial else []
        others = (each for each in self.choices if each != self.value)
        self.offered = next((each.value for each in tried if each.subject == key), next(others, self.value))
        # All of a What If?'s rules begin where it forks.
        self.other = next((each for each in tried if each.subject != key), None)

    def edit(self) -> Edit:
        key, value, change = self.rule.key, request.form.get("value", "").strip(), self.change
        if not value:
            with blaming("value"):
                raise LedgerError("the rule has no value", f"it is {self.value} now")
        if self.other:
            since, when = self.other.since, "From where the other rule begins"
        elif change:
            since, when = change.position - 1, f"From the change in issue {change.issue}"
        elif issue := whole_number("since", 0):
            since = campaign().log(limit=1, at=f"issue:{issue - 1}", timeline=self._timeline)[0].position
            when = f"From issue {issue}"
        else:
            since, when = None, "From the start"
        label = f"{when}: {self.choices.get(value) or f'{self.name} is {value}'}"
        return Edit("rules", key, value, label, f"{key} {value}", self.query, since, change and change.position)


def rule_name(key: str) -> str:
    return key.replace("_", " ").replace(".", ": ").capitalize()


def written(value: object) -> str:
    """A rule's value, as it would be typed."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{json.dumps(key)} = {json.dumps(each)}" for key, each in value.items()) + "}"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
