"""All that waits for the referee, as the values that a terminal or a page shows."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from events.errors import LedgerError
from events.mystery_men.orders import Meaning, Problem
from events.private import MailHeld
from ledger.games.mystery_men.intake.applications import Application, application_of
from ledger.games.mystery_men.intake.decisions import in_our_words, proposal_for, strict_meaning
from ledger.games.mystery_men.intake.holds import as_letter, held_rows, holds
from ledger.games.mystery_men.intake.kept import Kept
from ledger.games.mystery_men.intake.sorting import IntakeOptions, MailSorter
from ledger.games.mystery_men.review.choices import Choices, choices_for
from ledger.games.mystery_men.review.nicknames import worth_offering
from ledger.games.mystery_men.review.waiting import REASONS, Kind, Waiting, kind_of, waiting_for
from ledger.games.mystery_men.rules.orders import standing_orders
from ledger.transactions.workspace import Workspace
from projections.clock import zone_of
from projections.glossary import Glossary
from projections.mystery_men.order_views import OrderLine, OrderProblem, order_lines, problem_lines
from projections.mystery_men.state import Team
from projections.state import State


class Version(Struct, frozen=True):
    """One way to read a message. `saving` names the heroes whose earlier raises it withdraws."""

    orders: list[OrderLine] = []
    start_over: bool = False
    saving: list[str] = []
    in_words: list[str] = []


class Review(Struct, frozen=True, kw_only=True):
    """A message that waits for the referee.

    One that is `held` is settled by `mail.accept` or `mail.dismiss`, with its `number`. Any other is settled by
    `orders.confirm`, with its `id`. `leftovers` are the stretches of `words` that were not read, as offsets. `strict`
    is what is played unless the referee says otherwise. `proposal` is the best guess, if it has more to offer.
    `in_force` has all the team's orders as they stand. `nicknames` maps each guessed word to whom it was taken for.
    A held mail that signs up a new team has an `application`, and no `team`.
    """

    id: str
    kind: Kind
    reason: str
    team: str | None
    source: str
    arrived: datetime | None
    late: bool
    words: str
    number: int | None = None
    leftovers: list[tuple[int, int]] = []
    problems: list[OrderProblem] = []
    strict: Version = Version()
    proposal: Version | None = None
    in_force: list[str] = []
    nicknames: dict[str, str] = {}
    choices: Choices | None = None
    application: Application | None = None


def reviews(workspace: Workspace, state: State, is_canon: bool) -> Iterator[Review]:
    """The held mail, which only canon has, and then each team's messages."""
    kept, name = Kept(workspace), Glossary(state)
    if is_canon:
        sorter, held = MailSorter(workspace, None, IntakeOptions()), holds(workspace, state.issue)
        yield from (_held(sorter, state, name, number, each) for number, each in held.items())
    for team in state.mystery_men.active_teams():
        if waiting := waiting_for(kept, state, team):
            yield from _of_team(workspace, state, name, team, waiting)


def _of_team(
    workspace: Workspace, state: State, name: Glossary, team: Team, waiting: Sequence[Waiting]
) -> Iterator[Review]:
    in_force = in_our_words(state, Meaning(tuple(standing_orders(state, team).orders)))
    choices = choices_for(state, team)
    for each in waiting:
        marked = each.marked
        item = Review(
            id=each.id,
            kind=kind_of(each),
            reason=REASONS[kind_of(each)],
            team=team.name,
            source=marked.file,
            arrived=marked.arrived.astimezone(zone_of(state.zone)).replace(microsecond=0),
            late=marked.arrived > state.due,
            words=marked.words,
            leftovers=list(marked.leftovers),
            in_force=in_force,
            nicknames={word: name(id) for word, id in worth_offering(workspace, state, team, marked.nicknames)},
            choices=choices,
        )
        yield _with_readings(item, state, name, each.strict, marked.proposal, each.problems)


def _held(sorter: MailSorter, state: State, name: Glossary, number: int, held: MailHeld) -> Review:
    """A held mail, with how it would be read if its team is known."""
    [row] = held_rows({number: held}, state)
    item = Review(
        id=f"held-{number}",
        kind="held",
        reason=row.reason,
        team=row.team,
        source=f'"{row.subject}" from {row.sender or "nobody"}',
        arrived=row.arrived,
        late=bool(row.arrived and row.arrived > state.due),
        words=row.text,
        number=number,
    )
    if held.application:
        return replace(item, late=False, application=application_of(held, state))
    with suppress(LedgerError):
        if row.team:
            letter = as_letter(number, held)
            read = sorter.reader.letter(letter, state, [held.team], check_claims=False)
            if marked := sorter.confirmed_by(letter, state, [held.team]):
                return _with_readings(replace(item, words=read.message), state, name, marked.proposal or Meaning())
            item = replace(item, words=read.message, leftovers=list(read.leftovers))
            return _with_readings(item, state, name, strict_meaning(read), proposal_for(read), read.problems)
    return item


def _with_readings(
    item: Review,
    state: State,
    name: Glossary,
    strict: Meaning,
    proposal: Meaning | None = None,
    problems: Sequence[Problem] = (),
) -> Review:
    def version(meaning: Meaning) -> Version:
        orders, saving = order_lines(meaning.orders, name), list(map(name, meaning.saving))
        return Version(orders, meaning.start_over, saving, in_our_words(state, meaning))

    guess = None if proposal is None else version(proposal)
    return replace(item, strict=version(strict), proposal=guess, problems=problem_lines(problems))
