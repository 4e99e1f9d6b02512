"""Leading a table through a game of Six-Siders, question by question.

It remembers nothing between moves: each question comes from the ledger, so a game can be left and picked up again.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from msgspec import Struct

from events.errors import Damage, LedgerError
from events.six_siders import FEWEST_SEATS, MOST_SEATS, Rules
from ledger.dice.notation import read_faces
from ledger.games.six_siders.commands.inputs import headline_of, players_called
from ledger.games.six_siders.commands.moves import SixSidersMoves
from ledger.games.six_siders.rules.seating import require_seats
from ledger.transactions.moves import Move
from projections.six_siders.state import IDLE
from projections.six_siders.views import Scoreboard, bids_in_words, open_bids, scoreboard
from projections.state import State
from projections.words import listed

T = TypeVar("T")
Played = Move[Scoreboard]


class Question(Struct, frozen=True):
    """A question for the players. `problem` is what was wrong with the last answer."""

    text: str
    problem: LedgerError | None = None


class _Left(Exception):
    """The table has stopped answering."""


class _MovedOn(Exception):
    """Another program made a move while the question waited."""


class Host:
    def __init__(
        self,
        game: SixSidersMoves,
        state: Callable[[], State],
        ask: Callable[[Question], str | None],
        tell: Callable[[Played], None],
        timeline: str | None,
    ) -> None:
        self._game, self._state, self._ask, self._tell, self._timeline = game, state, ask, tell, timeline
        self._board = scoreboard(state())
        self._problem: LedgerError | None = None

    def lead(self) -> Scoreboard:
        with suppress(_Left):
            self._step()
            while self._board.phase not in IDLE:
                self._step()
        return self._board

    def _step(self) -> None:
        steps = {
            "foes": self._foes,
            "bidding": self._bid,
            "feat": self._feat,
            "headline": self._headline,
            "danger": self._danger,
        }
        try:
            self._tell(steps.get(self._board.phase, self._seat)())
        except _MovedOn:
            self._problem = LedgerError("the game has moved on elsewhere, so that answer is not used", "answer afresh")
        self._board = scoreboard(self._state())

    def _answer(self, text: str, use: Callable[[str], T]) -> T:
        """Asks until the answer can be used."""
        while True:
            answer, self._problem = self._ask(Question(text, self._problem)), None
            if answer is None:
                raise _Left
            if scoreboard(self._state()) != self._board:
                raise _MovedOn
            try:
                if answer.strip().lower() == "undo":
                    raise LedgerError(
                        "a move cannot be taken back here", "press Ctrl-C, run campaign undo, and play on"
                    )
                return use(answer.strip())
            except Damage:
                raise
            except LedgerError as error:
                self._problem = error

    def _seat(self) -> Played:
        names: list[str] = []
        while len(names) < MOST_SEATS:
            if names or not self._board.players:
                enter = " (Enter if all are seated)" if len(names) >= FEWEST_SEATS else ""
            else:
                enter = f" (Enter for {listed(seat.player for seat in self._board.players)} again)"
            if not (name := self._answer(f"Hero in seat {len(names) + 1}{enter}", partial(self._name, names))):
                break
            names.append(name)
        return self._game.start(*names, timeline=self._timeline)

    def _name(self, names: list[str], answer: str) -> str:
        if "," in answer:
            raise LedgerError("that looks like several heroes", "type one for each seat, with no comma")
        if answer:
            players_called(self._state(), [*names, answer])
        else:
            require_seats(len(names or self._board.players))
        return answer

    def _foes(self) -> Played:
        board = self._board
        return self._roll(f"Foes of round {board.round + 1}", self._game.foes, f"{len(board.players)} faces by seat")

    def _bid(self) -> Played:
        """Takes the next player's bid or pass. A player who has no choice is not asked."""
        player, bids, is_opener = str(self._board.turn), open_bids(self._board), self._board.bid is None
        if not bids or (is_opener and len(bids) == 1):
            return self._offer(player, "0" if bids else "pass")
        choices = bids_in_words(bids) + ("" if is_opener else ", or pass")
        return self._answer(f"{player}, your bid ({choices})", partial(self._offer, player))

    def _offer(self, player: str, answer: str) -> Played:
        if answer.lower() in ("p", "pass"):
            return self._game.pass_(player, timeline=self._timeline)
        if not (tokens := re.fullmatch(r"(?:bid\s*)?([0-9]{1,9})", answer.lower())):
            raise LedgerError(f'cannot read the bid "{answer:.80}"', "type a number of Power Tokens, or pass")
        return self._game.bid(player, int(tokens[1]), timeline=self._timeline)

    def _feat(self) -> Played:
        return self._roll(f"{self._board.turn}, your feat", self._game.feat)

    def _headline(self) -> Played:
        """Asks for the headline and the votes on it.

        To go without, the player must type "none", so that pressing Enter once too often does not raise the Danger.
        """
        fighter = self._board.turn
        text = self._answer(f"{fighter}, your headline (or none)", headline_of)
        if text.lower() == "none":
            penalty = self._state().rules.of(Rules).no_headline_penalty
            return self._roll(f"{fighter}, against Danger {self._board.danger} + {penalty}", self._game.danger)
        others = (seat.player for seat in self._board.players if seat.player != fighter)
        clever = [player for player in others if self._answer(f"{player}, is that clever (y or n)", _is_yes)]
        return self._game.headline(text, clever=clever, timeline=self._timeline)

    def _danger(self) -> Played:
        return self._roll(f"{self._board.turn}, against Danger {self._board.danger}", self._game.danger)

    def _roll(self, title: str, move: Callable[..., Played], faces: str = "a face") -> Played:
        def roll(answer: str) -> Played:
            if stirred := re.fullmatch(r"stir[:\s]\s*(.+)", answer, re.IGNORECASE):
                return move(stir=stirred[1], timeline=self._timeline)
            return move(faces=read_faces(answer) if answer else (), timeline=self._timeline)

        return self._answer(f"{title} (Enter to roll, or {faces})", roll)


def _is_yes(answer: str) -> bool:
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise LedgerError(f'cannot read the vote "{answer:.80}"', "type y or n")
    return answer.lower().startswith("y")
