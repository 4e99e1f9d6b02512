"""Keeping what people typed as text, in a terminal, a page or a spreadsheet."""

import re
import unicodedata

# Control characters other than the line feed, and the marks that reorder text on the screen.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """The text with its control characters escaped. The escapes are also JSON's, so JSON keeps its meaning."""
    return _UNSAFE.sub(lambda found: " " if found[0] == "\t" else f"\\u{ord(found[0]):04x}", text)


def markdown(text: str) -> str:
    inline = re.sub(r"[\\`*_\[\]|~]|&(?=#?\w+;)", r"\\\g<0>", text).replace("<", "&lt;")
    return re.sub(r"^(\s*[0-9]*)(?:(?<![0-9])([#>=]|[-+](?![0-9]))|([.)](?=\s)))", r"\1\\\2\3", inline)


def spreadsheet(text: str) -> str:
    """The text as a safe cell. A leading apostrophe keeps a cell from being run as a formula."""
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@") else text


# The grapheme joiner, and what Apple Mail leaves where a picture was.
_BLANKS = "\u034f\ufffc"


def visible_lines(text: str) -> list[str]:
    hidden = {
        ord(character): " " if character.isspace() else None
        for character in set(text) - {"\r", "\n"}
        if unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _BLANKS
    }
    visible = unicodedata.normalize("NFC", text.translate(hidden))
    return [" ".join(line.split()) for line in re.split(r"\r\n?|[\n\u2028\u2029]", visible)]
