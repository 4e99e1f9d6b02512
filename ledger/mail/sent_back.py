"""A receipt, reminder or bulletin that a player has sent back, and what was typed into it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from events.errors import LedgerError
from ledger.seals import SEALED_HEADINGS, find_seals, squeeze

# A line shorter than this could match a later part of the original by chance.
_SHORTEST_SURE_MATCH = 12
_OPENING = 40
# Phrases that mark a bulletin in an earlier release's wording, which cannot be made again to compare with.
_EARLIER_WORDING = re.compile(r"itsdicearealreadyfixed|ittakes\d+rounds?tobeat")
_MOST_LOOKED_UP = 20
_ENDS = ("endseal", "sothereisnoseal")


class Originals(NamedTuple):
    """What the referee sent: the bulletin of an issue (0 for the opening notice), and an issue's receipts."""

    title: str
    # The line under a bulletin's title.
    masthead: str
    bulletin: Callable[[int], str] = lambda issue: ""
    receipts: Callable[[int], Sequence[str]] = lambda issue: ()


class Copy(NamedTuple):
    """A copy of one of the referee's mails, inside a player's message.

    `lines` are those that it takes up, and `altered` those of them that the referee is not known to have written.
    Unless the original `is_known`, that says nothing of who wrote them.
    """

    lines: range
    altered: list[int]
    is_known: bool = True


def copies_in(lines: Sequence[str], originals: Originals) -> Iterator[Copy]:
    """Finds the copies of the referee's mails. Both `lines` and the originals have been through `squeeze`."""
    slip = "|".join(map(squeeze, SEALED_HEADINGS))
    heading = re.compile(rf"(?P<slip>{slip})|{re.escape(squeeze(originals.title))}(?:(\d{{1,7}})|theopening)")
    starts = [(number, found) for number, line in enumerate(lines) if (found := heading.match(line))]
    stops = [*(number for number, _ in starts[1:]), len(lines)]
    for count, ((start, found), stop) in enumerate(zip(starts, stops, strict=False)):
        originals = originals if count < _MOST_LOOKED_UP else Originals(originals.title, originals.masthead)
        end = next((number + 1 for number in range(start, stop) if lines[number].endswith(_ENDS)), None)
        span = range(start, end or stop)
        text = "".join(lines[start : span.stop])
        if not found["slip"]:
            # A player may head new orders with the campaign's title too.
            if squeeze(originals.masthead) in text[:1000]:
                yield _compared(lines, span, originals.bulletin(int(found[2] or 0)))
        elif _is_as_sealed(text):
            yield Copy(span, [])
        elif end or re.match(r".{0,300}?issue\d+(?:received|thismessage|thereferee|noorders)", text):
            yield _compared(lines, span, _receipt(text, originals))


def _is_as_sealed(text: str) -> bool:
    with suppress(LedgerError):
        return any(len(each.before) == each.seal.claim.length and each.covers_text() for each in find_seals(text, ""))
    return False


def _receipt(text: str, originals: Originals) -> str:
    """The receipt that the text is a copy of: the one with the same seal, or else the last with the same opening."""
    issue, seal = re.search(r"issue(\d{1,7})", text), text.partition("beginseal")[2].partition("endseal")[0]
    sent = list(reversed(originals.receipts(int(issue[1])))) if issue else []
    same = (each for each in sent if seal and seal in each)
    return next(same, None) or next((each for each in sent if each.startswith(text[: 2 * _OPENING])), "")


def _compared(lines: Sequence[str], span: range, original: str) -> Copy:
    """Finds the lines of a copy that are not in its original.

    It follows the original in order, so that it does not matter how the copy was wrapped or trimmed.
    """
    altered, place = [], 0
    for number in span:
        found = original.find(lines[number], place)
        if found == place or (found > place and len(lines[number]) >= _SHORTEST_SURE_MATCH):
            place = found + len(lines[number])
        else:
            altered.append(number)
    is_reworded = _EARLIER_WORDING.search("".join(lines[span.start : span.stop]))
    return Copy(span, altered, bool(original) and not is_reworded)
