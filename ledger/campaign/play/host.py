"""Leading a table through any game, question by question, from its list of moves.

It remembers nothing between moves: each question comes from the ledger, so a game can be left and picked up again.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from events.errors import Damage, LedgerError
from ledger.campaign.play import fields, steps
from ledger.campaign.play.fields import Field
from ledger.campaign.play.offers import Dice, Offer
from ledger.campaign.play.questions import Question, as_given, choice_lines, hints_for, is_settled, other_words, worded
from ledger.campaign.play.shown import Made
from projections.words import listed

T = TypeVar("T")


class Interruption(Exception):
    """`ask` raises this to drop the move that is being asked for. With `browse`, every legal move is offered."""

    def __init__(self, browse: bool = False) -> None:
        self.browse = browse


class _Left(Exception):
    """The table has stopped answering."""


class _Switch(Exception):
    """The answer called for another move. `rest` is what followed its word."""

    def __init__(self, word: str, rest: str) -> None:
        self.word, self.rest = word, rest


class Look(NamedTuple):
    """The referee's moves, with their tokens by key, and the names of the seats."""

    offers: list[Offer]
    tokens: Mapping[str, str]
    names: Mapping[str, str]
    is_over: bool


class Host:
    """`make` takes a move's key, token and values, and then any stir and faces."""

    def __init__(
        self,
        look: Callable[[], Look],
        make: Callable[..., Made],
        ask: Callable[[Question], str | None],
        tell: Callable[[Made], None],
    ) -> None:
        self._look, self._make, self._ask, self._tell = look, make, ask, tell
        self._now = look()
        self._problem: LedgerError | None = None
        # The move whose first question is still to be answered. Until then, another move's word calls for that one.
        self._opening: Offer | None = None
        self._typed_ahead = ""

    def lead(self) -> None:
        """Asks for moves until one of them ends the game, or `ask` returns None."""
        interruption = None
        with suppress(_Left):
            while True:
                try:
                    made, interruption = self._step(interruption), None
                except Interruption as raised:
                    interruption = raised
                except Damage:
                    raise
                except LedgerError as error:
                    self._problem, interruption = error, Interruption()
                else:
                    self._tell(made)
                self._now = self._look()
                if self._now.is_over and not interruption:
                    return

    def _step(self, interruption: Interruption | None) -> Made:
        self._typed_ahead, self._opening = "", None
        browse = interruption is not None and interruption.browse
        offer = next((each for each in self._now.offers if each.due and not browse), None) or self._choose(browse)
        is_called = browse or not offer.due
        while True:
            make = partial(self._make, offer.key, self._now.tokens[offer.key])
            # After an undo, a forced move would be made again at once, and nothing before it could be undone.
            if offer.forced and not interruption:
                return make({})
            try:
                return self._fill_in(offer, make, is_called)
            except _Switch as switch:
                offer, is_called = self._called(switch.word, switch.rest, offer), True

    def _choose(self, browse: bool) -> Offer:
        labels = {each.word: each.label.rpartition(": ")[2] for each in self._now.offers}
        width = max(map(len, labels))
        menu = [f"{word:{width}}  {label[:1].upper()}{label[1:]}" for word, label in labels.items()] if browse else []

        def pick(answer: str) -> tuple[str, str]:
            if not answer:
                raise Interruption(not browse)
            word, _, rest = answer.partition(" ")
            return fields.read(fields.choice("move", "Move", list(labels)), word), rest

        return self._called(*self._answer("Move" if browse else worded("Move", list(labels)), pick, menu))

    def _called(self, word: str, rest: str, asked: Offer | None = None) -> Offer:
        """The move that a word calls for.

        Where several share it, that is the one for whoever was `asked`, or else the next answer says which.
        """
        self._typed_ahead, self._opening = rest.strip(), None
        alike = {each.key: each for each in self._now.offers if each.word == word}
        if asked and asked.word != word and (same := alike.get(f"{word}:{asked.subject}")):
            return same
        if len(alike) == 1:
            return next(iter(alike.values()))
        which = fields.choice("which", "Which", {key: self._titled(each, each.label) for key, each in alike.items()})
        return alike[str(self._value(which, which.label))]

    def _titled(self, offer: Offer, title: str) -> str:
        """A title that names the mover, unless it names someone already."""
        return f"{self._now.names[offer.by[0]]}: {title}" if len(offer.by) == 1 and ": " not in title else title

    def _fill_in(self, offer: Offer, make: Callable[..., Made], is_called: bool) -> Made:
        """Asks for a move's fields and dice. One that has neither is confirmed, unless it was called for."""
        self._opening = offer
        opening, values = offer.prompt or self._titled(offer, offer.label), dict[str, object]()
        for field in (each for each in offer.fields if not (is_settled(each) and (values or is_called))):
            title = field.label if values else offer.prompt or f"{opening}. {field.label}"
            values[field.name] = self._value(field, title, offer.checks.get(field.name))
        if offer.dice:
            return self._roll("Dice" if values else opening, offer.dice, partial(make, values))
        if not values and not is_called:
            self._answer(self._worded(opening, ["Enter"]), _require_blank)
        return make(values)

    def _value(self, field: Field, title: str, check: Callable[[object], object] | None = None) -> object:
        def read(given: object) -> object:
            value = fields.read(field, given)
            if check and value:
                check(value)
            return value

        if field.kind == "lines":
            return self._lines(field, title, check)
        text = self._worded(title, hints_for(field))
        return self._answer(text, lambda answer: read(as_given(field, answer)), choice_lines(field), field)

    def _lines(self, field: Field, title: str, check: Callable[[object], object] | None) -> object:
        lines: list[str] = []
        is_numbered = self._opening is not None and bool(self._opening.prompt)

        def read(answer: str) -> str:
            if not answer:
                fields.read(field, lines)
            elif check:
                check([*lines, answer])
            return answer

        while len(lines) < field.most:
            if isinstance(field.default, list) and field.default and not lines:
                hints = [f"Enter for {listed(field.default)} again"]
            else:
                hints = ["Enter if that is all"] if len(lines) >= field.least else []
            numbered = f"{title} {len(lines) + 1}" if is_numbered else "Another" if lines else f"{title}, one at a time"
            if not (line := self._answer(self._worded(numbered, hints), read, field=field)):
                break
            lines.append(line)
        return lines

    def _roll(self, title: str, dice: Dice, make: Callable[..., Made]) -> Made:
        def roll(answer: str) -> Made | LedgerError:
            stirred = re.fullmatch(r"stir[:\s]\s*(.+)", answer, re.IGNORECASE)
            try:
                return make(stirred[1]) if stirred else make("", answer)
            except LedgerError as error:
                # Only a fault in the faces is mended by asking for them again.
                if answer and not stirred and not isinstance(error, steps.Stale):
                    raise
                return error

        made = self._answer(self._worded(title, ["Enter to roll", f"or {dice.label}"]), roll)
        if isinstance(made, LedgerError):
            raise made
        return made

    def _worded(self, title: str, hints: Sequence[str]) -> str:
        return worded(title, hints, other_words(self._opening, self._now.offers) if self._opening else ())

    def _answer(self, text: str, use: Callable[[str], T], choices: Sequence[str] = (), field: Field | None = None) -> T:
        """Asks until the answer can be used."""
        while True:
            answer: str | None = self._typed_ahead
            if not answer:
                question = Question(text, self._problem, list(choices), field is not None and field.secret)
                self._problem = None
                if (answer := self._ask(question)) is None:
                    raise _Left
                self._notice_switch(answer.strip(), field)
            self._typed_ahead = ""
            try:
                if answer.strip().lower() == "undo":
                    raise LedgerError("a move cannot be taken back here", "leave, run campaign undo, and play on")
                used = use(answer.strip())
            except Damage:
                raise
            except LedgerError as error:
                self._problem, choices = error, ()
            else:
                self._opening = None
                return used

    def _notice_switch(self, answer: str, field: Field | None) -> None:
        """Where any text is an answer, only the words that the question offers call for another move."""
        if not self._opening:
            return
        is_free = field is not None and field.kind in ("text", "lines", "file")
        parts = re.fullmatch(r"([a-z][a-z-]*)\s*(.*)", answer, re.IGNORECASE)
        word, rest = (answer.lower(), "") if is_free or not parts else (parts[1].lower(), parts[2])
        if field and field.choices and rest and fields.is_choice(field, answer):
            return
        for offer in self._now.offers:
            if word in offer.words or (word == offer.word and not is_free):
                raise _Switch(offer.word, rest)


def _require_blank(answer: str) -> None:
    if answer.lower() not in ("", "y", "yes"):
        raise LedgerError(f'cannot read "{answer:.80}"', "press Enter to make this move, or name another")
