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
        [fields.lines("players", "Heroes, clockwise", FEWEST_SEATS, MOST_SEATS, default=last)],
        due=True,
        prompt="Hero in seat",
        checks={"players": check},
    )


def _foes(state: State) -> Iterator[Offer]:
    game = state.of(Club).game
    yield Offer(
        "foes",
        f"Roll for the foes of round {game.round.number + 1}",
        lambda game, given: game.foes(**given.dice),
        by=game.seats,
        anonymous=True,
        dice=Dice(len(game.seats), f"{len(game.seats)} faces by seat"),
        prompt=f"Foes of round {game.round.number + 1}",
        due=True,
    )


def _turn(state: State) -> tuple[list[str], str]:
    """The seat whose turn it is, as an offer's `by`, and that player's name."""
    club = state.of(Club)
    return [str(club.game.turn)], club.names[str(club.game.turn)]


def _bidding(state: State) -> Iterator[Offer]:
    board, (by, name) = scoreboard(state), _turn(state)
    bids, is_opener = open_bids(board), board.bid is None
    if bids:
        forced = is_opener and len(bids) == 1
        tokens = fields.number("tokens", "Power Tokens", bids[0], bids[-1], default=0 if forced else None)
        yield Offer(
            "bid", "Bid", lambda game, given: game.bid(given.by, **given.values), [tokens], by,
            due=True, forced=forced, prompt=f"{name}, your bid",
        )  # fmt: skip
    if not is_opener:
        yield Offer(
            "pass", "Pass", lambda game, given: game.pass_(given.by), by=by,
            due=True, forced=not bids, words=["pass", "p"],
        )  # fmt: skip


def _feat(state: State) -> Iterator[Offer]:
    by, name = _turn(state)
    yield Offer(
        "feat", "Roll for the feat", lambda game, given: game.feat(**given.dice), by=by,
        dice=Dice(), due=True, prompt=f"{name}, your feat",
    )  # fmt: skip


def _headline(state: State) -> Iterator[Offer]:
    club, (by, name) = state.of(Club), _turn(state)
    if voters := club.game.voters:
        yield Offer(
            "vote", f"Vote on {name}'s headline",
            lambda game, given: game.vote(given.by, clever=given.values["clever"]),
            [fields.yes_no("clever", "Is it clever")], voters, due=True, together=True,
        )  # fmt: skip
        return
    judges = {f"clever:{id}": club.names[id] for id in club.game.seats if id not in by}
    text = fields.text("text", "Headline")
    votes = [fields.yes_no(key, f"{judge}, is that clever") for key, judge in judges.items()]

    def judged(game: SixSidersMoves, given: Answers) -> Result:
        return game.headline(given.values["text"], clever=[each for key, each in judges.items() if given.values[key]])

    label = f"Take down {name}'s headline, and the votes on it"
    yield Offer("headline", label, judged, [text, *votes], due=True, prompt=f"{name}, your headline")
    yield Offer("announce", "Give a headline", lambda game, given: game.announce(**given.values), [text], by, due=True)
    against = f"against Danger {club.game.round.danger} + {state.rules.of(Rules).no_headline_penalty}"
    # The word must be typed, so that pressing Enter once too often does not raise the Danger.
    yield _danger_roll(state, against)._replace(label=f"Go without a headline, and roll {against}", words=["none"])


def _danger(state: State) -> Iterator[Offer]:
    yield _danger_roll(state, f"against Danger {state.of(Club).game.round.danger}")


def _danger_roll(state: State, against: str) -> Offer:
    by, name = _turn(state)
    return Offer(
        "danger", f"Roll {against}", lambda game, given: game.danger(**given.dice), by=by,
        dice=Dice(), due=True, prompt=f"{name}, {against}",
    )  # fmt: skip


_OF_PHASE = {"foes": _foes, "bidding": _bidding, "feat": _feat, "headline": _headline, "danger": _danger}
