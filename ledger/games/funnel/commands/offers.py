"""The legal moves of the Funnel between Strips. Those inside one are in `strip_offers`."""

from collections.abc import Iterator, Sequence
from typing import Any

from events import limits
from events.errors import LedgerError
from events.funnel import Rules
from events.funnel.exams import ABILITIES
from events.funnel.panels import PANELS_IN_A_STRIP
from ledger.campaign.play import fields
from ledger.campaign.play.offers import Answers, Dice, Offer
from ledger.games.funnel.commands.names import read_panels
from ledger.games.funnel.commands.strip_offers import strip_offers
from ledger.games.funnel.rules.enrolment import heroes_left
from projections.funnel.state import Exam
from projections.state import State

_MODES = {
    "team": "As one team",
    "players": "Each player's heroes are a side",
    "free-for-all": "Free-for-all",
    "solo": "Each alone",
}


def offers(state: State) -> Iterator[Offer]:
    exam = state.of(Exam)
    if not exam.is_on:
        yield _start(state)._replace(moment=(exam.number,))
        return
    heroes = {id: hero.name for id, hero in exam.heroes.items() if exam.is_in(id)}
    if strip := exam.open_strip:
        for offer in strip_offers(state, exam, strip):
            yield offer._replace(moment=(exam.number, strip.number, *offer.moment))
    else:
        for offer in (*_strip(exam, heroes), *_enrolment(state, exam), _finish(exam)):
            yield offer._replace(moment=(exam.number, exam.strip and exam.strip.number))
    if heroes:
        yield from (offer._replace(moment=(exam.number,)) for offer in _hero_points(exam, heroes))


def _start(state: State) -> Offer:
    tables = {id: table.name for id, table in state.tables.items()}
    asked = [
        fields.text("title", "Title", default="Entrance Exam", most=limits.NAME_LENGTH),
        fields.number("pass_mark", "Pass mark", optional=True),
        fields.choice("table", "Table of heroes", tables, default="hero" if "hero" in tables else None),
    ]
    return Offer("start", "Start an exam", lambda game, given: game.start(**given.values), asked, due=True)


def _finish(exam: Exam) -> Offer:
    mark = fields.number("pass_mark", "Pass mark", default=exam.pass_mark)
    return Offer("finish", "Finish the exam", lambda game, given: game.finish(**given.values), [mark])


def _enrolment(state: State, exam: Exam) -> Iterator[Offer]:
    room = limits.PEOPLE_IN_A_GAME - len(exam.people())
    left = min(heroes_left(state), room // 2, limits.RATING)
    usual = min(left, state.rules.of(Rules).heroes_per_draw)
    count, dice = fields.number("count", "Heroes", most=left, default=usual), Dice(None, "6 faces for each hero")
    if left:
        players = fields.lines("players", "Players", 1, left // usual)
        yield Offer("join", "Draw heroes for new players", _join, [players, count], dice=dice, due=not exam.heroes)
    if left and exam.players:
        yield Offer(
            "draw", "Draw more heroes",
            lambda game, given: game.draw(given.by, count=given.values["count"], **given.dice),
            [count], list(exam.players), dice=dice,
        )  # fmt: skip
    if room > 1:
        asked = [
            fields.text("player", "Player", most=limits.NAME_LENGTH),
            fields.text("hero", "Hero", most=limits.NAME_LENGTH),
            fields.text("power", "Power, if the hero is made up", default=""),
        ]
        yield Offer(
            "enrol", "Enrol a hero who is picked or made up",
            lambda game, given: game.enrol(**given.values, **given.dice),
            asked, dice=Dice(len(ABILITIES), "a face for each ability"),
        )  # fmt: skip


def _join(game: Any, given: Answers) -> Any:
    players, faces, stir = given.values["players"], given.dice["faces"], given.dice["stir"]
    each, odd = divmod(len(faces), len(players))
    if odd:
        raise LedgerError(f"{len(faces)} faces cannot be shared among the players", "give 6 for each hero")
    for place, player in enumerate(players):
        drawn = game.draw(
            player, count=given.values["count"], stir=stir, faces=faces[place * each : (place + 1) * each]
        )
    return drawn


def _strip(exam: Exam, heroes: dict[str, str]) -> Iterator[Offer]:
    def start(game: Any, given: Answers) -> Any:
        values, mode = given.values, given.values.get("mode", "team")
        rivals = values.get("against", [])
        sides: list[Sequence[str]] = [[id for id in values["heroes"] if id not in rivals], rivals]
        if mode == "players":
            everyone = [id for side in sides for id in side]
            sides = [[id for id in everyone if exam.heroes[id].player == player] for player in exam.players]
        return game.strip(
            values["title"], read_panels(values["panels"]), sides=[side for side in sides if side],
            mode="team" if mode == "players" else mode, worth=values["worth"],
        )  # fmt: skip

    if not heroes:
        return
    asked = [
        fields.text("title", "Title", most=limits.NAME_LENGTH),
        fields.lines("panels", "Panels, as Name or Name=cost", 1, PANELS_IN_A_STRIP),
        fields.number("worth", "Most Hero Points to earn", 0, optional=True),
        fields.choices("heroes", "Who takes part", heroes, default=list(heroes)),
    ]
    if len(heroes) > 1:
        asked.append(fields.choice("mode", "How", _MODES, default="team"))
    yield Offer("strip", "Start a Strip", start, asked, checks={"panels": read_panels})
    if len(heroes) > 1:
        rivals = fields.choices("against", "Who is on the second team", heroes)
        yield Offer("match", "Start a Strip of two teams", start, [*asked[:-1], rivals], checks={"panels": read_panels})


def _hero_points(exam: Exam, heroes: dict[str, str]) -> Iterator[Offer]:
    who, points = fields.choices("heroes", "Who", heroes), fields.number("points", "Hero Points")
    why, praise = fields.text("reason", "Why"), fields.text("reason", "What for", default="")
    room = {id: _room(exam, id) for id in heroes}
    if earners := {id: name for id, name in heroes.items() if room[id]}:
        asked = [
            fields.choices("heroes", "Who", earners),
            fields.number("points", "Hero Points", most=max(room.values()), default=1),
            praise,
        ]
        yield Offer("award", "Award Hero Points", lambda game, given: game.award(**given.values), asked)
    yield Offer(
        "bonus", "Award a bonus", lambda game, given: game.award(**given.values, bonus=True), [who, points, praise]
    )
    yield Offer("penalty", "Give a penalty", lambda game, given: game.penalty(**given.values), [who, points, why])
    yield Offer(
        "eliminate",
        "Eliminate heroes",
        lambda game, given: game.eliminate(*given.values["heroes"], reason=given.values["reason"]),
        [who, why],
    )


def _room(exam: Exam, hero: str) -> int:
    """How much more the latest Strip lets a hero earn."""
    strip = exam.strip
    if not strip or strip.worth is None or not strip.side_of(hero):
        return limits.AMOUNT
    return strip.worth - strip.awarded.get(hero, 0)
