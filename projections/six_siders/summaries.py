"""One line of English for each event of Six-Siders.

No "a" or "the" is put before a foe, since a foe from the referee's own table may have a proper name.
"""

from events import six_siders as events
from events.base import Event
from events.random_tables import Entry
from projections.naming import Naming
from projections.six_siders.views import tokens_in_words
from projections.words import agree, counted

_CAUSES = {
    "foes": "The Danger Level is",
    "clever-headline": "The table finds it clever: the Danger Level is now",
    "plain-headline": "The table is not impressed: the Danger Level stays at",
    "no-headline": "No headline from this party pooper: the Danger Level is now",
}


def summary(event: Event, name: Naming) -> str | None:
    return _of_game(event, name) or _of_auction(event, name) or _of_battle(event, name)


def _noted(entry: Entry) -> str:
    return f"{entry.name} ({entry.note})" if entry.note else entry.name


def _of_game(event: Event, name: Naming) -> str | None:
    match event:
        case events.GameStarted():
            return f"Game {event.game} of Six-Siders seats {name.all(player.id for player in event.players)}"
        case events.TokensDealt():
            return f"Each player takes {tokens_in_words(event.tokens)}"
        case events.TokensRegained(players):
            return f"{name.all(players)} {agree(players, 'regains', 'each regain')} a Power Token"
        case events.GameWon():
            return f"{name(event.player)} wins game {event.game}, with {counted(event.score, 'point')}"
        case events.GameAbandoned():
            return f"Game {event.game} is abandoned: {event.reason}"
    return None


def _of_auction(event: Event, name: Naming) -> str | None:
    match event:
        case events.RoundCalled():
            return f"Round {event.round} begins"
        case events.FoeCornered():
            return f"{name(event.player)} corners foe {event.roll}: {_noted(event.entry)}"
        case events.DangerSet():
            return f"{_CAUSES[event.cause]} {event.danger}"
        case events.BidMade():
            return f"{name(event.player)} bids {tokens_in_words(event.tokens)}"
        case events.BidPassed():
            return f"{name(event.player)} passes"
        case events.AuctionStands():
            return f"{name(event.turn)} is to {'bid or pass' if event.leader else 'open the bidding'}"
        case events.AuctionWon():
            return f"{name(event.player)} has the media's attention, with {tokens_in_words(event.bid)} at stake"
    return None


def _of_battle(event: Event, name: Naming) -> str | None:
    match event:
        case events.FeatCalled():
            return f"{name(event.player)} attacks"
        case events.FeatDone():
            return f"POW! {name(event.player)} rolls feat {event.roll}: {event.foe.name} {_noted(event.entry)}"
        case events.HeadlineWritten():
            praise = f" (clever, {agree(event.admirers, 'says', 'say')} {name.all(event.admirers)})"
            return f'Headline from {name(event.player)}: "{event.text}"{praise if event.admirers else ""}'
        case events.HeadlineAnnounced():
            return f'Headline from {name(event.player)}: "{event.text}"'
        case events.VoteCast():
            return f"{name(event.player)} {'calls it clever' if event.clever else 'is not impressed'}"
        case events.DangerFaced():
            return f"{name(event.player)} faces the Danger"
        case events.BattleWon():
            gain = f"scores {event.points}, for {event.score} in all"
            return f"{_throw(event, name)}, and {gain}: {event.foe.name} {event.feat.name}"
        case events.BattleLost():
            loss = tokens_in_words(event.tokens) if event.tokens else "nothing"
            return f"{_throw(event, name)}, fails, and loses {loss}: {event.foe.name} still at large"
    return None


def _throw(event: events.BattleWon | events.BattleLost, name: Naming) -> str:
    return f"BAM! {name(event.player)} rolls {event.roll} against Danger {event.danger} in round {event.round}"
