"""What a mail program adds to a text, or takes from it, in making it plain."""

import re
from collections.abc import Iterable, Iterator

_PICTURE = re.compile(r"\[(?:image|cid):[^\[\]]{0,300}\]|<[\w -]{1,100}\.(?:png|jpe?g|gif|heic)>", re.IGNORECASE)
# Samsung and Yahoo lose the line breaks around these.
_RUN_IN = re.compile(
    r"""( (?<!-)-{4,20}\ ?(?:Original|Forwarded)\ [Mm]essage\ ?-{4,20}
      | (?<![^\s.!])On\ (?:[A-Z][a-z]{2,8},?\ ){0,2}\d\d?\b[^<>]{0,40}?\d:\d\d[^<>]{0,100}<[^\s<>]{3,200}>\ ?wrote:
      | (?<=[a-z.!])Sent\ from\ (?:my|Yahoo)\b.{0,40}?(?=-{4}|$) )""",
    re.VERBOSE,
)
# An address wrapped just before its closing bracket, which would then pass for the mark of a quote.
_WRAPPED_ADDRESS = re.compile(r"<(\n?)([^\s<>@]{1,100}@[^\s<>]{1,200})\n>(.*)")


def tidied(lines: Iterable[str]) -> Iterator[str]:
    unwrapped = _WRAPPED_ADDRESS.sub(r"<\2>\3\1\n", "\n".join(lines))
    for line in _without_armour(unwrapped.split("\n")):
        pieces = [line] if line.startswith(">") else _RUN_IN.split(_PICTURE.sub("", line))
        yield from [piece.strip() for piece in pieces if piece.strip()] or [""]


def _without_armour(lines: Iterable[str]) -> Iterator[str]:
    """The lines without what a PGP signature adds.

    PGP wraps a signed text in lines of its own, and puts "- " before each of its dashes (RFC 4880, 7).
    """
    signed = hidden = False
    for line in lines:
        if line in ("-----BEGIN PGP SIGNED MESSAGE-----", "-----END PGP SIGNATURE-----"):
            signed, hidden = "BEGIN" in line, False
            yield ""
            continue
        hidden |= signed and line == "-----BEGIN PGP SIGNATURE-----"
        if hidden or (signed and line.startswith("Hash: ")):
            yield ""
        else:
            yield line.removeprefix("- ") if signed else line
