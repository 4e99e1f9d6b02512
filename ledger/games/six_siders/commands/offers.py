"""The legal moves of Six-Siders."""

from collections.abc import Iterator, Sequence

from events.errors import LedgerError
from events.six_siders import FEWEST_SEATS, MOST_SEATS, Rules
from ledger.campaign.play import fields
from ledger.campaign.play.offers import Answers, Dice, Offer, Result
from ledger.games.six_siders.commands.inputs import players_called
from ledger.games.six_siders.commands.moves import SixSidersMoves
from projections.six_siders.state import IDLE, Club
from projections.six_siders.views import open_bids, scoreboard
from projections.state import State


def offers(state: State) -> Iterator[Offer]:
    game = state.of(Club).game
    if game.phase in IDLE:
        yield _start(state)._replace(moment=(game.number,))
        return
    moment = (game.number, game.round.number, game.phase, game.round.auction)
    for offer in _OF_PHASE[game.phase](state):
        yield offer._replace(moment=moment)
    yield Offer(
        "abandon",
        "Abandon the game",
        lambda game, given: game.abandon(**given.values),
        [fields.text("reason", "Why")],
        moment=(game.number,),
    )


def _start(state: State) -> Offer:
    def check(names: Sequence[str]) -> None:
        if "," in names[-1]:
            raise LedgerError("that looks like several heroes", "type one for each seat, with no comma")
        players_called(state, names)

    club = state.of(Club)
    last = [club.names[id] for id in club.game.seats]
    return Offer(
        "start",
        "Start a game",
        lambda game, given: game.start(*given.values["players"]),
        [fields.lines("players", "Hero in each seat, clockwise", FEWEST_SEATS, MOST_SEATS, default=last)],
        due=True,
        checks={"players": check},
    )


def _foes(state: State) -> Iterator[Offer]:
    game = state.of(Club).game
    # Any player may roll for the table. The referee is not asked who does, since it makes no difference.
    yield Offer(
        "foes",
        f"Foes of round {game.round.number + 1}",
        lambda game, given: game.foes(**given.dice),
        by=game.seats,
        anonymous=True,
        dice=Dice(len(game.seats), f"{len(game.seats)} faces by seat"),
        due=True,
    )


def _bidding(state: State) -> Iterator[Offer]:
    board, by = scoreboard(state), [str(state.of(Club).game.turn)]
    bids, is_opener = open_bids(board), board.bid is None
    if bids:
        forced = is_opener and len(bids) == 1
        yield Offer(
            "bid",
            "Bid",
            lambda game, given: game.bid(given.by, given.values["tokens"]),
            [fields.number("tokens", "Power Tokens", bids[0], bids[-1], default=0 if forced else None)],
            by,
            due=True,
            forced=forced,
        )
    if not is_opener:
        yield Offer(
            "pass", "Pass", lambda game, given: game.pass_(given.by), by=by, due=True, forced=not bids, words=["p"]
        )


def _feat(state: State) -> Iterator[Offer]:
    by = [str(state.of(Club).game.turn)]
    yield Offer("feat", "Roll for the feat", lambda game, given: game.feat(**given.dice), by=by, dice=Dice(), due=True)


def _headline(state: State) -> Iterator[Offer]:
    club = state.of(Club)
    fighter, penalty = str(club.game.turn), state.rules.of(Rules).no_headline_penalty
    judges = {f"clever:{id}": club.names[id] for id in club.game.seats if id != fighter}
    text = fields.text("text", f"{club.names[fighter]}, your headline")

    def judged(game: SixSidersMoves, given: Answers) -> Result:
        return game.headline(given.values["text"], clever=[name for key, name in judges.items() if given.values[key]])

    votes = [fields.yes_no(key, f"{name}, is that clever") for key, name in judges.items()]
    yield Offer("headline", "Give a headline, with the votes on it", judged, [text, *votes], due=True)
    yield _danger_roll(f"No headline: roll against Danger {club.game.round.danger} + {penalty}", fighter, ["none"])


def _danger(state: State) -> Iterator[Offer]:
    game = state.of(Club).game
    yield _danger_roll(f"Roll against Danger {game.round.danger}", str(game.turn))


def _danger_roll(label: str, fighter: str, words: Sequence[str] = ()) -> Offer:
    return Offer(
        "danger", label, lambda game, given: game.danger(**given.dice), by=[fighter], dice=Dice(), due=True, words=words
    )


_OF_PHASE = {"foes": _foes, "bidding": _bidding, "feat": _feat, "headline": _headline, "danger": _danger}
