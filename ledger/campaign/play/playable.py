"""`moves`, `move`, `undo` and `play`, which every game at the table has."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from events.errors import LedgerError
from ledger.campaign.play import steps
from ledger.campaign.play.fields import read_all
from ledger.campaign.play.host import Host, Look
from ledger.campaign.play.offers import Answers, Offer, for_referee, movers
from ledger.campaign.play.questions import Question
from ledger.campaign.play.shown import LegalMove, Made, Moved, Person, TableNow, parts_of, recent, told
from ledger.campaign.play.taking_back import take_back
from ledger.dice.notation import read_faces
from ledger.publish.document import Block
from ledger.publish.games import pages_of
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from ledger.transactions.workspace import CommandGroup
from projections.games import hooks_of
from projections.glossary import Glossary
from projections.state import State
from projections.words import sentence


class Playable(CommandGroup):
    """A game gives `_game` and `_offers`, and may replace `_seats`, `_page`, `_is_over` and `_aside`."""

    _game: ClassVar[str]

    def _offers(self, state: State) -> Iterable[Offer]:
        """Every legal move, with those that are due first."""
        raise NotImplementedError

    def _seats(self, state: State) -> Mapping[str, str]:
        """The names of those who can have a seat, by id."""
        return hooks_of(self._game).people(state)

    def _page(self, state: State, seat: str | None) -> Iterable[Block]:
        """How the table stands. It may hold this seat's own secrets, and nobody else's."""
        page = pages_of(self._game).page
        return page(hooks_of(self._game).view(state)) if page else ()

    def _is_over(self, state: State) -> bool:
        """Whether the game has ended, so that `play` stops asking."""
        return False

    def _aside(self, state: State) -> list[str]:
        """What is worth saying after the move that left this state, such as the scores after a round."""
        return []

    def moves(self, *, seat: str | None = None, timeline: str | None = None) -> TableNow:
        """The table as it stands, and the legal moves. With the id of a `seat`, only that person's moves."""
        (line, state), game, hooks = self._workspace.view(None, timeline), self._game, hooks_of(self._game)
        listed = [
            LegalMove(
                each.key, each.label, list(each.by), list(each.fields), each.dice, each.due,
                steps.token_of(line, game, each),
            )
            for each in self._offered(line, state, seat)
        ]  # fmt: skip
        next_move, seats = hooks.next_move(state), self._seats(state)
        # A player of another game may have the name of a villain in this one, and must not see its secrets.
        own = seat if seat in seats else None
        return TableNow(
            game=game,
            title=hooks.title,
            revision=steps.revision_of(line),
            under_way=game in state.games and not self._is_over(state),
            seats=[Person(*each) for each in seats.items()],
            next=next_move,
            parts=parts_of(block for block in self._page(state, own) if block != f"Next: {next_move}"),
            recent=recent(line, game, Glossary(state)),
            moves=listed,
        )

    def move(
        self,
        key: str,
        values: Mapping[str, object] | None = None,
        *,
        token: str | None = None,
        seat: str | None = None,
        stir: str = "",
        faces: Sequence[int] | str = (),
        timeline: str | None = None,
    ) -> Moved:
        """Makes one of the `moves`. `values` has its fields by name, as typed values or as a form's text.

        With its `token`, it is refused if it has been made since it was listed, or if its moment has passed. With a
        `seat`, it must be that person's own. Only the referee may type the `faces` of real dice.
        """
        return self._make(seat, timeline, key, token, values or {}, stir, faces).moved

    def undo(self, *, timeline: str | None = None) -> Moved:
        """Takes back the last move, with all the decisions of its step. It must be this game's, and on canon."""
        return take_back(self._workspace, self._game, timeline)

    def play(
        self, ask: Callable[[Question], str | None], tell: Callable[[Moved], None], *, timeline: str | None = None
    ) -> TableNow:
        """Asks for move after move, until one ends the game or `ask` returns None. Each is recorded, and then told."""
        self._lead(ask, lambda made: tell(made.moved), timeline)
        return self.moves(timeline=timeline)

    def _lead(self, ask: Callable[[Question], str | None], tell: Callable[[Made], None], timeline: str | None) -> None:
        def look() -> Look:
            line, state = self._workspace.view(None, timeline)
            offers = self._offered(line, state, None)
            tokens = {each.key: steps.token_of(line, self._game, each) for each in offers}
            return Look(offers, tokens, self._seats(state), self._is_over(state))

        # A ledger that cannot be written is better refused before anyone has typed an answer.
        listing = self._workspace.store.listing()
        self._workspace.begin(listing, listing.find(timeline))
        Host(look, partial(self._make, None, timeline), ask, tell).lead()

    def _offered(self, line: Timeline, state: State, seat: str | None) -> list[Offer]:
        offers = list(self._offers(state))
        if any(each.canon_only for each in offers) and line.name != self._workspace.store.listing().canon:
            offers = [each for each in offers if not each.canon_only]
        if seat is None:
            seats = self._seats(state)
            return [for_referee(offer, seats) for offer in offers]
        return [offer._replace(by=[seat]) for offer in offers if seat in offer.by]

    def _make(
        self,
        seat: str | None,
        timeline: str | None,
        key: str,
        token: str | None,
        given: Mapping[str, object],
        stir: str = "",
        faces: Sequence[int] | str = (),
    ) -> Made:
        typed = (read_faces(faces) if faces.strip() else ()) if isinstance(faces, str) else faces
        if typed and seat is not None:
            raise LedgerError("only the referee types real dice", "let the ledger roll, or tell the referee the faces")

        def attempt(listing: Listing) -> Made:
            step = steps.Step(self._workspace, listing, timeline)
            transaction, state = step.transaction, step.transaction.state
            offer = _chosen(self._offered(step.line, state, seat), key, token)
            since = step.line.end if token is None else steps.listed_at(token, step.line, self._game, offer)
            if typed and not offer.dice:
                raise LedgerError("this move rolls no dice", "leave out the faces")
            values, names, name = read_all(offer.fields, given), dict(self._seats(state)), Glossary(state)
            marks = {mover: steps.mark_of(self._game, offer, mover) for mover in movers(offer, values)}
            steps.require_unmade(step.line, since, marks.values())
            for mover, mark in marks.items():
                transaction.mark = mark
                answers = Answers(values, names.get(mover, ""), {"stir": stir, "faces": typed})
                result = offer.make(type(self)(step), answers)
            if commits := transaction.draft.commits:
                self._workspace.commit([transaction], listing)
                happened = [*told(commits, self._game, name), *self._aside(transaction.state)]
            else:
                # The method has stored what it made, as a paid retcon does.
                happened = [sentence(event.summary) for event in result.events]
            return Made(Moved(happened, getattr(result, "receipt", None)), result)

        return self._workspace.retry_on_conflict(attempt)


def _chosen(offers: Sequence[Offer], key: str, token: str | None) -> Offer:
    if offer := next((each for each in offers if each.key == key), None):
        return offer
    if token is not None:
        raise steps.moved_on()
    hint = f"choose from {', '.join(each.key for each in offers[:30])}" if offers else "wait for the others"
    raise LedgerError(f'"{key!s:.80}" is not a move that you can make now', hint)
