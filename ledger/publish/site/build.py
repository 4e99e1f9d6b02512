"""Every page of the site, from the players' copy."""

from collections.abc import Mapping
from pathlib import Path

from events.games import command_of
from events.records import from_ticks, readable
from ledger.audit.provenance import SeedBook
from ledger.audit.retcons import retcon_reports
from ledger.audit.verdicts import Examiner
from ledger.games.mystery_men.site.city import city_of
from ledger.games.mystery_men.site.fights import fights_of
from ledger.games.mystery_men.site.history import History
from ledger.games.mystery_men.site.teams import Accounts, dossier
from ledger.publish.games import game_pages
from ledger.publish.site import record
from ledger.publish.site.badges import badges_for
from ledger.publish.site.bulletins import Bulletins
from ledger.publish.site.dice import Dice
from ledger.publish.site.issues import Issue, news_of, orders_played
from ledger.publish.site.links import EXPORT, page_of
from ledger.publish.site.rules import has_mystery_men, rule_books
from ledger.publish.site.source import take_snapshots
from ledger.publish.site.timelines import Tree
from ledger.publish.site.writer import PageWriter
from ledger.store.export import Progress
from ledger.store.store import Store
from projections.disputes import DISPUTE_KINDS, Dispute, disputes
from projections.glossary import Glossary
from projections.mystery_men.profiles import notice
from projections.mystery_men.standings import awards, standings_by_id


class SiteBuilder:
    """`copy` is an export, with the timelines `published` added. The site offers the export if `folder` holds it."""

    def __init__(self, copy: Store, published: Mapping[str, int], folder: Path) -> None:
        self._copy, self._listing = copy, copy.listing()
        take_snapshots(copy, self._listing)
        self._canon = copy.timeline(self._listing, self._listing.canon)
        self._state = state = self._canon.state()
        self._retcons = list(retcon_reports(copy, self._listing))
        self.tree = Tree(copy, self._listing, published, self._retcons)
        self._history = History(state.first_issue)
        self._badges = badges_for({id: team.name for id, team in state.mystery_men.teams.items()})
        self._games = {page_of("game", command_of(each.game)): each for each in game_pages(state)}
        self._disputes = disputes(readable(self._canon.records(kinds=DISPUTE_KINDS)), Glossary(state))
        # The disputed rolls that canon still has.
        self._rolled: set[str] = set()
        # By game, and then by issue.
        self._news: dict[str, dict[int, list[str]]] = {game: {} for game in state.games}
        self._writer = self._set_up(folder)

    def _set_up(self, folder: Path) -> PageWriter:
        return PageWriter(
            folder,
            state=self._state,
            canon=self._canon.name,
            updated=from_ticks(self._canon.record(self._canon.end).header().happened),
            badges=self._badges,
            games=self._games,
            news=self._news,
            history=self._history,
            has_mystery_men=has_mystery_men(self._state),
            has_export=(folder / EXPORT).exists(),
        )

    def write(self, progress: Progress) -> int:
        """Returns the number of pages. The issues come first, since the rest sum them up."""
        self._issues(progress)
        self._front()
        self._teams()
        self._record()
        self._writer.page("history", charts=self._history.charts(self._badges))
        self._writer.page("dice")
        for game in self._games.values():
            self._writer.page("game", command_of(game.game), game=game)
        return self._writer.pages

    def _issues(self, progress: Progress) -> None:
        copy, listing, canon, state = self._copy, self._listing, self._canon, self._state
        book = SeedBook(canon, [copy.timeline(listing, name) for name in reversed(listing.reigns)], listing)
        examiner, bulletins = Examiner(copy, listing, canon, book, state), Bulletins(copy, listing, self._retcons)
        disputed: dict[str, list[Dispute]] = {}
        for dispute in self._disputes:
            disputed.setdefault(dispute.address, []).append(dispute)
        numbers = range(state.first_issue, state.issue + 1)
        for done, number in enumerate(numbers, 1):
            dice = Dice(issue := Issue(canon, number), examiner)
            self._rolled |= {each.roll.address for each in dice.throws if each.roll.address in disputed}
            self._writer.page("rolls", number, issue=issue, dice=dice, disputed=disputed)
            self._issue(issue, dice, bulletins)
            progress(done, len(numbers))

    def _issue(self, issue: Issue, dice: Dice, bulletins: Bulletins) -> None:
        self._history.add(issue, dice.throws)
        for game, lines in news_of(issue).items():
            self._news[game][issue.number] = lines
        self._writer.page(
            "issue",
            issue.number,
            issue=issue,
            notice=notice(issue.before),
            bulletin=bulletins.of(issue.number) if issue.resolution else [],
            orders=list(orders_played(issue)),
            fights=fights_of(issue),
            rolls=len(dice.throws),
        )

    def _front(self) -> None:
        state = self._state
        last = Issue(self._canon, state.issue - 1) if state.issue > state.first_issue else None
        self._writer.page(
            "index",
            last=last,
            rows=self._history.table(standings_by_id(state), state.issue - 2),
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
                told = dossier(state, team, self._history, accounts)
                self._writer.page("team", id, team=told, standing=standings.get(id))
            self._writer.page("teams", standings=standings)
            self._writer.page("awards", awards=awards(state))

    def _record(self) -> None:
        rulings, branches = list(record.rulings(self._canon, self._state)), self.tree.branches
        self._writer.page("timelines", branches=branches, disputes=self._disputes, rolled=self._rolled, rulings=rulings)
        for branch in branches:
            self._writer.page(
                "timeline",
                branch.name,
                branch=branch,
                successor=self.tree.successors.get(branch.name),
                compared=self.tree.diff(branch),
                is_cut=self.tree.is_reopened or branch.name not in self._listing.reigns,
            )
        changes = [each for each in rulings if each.is_house_rule]
        self._writer.page("rules", books=list(rule_books(self._state)), changes=changes)
