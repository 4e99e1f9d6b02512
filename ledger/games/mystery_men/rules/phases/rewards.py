"""Random events, and paying for the whole turn at once."""

from events.mystery_men.turn import CloutChanged, RandomEventDrawn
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
    for fate in turn.fates:
        if turn.season.teams[fate.team].clout[fate.currency] + fate.change >= 0:
            turn.emit(fate)
