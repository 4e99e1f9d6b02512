"""Every page of the site, from the players' copy."""

from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from events.games import command_of
from events.records import from_ticks, readable
from ledger.audit.provenance import SeedBook
from ledger.audit.retcons import retcon_reports
from ledger.audit.verdicts import Examiner
from ledger.publish.games import game_pages
from ledger.publish.site import record
from ledger.publish.site.bulletins import Bulletins
from ledger.publish.site.dice import Dice
from ledger.publish.site.games import SitePart, Values, site_parts
from ledger.publish.site.issues import BackIssue, Issue, news_of
from ledger.publish.site.links import EXPORT, page_of
from ledger.publish.site.other_rolls import rolls_by_issue
from ledger.publish.site.remembering import RememberingStore
from ledger.publish.site.rules import rule_books
from ledger.publish.site.timelines import Tree
from ledger.publish.site.writer import PageWriter
from ledger.store.export import Progress
from ledger.store.store import Store
from projections.disputes import DISPUTE_KINDS, Dispute, disputes, numbers_over
from projections.glossary import Glossary


class SiteBuilder:
    """Writes the site's pages.

    `copy` is an export, with snapshots and the timelines `published` added. The site offers the export if `folder`
    holds it.
    """

    def __init__(self, copy: Store, published: Mapping[str, int], folder: Path) -> None:
        self._listing = copy.listing()
        self._copy = copy = RememberingStore(copy, self._listing)
        self._canon = copy.timeline(self._listing, self._listing.canon)
        self._state = state = self._canon.state()
        self.tree = Tree(copy, self._listing, published, list(retcon_reports(copy, self._listing)))
        self._parts = site_parts(self._canon, state)
        self._back_issues: dict[int, BackIssue] = {}
        self._games = {page_of("game", command_of(each.game)): each for each in game_pages(state)}
        challenges = list(readable(self._canon.records(kinds=DISPUTE_KINDS)))
        self._disputes, self._over_events = disputes(challenges, Glossary(state)), numbers_over(challenges)
        self._rulings = list(record.rulings(self._canon, state))
        # The words for each roll that canon has, of those that are disputed or that differ on another timeline.
        self._rolled: dict[str, str] = {}
        # The issue and position of each other disputed event that canon still has, by the dispute's number.
        self._disputed_at: dict[int, tuple[int, int]] = {}
        # By game, and then by issue.
        self._news: dict[str, dict[int, list[str]]] = {game: {} for game in state.games}
        self._writer = self._set_up(folder)

    def _set_up(self, folder: Path) -> PageWriter:
        return PageWriter(
            folder,
            list(self._parts),
            state=self._state,
            canon=self._canon.name,
            updated=from_ticks(self._canon.record(self._canon.end).header().happened),
            games=self._games,
            own_tabs=[tab for part in self._parts.values() for tab in part.tabs()],
            news=self._news,
            back_issues=self._back_issues,
            rewrites=[(retcon, self.tree.rewritten_by(retcon)) for retcon in self.tree.real_retcons],
            has_export=(folder / EXPORT).exists(),
            **self._from_games(lambda part: part.on_every_page()),
        )

    def _from_games(self, ask: Callable[[SitePart], Values]) -> dict[str, Any]:
        return {key: value for part in self._parts.values() for key, value in ask(part).items()}

    def write(self, progress: Progress) -> int:
        """Writes every page, and returns how many. The issues come first, since the rest sum them up."""
        self._issues(progress)
        self._front()
        for part in self._parts.values():
            part.write_own_pages(self._writer)
        self._record()
        self._writer.page("history", **self._from_games(lambda part: part.on_history_page()))
        self._writer.page("dice")
        for game in self._games.values():
            self._writer.page("game", command_of(game.game), game=game)
        return self._writer.pages

    def _issues(self, progress: Progress) -> None:
        copy, listing, canon, state = self._copy, self._listing, self._canon, self._state
        book = SeedBook.with_every_canon(copy, listing, canon)
        examiner, bulletins = Examiner(copy, listing, canon, book, state), Bulletins(copy, listing)
        disputed: dict[str, list[Dispute]] = {}
        for dispute in self._disputes:
            disputed.setdefault(dispute.address, []).append(dispute)
        diffs = (compared.diff for compared in self.tree.diffs.values() if compared)
        wanted = {*disputed, *(roll.address for diff in diffs for roll in diff.rolls)}
        numbers = range(state.first_issue, state.issue + 1)
        for done, number in enumerate(numbers, 1):
            dice = Dice(issue := Issue(canon, number), examiner)
            throws = (each for each in dice.throws if each.roll.address in wanted)
            self._rolled |= {each.roll.address: f"{each.by} rolls {each.purpose}" for each in throws}
            self._find_disputed_events(issue)
            self._writer.page("rolls", number, issue=issue, dice=dice, disputed=disputed)
            self._issue(issue, dice, bulletins)
            progress(done, len(numbers))

    def _find_disputed_events(self, issue: Issue) -> None:
        decisions = {id for id, _ in self._over_events}
        for commit in (each for each in issue.commits if each.stamp.id in decisions):
            for stored in (commit.record, *commit.outcomes):
                for number in self._over_events.get((commit.stamp.id, stored.content()[1]), ()):
                    self._disputed_at.setdefault(number, (issue.number, stored.position))

    def _issue(self, issue: Issue, dice: Dice, bulletins: Bulletins) -> None:
        verdicts: Counter[str] = Counter(each.verdict for each in dice.throws)
        self._back_issues[issue.number] = BackIssue(issue.number, issue.title, issue.day, verdicts)
        for game, lines in news_of(issue).items():
            self._news[game][issue.number] = lines
        self._writer.page(
            "issue",
            issue.number,
            issue=issue,
            bulletin=bulletins.of(issue.number) if issue.resolution else [],
            rolls=len(dice.throws),
            letters=[] if issue.resolution else record.letters_for(self._canon, self._state),
            rulings=[] if issue.resolution else [each for each in self._rulings if each.issue == issue.number],
            **self._from_games(lambda part: part.on_issue_page(issue)),
        )

    def _front(self) -> None:
        state = self._state
        last = Issue(self._canon, state.issue - 1) if state.issue > state.first_issue else None
        self._writer.page(
            "index",
            last=last,
            letters=record.latest_letters(self._canon, state),
            retcons=[each for each in self.tree.real_retcons if each.issue >= state.issue - 1],
            **self._from_games(lambda part: part.on_front_page(last)),
        )

    def _record(self) -> None:
        rulings, branches = self._rulings, self.tree.branches
        self._writer.page(
            "timelines",
            branches=branches,
            diffs=self.tree.diffs,
            disputes=self._disputes,
            rolled=self._rolled,
            disputed_at=self._disputed_at,
            rulings=rulings,
        )
        for branch in branches:
            compared = self.tree.diffs[branch.name]
            self._writer.page(
                "timeline",
                branch.name,
                branch=branch,
                successor=self.tree.successors.get(branch.name),
                compared=compared,
                rolls=rolls_by_issue(compared.diff.rolls if compared else (), self._rolled),
                is_cut=self.tree.is_reopened or branch.name not in self._listing.reigns,
            )
        changes = [each for each in rulings if each.is_house_rule]
        self._writer.page("rules", books=list(rule_books(self._state)), changes=changes)
