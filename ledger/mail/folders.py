"""IMAP's names for folders, and finding those that hold junk."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator

_LISTED = re.compile(r'\((?P<flags>[^)]*)\) +(?:"\\?."|NIL) +(?P<name>.+)', re.IGNORECASE)
_JUNK_NAME = re.compile(r"(?:inbox[./])?(?:junk(?: e-?mail| mail)?|spam|bulk(?: mail)?)", re.IGNORECASE)
Listing = Iterable[bytes | tuple[bytes, bytes] | None]


def junk_folders(listing: Listing) -> list[str]:
    """The folders that an answer to LIST marks as junk (RFC 6154), or else those with the usual names."""
    folders = {name: flags for name, flags in _folders(listing) if not flags & {r"\noselect", r"\nonexistent"}}
    marked = [name for name, flags in folders.items() if r"\junk" in flags]
    return marked or list(filter(_JUNK_NAME.fullmatch, folders))


def _folders(listing: Listing) -> Iterator[tuple[str, set[str]]]:
    for each in filter(None, listing):
        # imaplib gives a pair where the name came as a literal.
        line, literal = each if isinstance(each, tuple) else (each, b"")
        if (line + literal).isascii() and (found := _LISTED.match(line.decode())):
            yield literal.decode() or _unquoted(found["name"]), set(found["flags"].lower().split())


def _unquoted(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text[1:-1]) if text.startswith('"') else text


def quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def in_utf7(folder: str) -> str:
    """IMAP's own spelling of a folder's name (RFC 3501, 5.1.3)."""

    def shifted(found: re.Match[str]) -> str:
        return f"&{b64encode(found[0].encode('utf-16-be'), b'+,').decode().rstrip('=')}-"

    return re.sub(r"[^ -~]+", shifted, folder.replace("&", "&-"))
