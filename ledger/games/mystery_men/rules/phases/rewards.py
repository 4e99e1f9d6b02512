"""Random events, and paying for the whole turn at once: its rewards, and the costs of missions that nobody won."""

from events.mystery_men.announcements import Posting
from events.mystery_men.turn import CloutChanged, MissionClosed, RandomEventDrawn, WorldDestroyed
from events.mystery_men.values import CURRENCIES
from ledger.games.mystery_men.rules.turn import Turn


def draw_random_events(turn: Turn) -> None:
    for team in turn.orders:
        face = turn.roll(f"event/{team}", team, "event").total
        change = (face == turn.rules.windfall_on) - (face == turn.rules.misfortune_on)
        currency = turn.choose(f"event/{team}/kind", team, "event-kind", CURRENCIES) if change else None
        turn.emit(RandomEventDrawn(team, change, currency))
        if currency:
            turn.fates.append(CloutChanged(team, currency, change, "event"))


def pay(turn: Turn) -> None:
    turn.emit(*turn.rewards)
    lost = [event.mission for event in turn.outcomes if isinstance(event, MissionClosed) and not event.winners]
    postings = {mission.posting.id: mission.posting for mission in turn.season.missions}
    for id in lost:
        _take_stakes(turn, postings[id])
    for fate in turn.fates:
        if turn.season.teams[fate.team].clout[fate.currency] + fate.change >= 0:
            turn.emit(fate)


def _take_stakes(turn: Turn, posting: Posting) -> None:
    for team in turn.season.active_teams():
        for currency, cost in (posting.cost.amounts() if posting.cost else {}).items():
            if loss := min(cost, team.clout[currency]):
                turn.emit(CloutChanged(team.id, currency, -loss, "mission-lost", posting.id))
    if posting.ends_world and not turn.season.world_ended:
        turn.emit(WorldDestroyed(posting.id))
