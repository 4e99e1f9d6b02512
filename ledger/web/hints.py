"""The library's hints, put so that they make sense in a browser."""

import re
from functools import partial

# A command that a hint may name, with the place on the desk that does the same. The first that fits is used.
_PLACES = {
    "orders status|status|issue show|issue resolve|mail fetch|mail send|bulletin": "the page This issue",
    "orders review|orders confirm|orders check|orders amend|orders submit|mail held|mail accept": "the page Review",
    "issue announce|issue draft|template issue": "the page Missions",
    "team \\w+|roster|season \\w+|template team": "the page Teams",
    "log|rolls|decisions|dispute \\w+|verify|audit": "the page History",
    "timelines|what-if|retcon|undo|redo|diff|correct-clock": "the page What If?",
    "rules \\w+|template rules|template mail|rekey|backup|restore": "the page Settings",
    "(?:story-points|six-siders|in-force|funnel|spite|table) [\\w-]+": "the page The table",
}
_ARGUMENTS = r"(?: (?:--format \w+|--[\w-]+|[A-Z]+\b|\d+))*"
_OPTION = re.compile(r"(?<![\w-])--([a-z][a-z-]*)(?: [A-Z]+\b)?")


def in_a_browser(hint: str) -> str:
    for commands, place in _PLACES.items():
        hint = re.sub(rf"\b(run:? )?campaign (?:{commands})\b{_ARGUMENTS}", partial(_as_place, place), hint)
    return _OPTION.sub(lambda option: f'"{option[1].replace("-", " ").capitalize()}"', hint)


def _as_place(place: str, command: re.Match[str]) -> str:
    return f"use {place}" if command[1] else place
