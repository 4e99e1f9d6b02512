"""What is kept of each issue once its own pages are written: enough for the charts and the lists."""

from collections.abc import Mapping
from typing import NamedTuple

from events.mystery_men.values import Ratings
from ledger.publish.site.badges import Badge
from ledger.publish.site.charts import Chart
from ledger.publish.site.issues import Issue
from projections.mystery_men.standings import Standing, standings_by_id
from projections.state import State

_MEASURES = {"fame": "Fame", "fortune": "Fortune", "luck": "Luck", "champion_index": "Champion Index"}


class Row(NamedTuple):
    """A team's row in the rankings.

    `then` is None for a new team. `climbed` is in places, and None if there is no rank to compare.
    """

    team: str
    now: Standing
    then: Standing | None
    climbed: int | None


class History:
    """The standings and ratings after each issue.

    They are kept by issue number. The number before the first issue stands for the start of the campaign.
    """

    def __init__(self, first_issue: int) -> None:
        self.start = first_issue - 1
        self.standings: dict[int, dict[str, Standing]] = {}
        self.ratings: dict[str, dict[int, Ratings]] = {}

    def add(self, issue: Issue) -> None:
        if issue.resolution:
            if not self.standings:
                self._note(self.start, issue.before)
            self._note(issue.number, issue.after)

    def _note(self, number: int, state: State) -> None:
        self.standings[number] = standings_by_id(state)
        for id, hero in state.mystery_men.heroes.items():
            if not hero.departed:
                self.ratings.setdefault(id, {})[number] = hero.ratings

    @property
    def span(self) -> range:
        return range(self.start, self.start + len(self.standings))

    def table(self, standings: Mapping[str, Standing], since: int) -> list[Row]:
        """The rankings, with each team's movement since the end of issue `since`.

        At the start all are level, so nobody has climbed since then.
        """
        rows, earlier = [], self.standings.get(since, standings)
        for id, now in standings.items():
            then = earlier.get(id)
            rows.append(Row(id, now, then, then.rank - now.rank if then and since > self.start else None))
        return rows

    def table_after(self, issue: int) -> list[Row]:
        return self.table(self.standings.get(issue, {}), issue - 1)

    def charts(self, badges: Mapping[str, Badge]) -> list[Chart]:
        if not any(self.standings.values()):
            return []
        return [
            Chart(title, self.span, {id: self._series(id, measure) for id in badges}, badges)
            for measure, title in _MEASURES.items()
        ]

    def _series(self, team: str, measure: str) -> dict[int, int]:
        return {issue: getattr(rows[team], measure) for issue, rows in self.standings.items() if team in rows}
