"""What the library says about the keys of a file, put so that it makes sense on the desk."""

import re

from ledger.web.hints import in_a_browser

_CARRY = r"a team from .* with --carried-over"
_ANYWHERE = {
    r'these are the costs under creation_costs = "[a-z]+"; the other choice is "[a-z]+"': "change the ratings",
    r"name the project in an issue file": "add the project on the page Missions",
    r"a mission's captives key says whom it frees": 'tick them under "Captives whom a win frees" in a mission',
}
_ON_A_FORM = {
    _CARRY: 'for a team that has played on paper, tick "Carried over"',
    r"(?<=change it )with campaign team edit|(?<=change that team )with campaign team edit": "from its own page",
    r'cannot read "[0-9:]+" as a date or time': "a time needs a day",
    r"write it like 2027-01-15.*": "choose one",
    r"\. To rename a hero instead, add formerly = .*": "",
    r"expected a whole number, found (.*)": r"\1 is no whole number",
    r"campaign template shows examples": "type one, such as 3",
    r'write "name@example.org", or several as .*': "write it like name@example.org, with commas between several",
}
_IN_A_PREVIEW = {
    _CARRY: "for a team that has played on paper, read the file as carried over",
    r"(?<=^change it) with campaign team edit": " by reading the file as changes",
    r"a new one needs campaign team add": "for a new one, read the file as new teams",
    r"campaign template shows examples": "correct it in the file",
    r"campaign template team --format csv prints an example": "download the example on this page",
}


def on_a_form(words: str) -> str:
    return _reworded(words, _ON_A_FORM)


def in_a_preview(words: str) -> str:
    return _reworded(words, _IN_A_PREVIEW)


def _reworded(words: str, own: dict[str, str]) -> str:
    for pattern, plain in (_ANYWHERE | own).items():
        words = re.sub(pattern, plain, words)
    return in_a_browser(words)
