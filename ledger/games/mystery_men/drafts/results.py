"""A drafted issue, as plain data and as a file."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from ledger.files.blanks import as_toml


class DraftNote(Struct, frozen=True):
    """How a drafted mission was meant. `chance` is the estimate for the median team alone."""

    mission: str
    difficulty: str
    chance: float
    returning: bool


class IssueDraft(Struct, frozen=True):
    """A ready announcement. `text` is an issue file, and `data` has the same keys as plain data."""

    issue: int
    seed: str
    text: str
    data: dict[str, Any]
    notes: list[DraftNote]


def issue_text(issue: int, seed: str, data: dict[str, Any], notes: list[DraftNote], is_finale: bool) -> str:
    lines = [
        f"# A draft of issue {issue}, from the seed {as_toml(seed)}. Change whatever you like.",
        "# See each team's chances with: campaign odds mission FILE",
        "# Then: campaign issue announce FILE",
        "",
        f"title = {as_toml(data['title'])}",
    ]
    for mission, note in zip(data["missions"], notes, strict=True):
        lines += ["", f"# {note.difficulty.title()}: the median team alone wins about {note.chance:.0%} of the time."]
        if note.returning:
            lines.append("# Its villain got away in an earlier issue.")
        lines += ["[[missions]]", *_keys(mission)]
        if is_finale and note.difficulty == "hard":
            lines.append("# ends_world = true    # for a finale: if nobody wins, everyone loses the game")
        for foe in mission["foes"]:
            lines += ["", "[[missions.foes]]", *_keys(foe)]
    return "\n".join(lines) + "\n"


def _keys(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield f"{key} = {{ {', '.join(_keys(value))} }}"
        elif key != "foes":
            yield f"{key} = {as_toml(value)}"
