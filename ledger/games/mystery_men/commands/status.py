"""`campaign.status`: where the open issue stands, and what to do next."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import Struct

from ledger.audit.locks import beacon_of
from ledger.games.mystery_men.intake.holds import holds
from ledger.games.mystery_men.intake.kept import Kept
from ledger.games.mystery_men.outbox.waiting import Outbox
from ledger.games.mystery_men.review.waiting import waiting_for
from ledger.games.mystery_men.rules.orders import is_silent
from ledger.publish.mailing import settings_path
from ledger.rules.games import rules_in_use
from ledger.transactions.workspace import CommandGroup, View, Workspace
from projections.beacon import due_at, due_in_words
from projections.clock import in_words
from projections.state import State
from projections.words import agree, counted, listed


class Step(Struct, frozen=True):
    """One step of a turn. `code` names it for a program, and never changes. `command` is how to take it.

    `waiting_on` has the silent teams for `orders`, the kinds of mail for `send`, and for `lock` and `resolve` all that
    `force` would override.
    """

    code: str
    done: bool
    words: str
    command: str
    waiting_on: list[str] = []


class Statuses(CommandGroup):
    def status(self) -> list[Step]:
        """The steps of the open issue, in the order to take them. It goes by what is recorded, and calls no server."""
        situation = _Situation(self._workspace, self._workspace.view(None, None))
        return [step(situation) for step in _steps_for(situation)]


class _Situation(NamedTuple):
    workspace: Workspace
    view: View

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def has_mailbox(self) -> bool:
        return settings_path(self.workspace).exists()


def _teams(now: _Situation) -> Step:
    teams = now.state.mystery_men.active_teams()
    words = f"{counted(len(teams), 'team')} {agree(teams, 'is', 'are')} playing." if teams else "No team is playing."
    return Step("teams", bool(teams), words, "campaign team add FILE")


def _announce(now: _Situation) -> Step:
    issue, title = now.state.issue, now.state.issue_title
    words = f"Issue {issue} is not announced." if title is None else f"Issue {issue} is announced"
    if title is not None:
        words += f', as "{title}".' if title else "."
    return Step("announce", title is not None, words, "campaign issue announce FILE")


def _held(now: _Situation) -> Step:
    held = list(holds(now.workspace, now.state.issue))
    words = f"{counted(len(held), 'mail')} {agree(held, 'is', 'are')} held for you." if held else "No mail is held."
    return Step("held", not held, words, "campaign orders review")


def _review(now: _Situation) -> Step:
    kept, teams = Kept(now.workspace), now.state.mystery_men.active_teams()
    senders = [team.name for team in teams for _ in waiting_for(kept, now.state, team)]
    words = "No message waits for review."
    if senders:
        waits = f"{counted(len(senders), 'message')} {agree(senders, 'waits', 'wait')}"
        words = f"{waits} for review, from {listed(dict.fromkeys(senders))}."
    return Step("review", not senders, words, "campaign orders review")


def _send(now: _Situation) -> Step:
    unsent = Outbox(now.workspace, now.view).unsent()
    words = f"Not sent yet: {listed(counted(count, kind) for kind, count in unsent.items())}."
    command = "campaign mail send" if now.has_mailbox else "campaign mail send --out outbox"
    return Step("send", not unsent, words if unsent else "No mail waits to be sent.", command, list(unsent))


def _orders(now: _Situation) -> Step:
    state = now.state
    silent = [team.name for team in state.mystery_men.active_teams() if is_silent(state, team)]
    deadline = "The deadline was" if now.workspace.clock() > state.due else "They are due by"
    words = f"No orders from {listed(silent)}. {deadline} {in_words(state.due, state.zone)}."
    command = "campaign mail fetch" if now.has_mailbox else "campaign orders submit FILE"
    if not state.mystery_men.active_teams():
        return Step("orders", False, "No team is playing, so none can send orders.", command)
    return Step("orders", not silent, words if silent else "No team's orders are missing.", command, silent)


def _resolve(now: _Situation) -> Step:
    return _closing_step(now, "resolve", "resolved")


def _lock(now: _Situation) -> Step:
    if now.state.lock:
        return Step("lock", True, f"Issue {now.state.issue} is locked.", "campaign issue lock")
    return _closing_step(now, "lock", "locked")


def _closing_step(now: _Situation, verb: str, done: str) -> Step:
    """A step that closes the issue to orders, with whatever stands in its way."""
    obstacles = list(_obstacles(now))
    ready = f"is not ready to {verb}: {listed(obstacles)}" if obstacles else f"can be {done}"
    if not now.state.mystery_men.active_teams():
        ready += ", though no team would play a turn"
    fetch = " Fetch first, in case more mail has come." if now.has_mailbox else ""
    return Step(verb, False, f"Issue {now.state.issue} {ready}.{fetch}", f"campaign issue {verb}", obstacles)


def _wait(now: _Situation) -> Step:
    round = now.state.lock.round if now.state.lock else 1
    is_out, due = due_at(round) <= now.workspace.clock(), due_in_words(round, now.state.zone)
    words = f"Round {round} of the beacon {'came out' if is_out else 'is due'} on {due}."
    if is_out and Outbox(now.workspace, now.view).is_notice_late():
        words += (
            " That was before all the notices had gone, so those teams cannot show that the dice were unforeseeable."
        )
    return Step("wait", is_out, words, "campaign status")


def _resolve_locked(now: _Situation) -> Step:
    words = f"Issue {now.state.issue} can be resolved with that round."
    return Step("resolve", False, words, "campaign issue resolve")


def _steps_for(now: _Situation) -> tuple[Callable[[_Situation], Step], ...]:
    if now.state.lock:
        return _teams, _lock, _send, _wait, _resolve_locked
    locks = (_lock,) if now.state.rules.mystery_men.require_lock or _last_turn_was_locked(now) else ()
    return _teams, _announce, _held, _review, _send, _orders, *locks, _resolve


def _last_turn_was_locked(now: _Situation) -> bool:
    line = now.view.timeline
    end = line.end_of_issue(now.state.issue - 1)
    return bool(end) and beacon_of(line.commit_at(end).decision()) is not None


def _obstacles(now: _Situation) -> Iterator[str]:
    for game in rules_in_use(now.state):
        yield from game.obstacles(now.state, now.workspace.clock())


COMMANDS = Statuses
