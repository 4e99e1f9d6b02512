"""Every page of the site, from the players' copy."""

from collections.abc import Sequence
from pathlib import Path

from events.records import from_ticks, readable
from ledger.audit.provenance import SeedBook, flaw_of_turn
from ledger.audit.retcons import retcon_reports
from ledger.publish.bulletin import bulletin
from ledger.publish.document import Block
from ledger.publish.site import record
from ledger.publish.site.badges import badges_for
from ledger.publish.site.city import city_of
from ledger.publish.site.dice import Dice
from ledger.publish.site.fights import fights_of
from ledger.publish.site.history import History
from ledger.publish.site.issues import Issue, orders_played
from ledger.publish.site.links import EXPORT
from ledger.publish.site.press import Press
from ledger.publish.site.source import Canon, take_snapshots
from ledger.publish.site.teams import Accounts, dossier
from ledger.publish.site.timelines import Tree
from ledger.store.export import Progress
from ledger.store.store import Store
from projections.disputes import DISPUTE_KINDS, Dispute, disputes
from projections.glossary import Glossary
from projections.mystery_men.profiles import notice
from projections.mystery_men.standings import awards, standings_by_id


class Edition:
    """`copy` is an export, with the timelines `published` added. The site offers the export if `folder` holds it."""

    def __init__(self, copy: Store, published: Sequence[str], folder: Path) -> None:
        self._copy, self._listing = copy, copy.listing()
        take_snapshots(copy, self._listing)
        self._canon = Canon(copy, self._listing)
        self._state = state = self._canon.state()
        self._retcons = list(retcon_reports(copy, self._listing))
        self._tree = Tree(copy, self._listing, published, self._retcons)
        self._history = History(state.first_issue)
        self._badges = badges_for({id: team.name for id, team in state.mystery_men.teams.items()})
        self._disputes = disputes(readable(self._canon.records(kinds=DISPUTE_KINDS)), Glossary(state))
        # The disputed rolls that canon still has.
        self._rolled: set[str] = set()
        self._games = []
        self._press = Press(
            folder,
            state=state,
            canon=self._canon.name,
            updated=from_ticks(self._canon.record(self._canon.end).header().happened),
            badges=self._badges,
            games=self._games,
            has_export=(folder / EXPORT).exists(),
            chosen_secret=self._canon.first_state().chosen_secret,
        )

    def write(self, progress: Progress) -> int:
        """Returns the number of pages."""
        numbers, reigns = range(self._state.first_issue, self._state.issue + 1), reversed(self._listing.reigns)
        book = SeedBook(self._canon, [self._copy.timeline(self._listing, name) for name in reigns], self._listing)
        disputed: dict[str, list[Dispute]] = {}
        for dispute in self._disputes:
            disputed.setdefault(dispute.address, []).append(dispute)
        for done, number in enumerate(numbers, 1):
            self._issue(Issue(self._canon, number), book, disputed)
            progress(done, len(numbers))
        self._front()
        self._teams()
        self._record()
        self._press.page("history", history=self._history, charts=self._history.charts(self._badges))
        self._press.page("dice", history=self._history)
        return self._press.pages

    def _issue(self, issue: Issue, book: SeedBook, disputed: dict[str, list[Dispute]]) -> None:
        dice = Dice(self._copy, self._listing, self._canon, book, self._state, issue)
        self._history.add(issue, dice)
        self._rolled |= {each.roll.address for each in dice.throws if each.roll.address in disputed}
        self._press.page("rolls", issue.number, issue=issue, dice=dice, disputed=disputed)
        self._press.page(
            "issue",
            issue.number,
            issue=issue,
            notice=notice(issue.before),
            bulletin=self._bulletin(issue),
            standings=self._history.table(standings_by_id(issue.after), issue.number - 1),
            orders=list(orders_played(issue)),
            fights=fights_of(issue),
            rolls=len(dice.throws),
        )

    def _bulletin(self, issue: Issue) -> list[Block]:
        if issue.resolution:
            flaw = flaw_of_turn(self._copy, self._listing, self._canon, issue.resolution.position)
            return bulletin(self._canon, issue.number, self._retcons, flaw)
        return bulletin(self._canon, None, self._retcons, None) if issue.number == self._state.first_issue else []

    def _front(self) -> None:
        state = self._state
        last = Issue(self._canon, state.issue - 1) if state.issue > state.first_issue else None
        self._press.page(
            "index",
            last=last,
            standings=self._history.table(standings_by_id(state), state.issue - 2),
            notice=notice(state),
            city=city_of(state, last.turn if last else []),
            name=Glossary(state),
            letters=record.latest_letters(self._canon, state),
            retcons=[each for each in self._retcons if each.issue >= state.issue - 1],
        )

    def _teams(self) -> None:
        state, standings = self._state, standings_by_id(self._state)
        if teams := state.mystery_men.teams:
            accounts = Accounts(self._canon, state)
            for id, team in teams.items():
                self._press.page("team", id, team=dossier(state, team, self._history, accounts), standing=standings.get(id))
            self._press.page("teams", standings=standings)
            self._press.page("awards", awards=awards(state), seasons=self._history.seasons)

    def _record(self) -> None:
        rulings = list(record.rulings(self._canon, self._state))
        self._press.page(
            "timelines", branches=self._tree.branches, disputes=self._disputes, rolled=self._rolled, rulings=rulings
        )
        for branch in self._tree.branches:
            successor = next((each for each in self._retcons if each.replaces == branch.name), None)
            compared = self._tree.diff(branch, self._state.issue)
            self._press.page("timeline", branch.name, branch=branch, successor=successor, compared=compared)
        self._press.page("rules", books=[], changes=[each for each in rulings if each.is_house_rule])
