"""`campaign.odds`. It records nothing, and never touches a seed."""

from collections.abc import Mapping
from math import sqrt
from typing import BinaryIO

from events.errors import LedgerError
from events.mystery_men.rules import Rules
from events.mystery_men.values import Foe
from events.records import readable
from ledger.files.forms import as_number
from ledger.files.rules_file import default_rules
from ledger.files.text import StrPath
from ledger.games.mystery_men.files.issue_file import announcement_of, issue_source
from ledger.games.mystery_men.files.issue_warnings import warnings_of
from ledger.games.mystery_men.files.numbers import as_ratings
from ledger.games.mystery_men.odds.missions import party_odds
from ledger.games.mystery_men.odds.rehearsal import teams_able_to_act
from ledger.games.mystery_men.odds.results import DuelOdds, IssueOdds, MissionOdds
from ledger.games.mystery_men.rules.fighters import Fighter, foe_fighter, hero_fighter
from ledger.odds.results import DiceOdds
from ledger.store.export import Progress, no_progress
from ledger.store.points import Point, after_issue
from ledger.transactions.workspace import CommandGroup
from projections.mystery_men.measures import measure
from projections.mystery_men.state import Season
from projections.names import find

MOST_RUNS = 100_000


class Odds(CommandGroup):
    """The odds commands. icepool and multiprocessing are slow to import, so each method imports what it needs."""

    @staticmethod
    def dice(expression: str) -> DiceOdds:
        from ledger.odds.dice import dice_odds

        return dice_odds(expression)

    def duel(self, first: str, second: str, *, at: Point | None = None, timeline: str | None = None) -> DuelOdds:
        """The exact odds of a duel.

        Each fighter is a hero, a foe of the open issue, or Power/Speed. Given as numbers, the first counts as a hero
        and the second as a foe.
        """
        state = self._workspace.view(at, timeline).state
        return _duel(state.mystery_men, state.rules.mystery_men, first, second)

    def mission(
        self,
        file: StrPath | BinaryIO | Mapping[str, object],
        *,
        runs: int = 400,
        seed: str = "",
        timeline: str | None = None,
        progress: Progress = no_progress,
    ) -> MissionOdds:
        """Each team's chances in the missions of an issue file, or of the same keys as plain data.

        The same missions, teams and `seed` give the same figures.
        """
        runs, state = as_number(1, MOST_RUNS)(runs), self._workspace.view(None, timeline).state
        now = self._workspace.clock()
        announced = announcement_of(issue_source(file), state, now)
        if not teams_able_to_act(state.mystery_men):
            raise LedgerError("there is no team with a free hero to send", "add one with campaign team add")
        parties = party_odds(state, announced.missions, runs, str(seed), progress)
        # The margin is widest for an even chance, where it is two standard errors of a half.
        margin = round(min(1, 1 / sqrt(runs)), 4)
        return MissionOdds(state.issue, runs, margin, parties, list(warnings_of(announced, state, now)))

    def issue(
        self,
        issue: int,
        *,
        runs: int = 1_000,
        seed: str | None = None,
        timeline: str | None = None,
        progress: Progress = no_progress,
    ) -> IssueOdds:
        """Plays an issue's orders under other dice, in worker processes. `seed` makes the sample repeatable."""
        from ledger.games.mystery_men.odds.workers import sample_issue

        runs, (line, state) = as_number(1, MOST_RUNS)(runs), self._workspace.view(None, timeline)
        actual = None
        if issue != state.issue:
            commit = line.commit_at(after_issue(line, issue))
            state = line.state(commit.position - 1)
            actual = measure(state, [event for _, event in readable(commit.outcomes)])
        elif any(record.withheld for record in line.records(line.end_of_issue(issue - 1))):
            raise LedgerError(
                f"the orders and foes of issue {issue} are withheld from this copy", "choose a resolved issue"
            )
        if not state.mystery_men.active_teams():
            raise LedgerError(f"issue {issue} has no teams", "add some with campaign team add")
        return IssueOdds(issue, runs, actual is not None, sample_issue(state, runs, seed, actual, progress))


def duel_by_default_rules(first: str, second: str) -> DuelOdds:
    return _duel(Season(), default_rules().mystery_men, first, second)


def _duel(season: Season, rules: Rules, first: str, second: str) -> DuelOdds:
    from ledger.games.mystery_men.odds.duel import duel_odds

    return duel_odds(_fighter(season, first, as_hero=True), _fighter(season, second, as_hero=False), rules)


def _fighter(season: Season, written: str, as_hero: bool) -> tuple[str, Fighter]:
    if written.replace("/", "").replace(" ", "").isdigit():
        fighter = foe_fighter(Foe("", "", as_ratings(written)))
        fighter.luck = 0 if as_hero else None
        return "".join(written.split()), fighter
    foes = {foe.id: foe for mission in season.missions for foe in mission.foes}
    id = find(written, {**season.hero_names(), **{id: [foe.name] for id, foe in foes.items()}}, "hero or foe")
    if id in foes:
        return foes[id].name, foe_fighter(foes[id])
    fighter = hero_fighter(season, id)
    fighter.bonuses = {}
    return season.heroes[id].name, fighter


COMMANDS = Odds
