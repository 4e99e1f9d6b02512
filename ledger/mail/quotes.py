"""Separating what a player has just written from the old mail quoted around it.

Old text is never played. Old lines that could be hiding a new order are returned too, for the caller to check.
"""

import re
from collections.abc import Iterable, Sequence

from events.private import MailPart
from ledger.files.escapes import visible_lines
from ledger.mail.client_markup import tidied
from ledger.mail.reply import OldLine, Reply
from ledger.mail.reply_marks import attribution_length, header_block_length, is_bare_attribution, is_divider
from ledger.mail.returned_form import forms_in
from ledger.mail.sent_back import Originals, copies_in
from ledger.seals import squeeze

# A bar marks a quote too, unless more bars make the line a row of a table.
_MARKED = re.compile(r"(?:[A-Z]{1,3}(?=> ))?[>＞][>＞ ]*|\|[| ]*+(?!.*\|)")
_WRAPS_AT = range(70, 80)
_SEAL_LINE = re.compile(r"(?:begin|end)seal|[0-9a-f]{32,}")


def reply_of(parts: Iterable[MailPart], originals: Originals) -> Reply:
    """Separates a message into new text and old lines. Lines are numbered through the body and then each attachment."""
    lines: list[str] = []
    old: list[OldLine] = []
    read: list[str] = []
    in_a_quote = False
    for part in parts:
        # Orders that are both typed and attached count once: twice, a raise would be two steps.
        squeezed = squeeze(part.text)
        if part.role == "unread" or (part.role == "attached" and any(squeezed in each for each in read)):
            continue
        read.append(squeezed)
        # A picture cuts the body in two, and a quote with no marks goes on below it.
        is_old = part.role == "forwarded" or (part.role == "body" and in_a_quote)
        text = _Text(list(tidied(visible_lines(part.text))), originals, is_old)
        in_a_quote |= part.role == "body" and text.ends_in_a_quote
        old += [line._replace(number=line.number + len(lines)) for line in text.doubtful()]
        lines += [*text.new(), ""]
    return Reply("\n".join(lines).rstrip(), old)


class _Text:
    def __init__(self, lines: Sequence[str], originals: Originals, is_old: bool) -> None:
        marks = [_MARKED.match(line) for line in lines]
        self._words = [line[mark.end() :] if mark else line for line, mark in zip(lines, marks, strict=True)]
        self._marked = [bool(mark) for mark in marks]
        self._depths = [len(re.findall("[>|]", mark[0])) if mark else 0 for mark in marks]
        self._old = [is_old or marked for marked in self._marked]
        # Old lines that cannot be new orders, and those that the referee is known not to have sent.
        self._settled: set[int] = set()
        self._foreign: set[int] = set()
        quoted_mails = self._find_unmarked([">" if mark else line for line, mark in zip(lines, marks, strict=True)])
        self.ends_in_a_quote = bool(quoted_mails)
        for marked in (True, False):
            self._find_copies(marked, originals, quoted_mails)
        for number in range(1, len(lines)):
            if marks[number - 1] and not self._old[number] and _runs_on(lines[number - 1], lines[number]):
                self._old[number] = True
                self._foreign.add(number)
        self._find_forms(quoted_mails)

    def new(self) -> list[str]:
        """The new text, line by line. A run of old lines leaves one ">", and the lines keep their numbers."""
        return [
            words if not old else "" if number and self._old[number - 1] else ">"
            for number, (words, old) in enumerate(zip(self._words, self._old, strict=True))
        ]

    def doubtful(self) -> list[OldLine]:
        return [
            OldLine(number + 1, words, number in self._foreign)
            for number, words in enumerate(self._words)
            if words and self._old[number] and number not in self._settled
        ]

    def _find_unmarked(self, lines: Sequence[str]) -> list[int]:
        """Finds the quoted mails that have no ">" marks, and returns the first line of each.

        Nothing shows where such a quote ends, so it runs to the end of the text.
        """
        starts, number = [], 0
        while number < len(lines):
            length = _mark_length(lines, number)
            end = number + (length or 1)
            if length or is_bare_attribution(lines[number]):
                following = next((lines[at] for at in range(end, len(lines)) if lines[at]), "")
                if length or following == ">":
                    self._settle(range(number, end))
                if length and following != ">":
                    starts.append(number)
            number = end
        for number in range(starts[0] if starts else len(lines), len(lines)):
            self._old[number] = True
        return starts

    def _find_copies(self, marked: bool, originals: Originals, quoted_mails: Sequence[int]) -> None:
        """Finds copies of the referee's own mail, among either the marked lines or the unmarked ones.

        The two are searched separately, since a player may reply between the lines of a copy.
        """
        numbers = [n for n, words in enumerate(self._words) if words and self._marked[n] == marked]
        lines = [squeeze(self._words[number]) for number in numbers]
        for count, copy in enumerate(copies_in(lines, originals)):
            self._settle(numbers[at] for at in copy.lines)
            altered = {numbers[at] for at in copy.altered}
            self._settled -= altered
            first, last = numbers[copy.lines.start], numbers[copy.lines.stop - 1]
            # In the mail that is being answered, what the referee did not write is the player's, and may be new.
            if not count and self._depths[first] < 2 and sum(start <= first for start in quoted_mails) <= 1 - marked:
                older = next((start for start in quoted_mails if start > first), len(self._words))
                typed = (*(altered if copy.is_known else ()), *range(last + 1, older))
                self._foreign |= {n for n in typed if n < older and self._depths[n] == self._depths[first]}
        self._settle(number for number, line in zip(numbers, lines, strict=True) if _SEAL_LINE.fullmatch(line))

    def _find_forms(self, quoted_mails: Sequence[int]) -> None:
        """Finds quoted forms of orders. One that was edited in the mail being answered is new, and all of it counts."""
        numbers = [number for number, words in enumerate(self._words) if words]
        for form in forms_in([squeeze(self._words[number]) for number in numbers]):
            first, last = numbers[form.lines.start], numbers[form.lines.stop - 1]
            depth = self._depths[first] + sum(start <= first for start in quoted_mails)
            if form.is_edited and depth < 2:
                self._old[first:last] = [False for _ in range(first, last)]
            elif self._old[first] and not form.is_edited:
                self._settle(range(first, last))
            self._settle([last])

    def _settle(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            self._old[number] = True
            self._settled.add(number)


def _runs_on(quoted: str, line: str) -> bool:
    """Whether `line` is the rest of the quoted line above it.

    Some programs wrap a quoted line again, and give its tail no mark.
    """
    with_next_word = len(quoted) + 1 + len(line.partition(" ")[0])
    return bool(line) and len(quoted) <= _WRAPS_AT.stop and with_next_word > _WRAPS_AT.start and quoted[-1] not in ".!?"


def _mark_length(lines: Sequence[str], number: int) -> int:
    return int(is_divider(lines[number])) or header_block_length(lines, number) or attribution_length(lines, number)
