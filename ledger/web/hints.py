"""The library's hints, put so that they make sense in a browser."""

import re
from functools import partial

# Where the desk does a thing in another way than the command line, or cannot do it.
_REWORDED = {
    r"give the right file with --key": "put the right file in its place",
    r'give it with --key "[^"]*"': "move it to where the key should be",
    r"give it with --key": "put it back",
    r"campaign timelines lists each former canon, and campaign retcon NAME goes back to one": (
        "the page What If? lists each former canon, with the way back to it"
    ),
    r"run: campaign retcon \S+ --reason TEXT": "go back to the former canon on the page What If?",
    r"campaign diff \S+ \S+ lists": "the page What If? lists",
    r"campaign undo (?=takes|can|voids)": "Undo, on the page What If?, ",
    r"campaign rekey commits new ones": "a new key, from the page Settings, commits new ones",
    r"campaign verify --drop-snapshots throws": "Verify, on the page History, can throw",
    r"; campaign verify, with this one as the --ledger.*": "",
    r"name a folder that campaign backup wrote(, or the ledger in it)?": "name the folder of one backup",
    r"name the campaign's own ledger, or a new file, with --ledger": "open the desk in an empty folder",
    r"try again, or name another with --relay; or save (\S+) and give it with --beacon": (
        r'try again; or open \1 on another device, and paste it under "This computer is offline"'
    ),
    r"play it as it stands with --force": 'choose "Resolve it anyway"',
    r"was resolved with --force": "was forced",
    r"(with|from) (a chosen )?--secret": r"\1 a chosen secret",
    r"Submit it again with --received TIME .* --accept-late": 'To count it, add it again with "Accept late"',
    r"accept it with --team NAME, and add the address to the team's file": "choose its team, and add the address there",
    r"campaign template( table| orders)? shows (an example|examples|some|what a file should hold)": (
        "the manual has examples"
    ),
    r"put a backup back with campaign restore": "put a backup back",
    r"run the command again": "try again",
}
# A command that a hint may name, with the tab that does the same. The first that fits is used.
_TABS = {
    r"orders status|status|issue (?:show|lock|resolve)|mail (?:fetch|send|remind)|bulletin|site": "This issue",
    r"orders \w+|mail (?:held|accept|dismiss)": "Review",
    r"issue \w+|template issue|odds mission": "Missions",
    r"(?:team|season|ruling) [\w-]+|roster|standings|awards|story(?!-)|template team": "Teams",
    r"log|rolls|decisions|explain|dispute \w+|verify|audit": "History",
    r"timelines|what-if|retcon|undo|redo|diff|correct-clock|publish": "What If?",
    r"rules \w+|template (?:rules|mail)|mail test|contact|rekey|backup|restore": "Settings",
    r"(?:story-points|six-siders|in-force|funnel|spite|table) [\w-]+|template in-force": "The table",
}
_ARGUMENTS = r"(?: (?:--(?:format|kind|out|roll|timeline) [^\s,;]+|--[\w-]+|[A-Z]+\b|\d+|> \S+))*"
# One that follows "pipx install" is not ours.
_OPTION = re.compile(r"(?<![\w-])(?<!install )--([a-z][a-z-]*)(?: [A-Z]+\b)?")


def in_a_browser(hint: str) -> str:
    for pattern, plain in _REWORDED.items():
        hint = re.sub(pattern, plain, hint)
    for commands, tab in _TABS.items():
        hint = re.sub(rf"\b(run:? )?campaign (?:{commands})\b{_ARGUMENTS}", partial(_as_page, tab), hint)
    return _OPTION.sub(lambda option: f'"{option[1].replace("-", " ").capitalize()}"', hint)


def _as_page(tab: str, command: re.Match[str]) -> str:
    return f"use the page {tab}" if command[1] else f"the page {tab}"
