"""How the teams and their heroes stand at a point."""

from events.errors import LedgerError
from ledger.store.points import Point
from ledger.transactions.workspace import CommandGroup
from projections.mystery_men.standings import Award, RosterEntry, Standing, awards, roster, standings


class Standings(CommandGroup):
    def standings(self, *, at: Point | None = None, timeline: str | None = None) -> list[Standing]:
        return standings(self._workspace.view(at, timeline).state)

    def roster(
        self, team: str | None = None, *, at: Point | None = None, timeline: str | None = None
    ) -> list[RosterEntry]:
        from ledger.games.mystery_men.names import team_id

        state = self._workspace.view(at, timeline).state
        return roster(state, None if team is None else team_id(state, team))

    def awards(self, *, season: int | None = None, at: Point | None = None, timeline: str | None = None) -> list[Award]:
        """The awards as things stand, or those of one season."""
        view = self._workspace.view(at, timeline)
        if season is None:
            return awards(view.state)
        from ledger.games.mystery_men.seasons import seasons_of

        given = {report.season: report.awards for report in seasons_of(*view)}
        if season not in given:
            raise LedgerError(f"the campaign has no season {season}", "see campaign season list")
        return given[season]


COMMANDS = Standings
