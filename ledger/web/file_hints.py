"""What the library says about the keys of a file, put so that it makes sense beside the fields of a form."""

import re

from ledger.web.hints import in_a_browser

_REWORDED = {
    r'these are the costs under creation_costs = "[a-z]+"; the other choice is "[a-z]+"': "change the ratings",
    r"a team from .* with --carried-over": 'for a team that has played on paper, tick "Carried over"',
    r"\. To rename a hero instead, add formerly = .*": "",
    r"name the project in an issue file": "add the project on the page Missions",
    r"a mission's captives key says whom it frees": 'tick them under "Captives whom a win frees" in a mission',
    r"expected a whole number, found (.*)": r"\1 is no whole number",
    r"campaign template shows examples": "type one, such as 3",
    r'write "name@example.org", or several as .*': "write it like name@example.org, with commas between several",
}


def on_a_form(words: str) -> str:
    for pattern, plain in _REWORDED.items():
        words = re.sub(pattern, plain, words)
    return in_a_browser(words)
