"""What is waiting to be mailed, and to whom."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property, partial
from hashlib import sha256
from typing import Literal, NamedTuple

from events.campaign import IssueLocked
from events.codec import encode
from events.errors import LedgerError
from events.private import MailSent, ReceiptQueued, WelcomeQueued
from ledger.games.mystery_men.intake.receipts import receipt_key, salts_of, sealed
from ledger.games.mystery_men.orders.words import without_addresses
from ledger.games.mystery_men.outbox.lock_notice import lock_notice
from ledger.games.mystery_men.pages.receipt import reminder
from ledger.games.mystery_men.pages.team_sheet import team_sheet
from ledger.games.mystery_men.pages.welcome import welcome
from ledger.games.mystery_men.private_details import details_of
from ledger.games.mystery_men.rules.orders import standing_orders
from ledger.mail.compose import Content
from ledger.publish.document import as_text
from ledger.publish.editions import bulletin_blocks, bulletin_seal, reported_issue
from ledger.publish.mailing import bulletin_mail
from ledger.seals import RECEIPT_HEADING
from ledger.transactions.workspace import View, Workspace
from projections.beacon import due_at
from projections.clock import in_words, zone_of
from projections.mystery_men.state import Team

Kind = Literal["receipt", "bulletin", "reminder", "notice", "welcome"]


class Outgoing(NamedTuple):
    """One mail to one address, or to none if the team has none. Once it has gone, `key` is noted under `issue`.

    Its Message-ID is made from `key`, or from `steady_key` if `key` can change while the mail waits.
    """

    kind: Kind
    team: Team
    address: str
    issue: int
    key: str
    content: Content
    steady_key: str = ""


class Outbox:
    """The mail that is waiting to go out for canon. Use one for a whole command."""

    def __init__(self, workspace: Workspace, canon: View) -> None:
        self._workspace, (self._line, self._state) = workspace, canon
        self._sent, self._standing = cache(self._sent_in), cache(self._salts_in)

    def receipts(self, since: int = 0) -> Iterator[Outgoing]:
        """The receipts to send, for the issues from `since` on.

        Those for orders that were typed in go only for the open issue and the one before, since the referee may have
        mailed them by hand.
        """
        state = self._state
        for issue in range(max(since, state.first_issue), state.issue + 1):
            stored = self._workspace.store.private(f"outbox/{issue}")
            queue = [
                each
                for each in stored
                if isinstance(each, ReceiptQueued) and (each.answers or issue >= state.issue - 1)
            ]
            replaced = self._replaced(issue, queue)
            for queued in queue:
                if queued.salt not in replaced:
                    yield from self._receipt(issue, queued)

    def _replaced(self, issue: int, queue: list[ReceiptQueued]) -> set[bytes]:
        """The receipts that would ask what the referee has since settled. An undo of that brings them back."""
        replacing = (each for each in queue if each.replaces and each.salt in self._standing(issue))
        return {salt for each in replacing for salt in each.replaces}

    def _receipt(self, issue: int, queued: ReceiptQueued) -> Iterator[Outgoing]:
        """One receipt, for each address that has not had it.

        An old one that has gone to the team is not sent to an address that is added later.
        """
        team, key = self._state.mystery_men.teams.get(queued.team), receipt_key(queued.salt)
        if team is None or (issue < self._state.issue - 1 and self._sent(issue).get(key)):
            return
        addresses = list(filter(None, self._unserved(team, issue, key)))
        if addresses and self._is_still_true(issue, team, queued):
            content = _answer(queued, f"{RECEIPT_HEADING} {team.name}, issue {issue}")
            yield from (Outgoing("receipt", team, address, issue, key, content) for address in addresses)

    def _is_still_true(self, issue: int, team: Team, queued: ReceiptQueued) -> bool:
        """Word that a mail had no orders is of use only while the team has none in, and can still send them."""
        if queued.no_orders:
            return issue == self._state.issue and standing_orders(self._state, team).silent
        return queued.salt in self._standing(issue)

    def welcomes(self) -> Iterator[Outgoing]:
        """The welcome of each team that has joined by an application, unless it has since been taken back."""
        state = self._state
        stored = self._workspace.store.private("welcomes")
        for queued in {each.team: each for each in stored if isinstance(each, WelcomeQueued)}.values():
            team, key = state.mystery_men.teams.get(queued.team), f"welcome/{queued.answers.mark}"
            if team is None or team.retired:
                continue
            for address in self._unserved(team, queued.issue, key):
                if address and address.lower() == queued.answers.sender.lower():
                    subject, text = f"Welcome to {state.title}, {team.name}", as_text(welcome(state, team))
                    content = Content("welcome", subject, text, thread=queued.answers.thread)
                    yield Outgoing("welcome", team, address, queued.issue, key, content)

    def unsent(self) -> Counter[Kind]:
        """How many mails of each kind `mail send` would send. It makes no bulletin, so it is quick and needs no key.

        Receipts are counted for the open issue and the one before, so that its time does not grow with the campaign.
        """
        unsent: Counter[Kind] = Counter(
            each.kind for each in (*self.welcomes(), *self.receipts(since=self._state.issue - 1))
        )
        for team in self._state.mystery_men.active_teams():
            unsent["bulletin"] += sum(map(bool, self._unserved(team, self._state.issue, self._edition(team))))
            if lock := self._state.lock:
                unsent["notice"] += sum(map(bool, self._unserved(team, lock.issue, _notice_key(lock, team))))
        return +unsent

    def is_notice_late(self) -> bool:
        """Whether some team's notice of the lock had not gone by the time of its round."""
        if (lock := self._state.lock) is None:
            return False
        sent = (each for each in self._workspace.store.private(f"sent/{lock.issue}") if isinstance(each, MailSent))
        times = (each.at for each in sent if each.at and each.key.startswith(f"notice/{lock.round}/"))
        return bool(self.unsent()["notice"]) or any(at >= due_at(lock.round) for at in times)

    def notices(self) -> Iterator[Outgoing]:
        """The notice of the lock, for every team, while it is in force."""
        if lock := (state := self._state).lock:
            text = lock_notice(self._workspace.begin_on(self._line, is_canon=True), lock)
            content = Content("notice", f"{state.title}: issue {lock.issue} is locked", text)
            for team in state.mystery_men.active_teams():
                key = _notice_key(lock, team)
                yield from (
                    Outgoing("notice", team, to, lock.issue, key, content)
                    for to in self._unserved(team, lock.issue, key)
                )

    def _edition(self, team: Team) -> str:
        """The key of a team's bulletin. It changes when the turn that is reported, or what is announced, changes."""
        return f"bulletin/{team.id}/{self._news_hash}"

    @cached_property
    def _news_hash(self) -> str:
        line, state = self._line, self._state
        reported = line.record(max(1, line.end_of_issue(state.issue - 1))).hash
        announced = encode((state.issue_title, state.due, state.commitment, state.mystery_men.headlines))
        return sha256(reported + announced).hexdigest()

    def bulletins(self, revised: bool) -> Iterator[Outgoing]:
        line, state = self._line, self._state
        report = cache(partial(bulletin_blocks, self._workspace, line, reported_issue(state)))
        seal = cache(partial(bulletin_seal, self._workspace, line, state))
        for team in state.mystery_men.active_teams():
            edition = self._edition(team)
            key = f"{edition}/{line.head().hash.hex()}"
            for address in self._unserved(team, state.issue, key if revised else edition):
                content = bulletin_mail([*report(), *team_sheet(state, team), *seal()])
                # A revision needs an id of its own, or the player's mailbox would drop it as a second copy.
                steady_key = f"{edition}/revision/{self._copies_sent(edition, address)}" if revised else edition
                yield Outgoing("bulletin", team, address, state.issue, key, content, steady_key)

    def _copies_sent(self, edition: str, address: str) -> int:
        sent = self._sent(self._state.issue)
        return sum(key.startswith(f"{edition}/") and address.lower() in addresses for key, addresses in sent.items())

    def reminders(self) -> Iterator[Outgoing]:
        """The reminders for teams that have sent no orders, at most one a day."""
        state, transaction = self._state, self._workspace.begin_on(self._line, is_canon=True)
        if transaction.now > state.due:
            raise LedgerError(
                f"the deadline of issue {state.issue} passed on {in_words(state.due, state.zone)}",
                "resolve the issue, or announce it again with a later deadline",
            )
        key = f"reminder/{transaction.now.astimezone(zone_of(state.zone)).date()}"
        for team in state.mystery_men.active_teams():
            if standing_orders(state, team).silent:
                text = sealed(transaction, reminder(state, team), "If you did send orders, tell the referee.")
                content = Content("reminder", f"{state.title}: your orders for issue {state.issue} are due", text)
                addresses = self._unserved(team, state.issue, f"{key}/{team.id}")
                yield from (
                    Outgoing("reminder", team, to, state.issue, f"{key}/{team.id}", content) for to in addresses
                )

    def _unserved(self, team: Team, issue: int, key: str) -> list[str]:
        addresses = {each.lower(): each for each in details_of(self._workspace, team).emails} or {"": ""}
        return [address for lower, address in addresses.items() if lower not in self._sent(issue).get(key, ())]

    def _sent_in(self, issue: int) -> dict[str, set[str]]:
        """The addresses that each of an issue's mails has gone to, by the mail's key.

        A bulletin is listed both under the key of that exact copy and under its edition.
        """
        sent: dict[str, set[str]] = {}
        for each in self._workspace.store.private(f"sent/{issue}"):
            if isinstance(each, MailSent):
                for key in (each.key, each.key.rpartition("/")[0]):
                    sent.setdefault(key, set()).add(each.address.lower())
        return sent

    def _salts_in(self, issue: int) -> set[bytes]:
        """The salts of the orders and amendments that stand in an issue.

        Only these get receipts: one for orders that were since taken back would be false.
        """
        line, state = self._line, self._state
        if issue < state.issue:
            state = line.state(line.commit_start(line.end_of_issue(issue)) - 1)
        return {salt for team in state.mystery_men.teams.values() for salt in salts_of(team)}


def _notice_key(lock: IssueLocked, team: Team) -> str:
    return f"notice/{lock.round}/{team.id}"


def _answer(queued: ReceiptQueued, heading: str) -> Content:
    if not queued.answers:
        return Content("receipt", heading, queued.text)
    subject = without_addresses(re.sub(r"^(?:re: ?)+", "", queued.answers.subject, flags=re.IGNORECASE))
    return Content("receipt", f"Re: {subject}" if subject else heading, queued.text, thread=queued.answers.thread)
