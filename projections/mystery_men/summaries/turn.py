"""A line for each ruling, and for each outcome of a turn but those of its missions."""

from events.base import Event
from events.mystery_men import fights, orders, rulings, turn
from projections.mystery_men.phrases import FAILURES, cause_in_words, order_in_words, orders_in_words
from projections.naming import Naming
from projections.words import agree, counted, listed, signed

PURPOSES = {
    "focus": "for Focus",
    "escape": "to escape",
    "crimes": "for the number of crimes",
    "patrol": "to find a crime",
    "crooks": "for the gang of crooks",
    "meeting": "for two patrols to know each other",
    "target": "to pick an opponent",
    "save": "to save",
    "damage": "for damage",
    "arrival": "to get there first",
    "wits-test": "for the Wits test",
    "capture": "to evade capture",
    "publicity": "for publicity",
    "event": "for a random event",
    "event-kind": "for what the event touches",
}
CHOICES = ("target", "event-kind")
MODIFIERS = {
    "focus": "Focus",
    "wits": "Wits",
    "speed": "Speed",
    "speed-lead": "Speed lead",
    "ruling": "by ruling",
    "headquarters": "near headquarters",
}
DETAILS = (
    fights.BlowStruck,
    fights.FightBegan,
    orders.OrdersLogged,
    turn.CaptureEvaded,
    turn.CrimesReported,
    turn.CrimeThwarted,
    turn.FoesArrested,
    turn.OrdersPlayed,
    turn.XpChanged,
)
_FREED = {"escape": "escapes", "rescue": "is rescued", "ruling": "is set free", "season-end": "is let go"}
_FIGHTS = {"won": "won", "lost": "lost", "got-away": "over, as the foes get away"}


def is_detail(event: Event) -> bool:
    """Whether an account of the issue can leave this event out. It is for kinds that are only sometimes details."""
    match event:
        case turn.FocusChecked(_, "passed") | turn.RandomEventDrawn(_, 0):
            return True
        case turn.Patrolled():
            return event.crime is not None
        case turn.AttemptEnded():
            return event.result not in ("outwitted", "too-late")
    return False


def _of_ruling(event: Event, name: Naming) -> str | None:
    match event:
        case rulings.CloutRuled():
            changes = listed(f"{change:+} {currency.title()}" for currency, change in event.changes.items())
            ruled = f"{changes} for {name(event.team)}"
        case rulings.XpRuled():
            ruled = f"{signed(event.change)} XP for {name(event.hero)}"
        case rulings.BonusRuled():
            ruled = f"{event.amount:+} on {event.roll} rolls this issue for {name(event.hero)}"
        case rulings.CaptureRuled():
            ruled = f"{name(event.hero)} is captured"
        case rulings.ReleaseRuled():
            ruled = f"{name(event.hero)} is released"
        case rulings.FightStaged():
            against = listed([*map(name, event.rivals), *(foe.name for foe in event.foes)])
            ruled = f"a fight of {name.all(event.heroes)} against {against}"
        case rulings.AwardRuled():
            ruled = f'the award "{event.award}" goes to {name.all(event.winners) or "nobody"}'
        case rulings.WorldEnded():
            ruled = "the world is destroyed"
        case _:
            return None
    return f"Ruling, {ruled}: {event.reason}"


def _of_preparing(event: Event, name: Naming) -> str | None:
    match event:
        case turn.OrdersPlayed():
            heading = f"{name(event.team)} {'sent no orders' if event.silent else 'plays its orders'}"
            return f"{heading}: {orders_in_words(event.orders, name) or 'everyone rests'}"
        case turn.OrderFailed(order):
            return f'The order "{name(order.hero)} {order_in_words(order, name)}" fails: {FAILURES[event.failure]}'
        case turn.RatingRaised():
            return f"{name(event.hero)} spends {event.cost} XP to raise {event.rating.title()} to {event.to}"
        case turn.FocusChecked(hero, "led"):
            return f"{name(hero)} is kept on the job by {name(event.leader)}'s leadership"
        case turn.FocusChecked(hero, "ignored-life"):
            return f"{name(hero)} fails the Focus check, but ignores private life and acts"
        case turn.FocusChecked(hero, "sidetracked"):
            return f"{name(hero)} is sidetracked by private life"
        case turn.FocusChecked(hero):
            return f"{name(hero)} passes the Focus check"
        case turn.NeglectChanged():
            way = "rises" if event.change > 0 else "falls"
            return f"{name(event.hero)}'s neglect of private life {way} by {abs(event.change)}"
        case turn.EscapeFailed():
            return f"{name(event.hero)} fails to escape"
        case turn.HeroFreed():
            return f"{name(event.hero)} {_FREED[event.how]}"
    return None


def _of_patrol(event: Event, name: Naming) -> str | None:
    match event:
        case turn.CrimesReported():
            return f"{name.place('patrol', event.district)} has {counted(event.crimes, 'crime')}"
        case turn.Patrolled(district, _, heroes, crime):
            found = f"crime {crime}" if crime else "no crime left"
            return f"{name.all(heroes)} {agree(heroes, 'finds', 'find')} {found} in {name.place('patrol', district)}"
        case turn.CrimeThwarted():
            return f"{name(event.team)} thwarts a crime in {name.place('patrol', event.district)}"
        case turn.FoesArrested():
            return f"{name(event.team)} makes {counted(event.count, 'arrest')}"
        case turn.PatrolsMet(district, _, brawlers) if brawlers:
            return f"{name.all(brawlers)} take each other for crooks in {name.place('patrol', district)}"
        case turn.PatrolsMet(district):
            return f"Patrols of {name.all(event.teams)} pass each other in {name.place('patrol', district)}"
    return None


def _of_fight(event: Event, name: Naming) -> str | None:
    match event:
        case fights.BlowStruck():
            how = " strikes twice at" if event.doubled else " strikes"
            if event.reinforcing:
                how = f", reinforcing,{how}"
            left = f"{event.left} left" if event.left else "out of the fight"
            effect = ", who saves" if event.saved else f" for {event.damage}: {left}"
            return f"Round {event.round}: {name(event.attacker)}{how} {name(event.target)}{effect}"
        case fights.FightBegan():
            against = listed([*map(name, event.rivals), *(f"{foe.name} {foe.ratings}" for foe in event.foes)])
            return f"{name.all(event.heroes)} {agree(event.heroes, 'fights', 'fight')} {against}"
        case fights.FightEnded():
            downed = f"; {name.all(event.downed)} went down" if event.downed else ""
            ending = f"{_FIGHTS[event.result]} after {counted(event.rounds, 'round')}"
            return f"The fight of {name.all(event.heroes)} is {ending}{downed}"
    return None


def _of_gain(event: Event, name: Naming) -> str | None:
    match event:
        case turn.ProjectAdvanced():
            project = name.place("project", event.project)
            return f"{name(event.team)} adds {event.added} to {project}, and stands at {event.progress}"
        case turn.ProjectWon():
            return f"{name(event.team)} completes {name.place('project', event.project)}"
        case turn.PublicitySought():
            success = "with success" if event.passed else "in vain"
            return f"{name(event.hero)} works on {event.currency.title()}, {success}"
        case turn.RandomEventDrawn(team, change, currency) if currency:
            return f"A {'windfall' if change > 0 else 'misfortune'} touches the {currency.title()} of {name(team)}"
        case turn.RandomEventDrawn(team):
            return f"No random event befalls {name(team)}"
        case turn.CloutChanged():
            cause = cause_in_words(event.cause, event.subject, name)
            return f"{name(event.team)} {event.change:+} {event.currency.title()}: {cause}"
        case turn.XpChanged():
            cause = cause_in_words(event.cause, event.subject, name)
            return f"{name(event.hero)} {signed(event.change)} XP: {cause}"
        case turn.SeasonEnded():
            return f"Season {event.season} ends"
    return None


def summary(event: Event, name: Naming) -> str | None:
    for part in (_of_fight, _of_preparing, _of_patrol, _of_gain, _of_ruling):
        if words := part(event, name):
            return words
    return None
