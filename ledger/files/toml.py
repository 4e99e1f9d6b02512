"""Parsing TOML that anyone may have written.

tomllib's time and memory grow with the square of a dotted key's length, and it spends about a kilobyte on each
table. So the text is measured first, in one pass that skips strings and comments.
"""

import re
import tomllib
from typing import Any

from events.errors import LedgerError
from ledger.files.text import Text

MOST_LEVELS = 20
MOST_TABLES = 50_000
LONGEST_WORD = 1_000

# Closing quotes are optional, so that an unclosed string is scanned only once. tomllib then reports it.
_TOKEN = re.compile(
    r"""(?P<part>
          "{3} (?: [^"\\] | \\[\s\S] | "(?!"") )*+ "{0,5}
        | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
        | " (?: [^"\\\n] | \\. )*+ "?
        | ' [^'\n]*+ '?
        | (?P<word> [\w-]++ ))
      | (?P<dot> \. )
      | (?P<opening> [\[{] )
      | (?P<closing> [\]}] )
      | \# .*+
      | [^ \t]""",
    re.VERBOSE,
)


class PastLimit(LedgerError):
    """The text would cost too much to parse."""


def parse_toml(text: Text) -> dict[str, Any]:
    """The text's table. Raises `PastLimit`, or tomllib's `ValueError` if it is not TOML."""
    _check_limits(text)
    return tomllib.loads(text.content)


def _check_limits(text: Text) -> None:
    key_parts, depth, tables = 1, 0, 0
    for token in _TOKEN.finditer(text.content):
        if token["dot"]:
            key_parts, tables = key_parts + 1, tables + 1
        elif not token["part"]:
            key_parts = 1
        if token["opening"]:
            depth, tables = depth + 1, tables + 1
        elif token["closing"]:
            depth = max(depth - 1, 0)
        if excess := _excess(key_parts, depth, tables, token["word"] or ""):
            line = text.content.count("\n", 0, token.start()) + 1
            hint = "text belongs in straight quotes; campaign template shows what a file should hold"
            raise PastLimit(f"{text.name}, line {line}: it is past the limit of {excess}", hint)


def _excess(key_parts: int, depth: int, tables: int, word: str) -> str | None:
    if key_parts > MOST_LEVELS:
        return f"{MOST_LEVELS} parts in a dotted key"
    if depth > MOST_LEVELS:
        return f"{MOST_LEVELS} brackets inside each other"
    if tables > MOST_TABLES:
        return f"{MOST_TABLES:,} tables and lists"
    if len(word) > LONGEST_WORD:
        return f"{LONGEST_WORD:,} characters in a key or number"
    return None
