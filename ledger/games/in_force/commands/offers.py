"""The legal moves of In Force. Each character has their own, and the referee has the rest."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any, get_args

from events import limits
from events.base import Decision
from events.in_force import levels
from events.in_force.actions import DIFFICULTIES, Effort
from events.in_force.sheets import CHARACTERISTICS, Expertise, InventionGiven
from ledger.campaign.play import fields
from ledger.campaign.play.offers import Answers, Dice, Offer, is_allowed
from projections.in_force.measures import cost_of, has_expertise
from projections.in_force.state import Cast, Character
from projections.state import State

_D20, _D20_IF_NEEDED = Dice(1, "a d20's face"), Dice(None, "a d20's face, if it needs a save")
_PUSHES: dict[Effort, str] = {"push": "x5", "full": "x50"}
_SITUATIONS = {"combat": "In combat", "pressure": "Short of time", "calm": "At leisure"}


class _Sheet(BytesIO):
    # What an error calls it.
    name = "the sheet"


def offers(state: State) -> Iterator[Offer]:
    cast = state.of(Cast)
    for who in cast.in_play().values():
        for offer in (_save(who), *_powers(who), *_training(state, who), *_gifts(state, who)):
            yield offer._replace(key=f"{offer.key}:{who.id}", label=f"{who.name}: {offer.label}", by=[who.id])
    yield from _of_the_referee(cast)


def _save(who: Character) -> Offer:
    areas = [area.name for area in who.sheet.knowledge.values()]
    asked = [
        fields.choice("characteristic", "Characteristic", {each: each.title() for each in CHARACTERISTICS}),
        fields.choice("difficulty", "Difficulty", {each: each.title() for each in DIFFICULTIES}, default="standard"),
        *([fields.choice("using", "Knowledge Area", areas, optional=True)] if areas else []),
        fields.text("purpose", "What for", default=""),
    ]
    return Offer(
        "save", "make a save", lambda game, given: game.save(given.by, **given.values, **given.dice), asked, dice=_D20
    )


def _powers(who: Character) -> Iterator[Offer]:
    powers = {id: each for id, each in who.sheet.powers.items() if cost_of(each, "normal") <= who.vitality}
    if not powers:
        return
    power = fields.choice(
        "power", "Power", {id: f"{each.name} ({each.vitality} Vitality)" for id, each in powers.items()}
    )
    yield Offer("use", "use a power", lambda game, given: game.use(given.by, **given.values), [power])
    pushes = {
        f"{effort}:{id}": f"{each.name} {times} ({cost_of(each, effort)} Vitality)"
        for id, each in powers.items()
        for effort, times in _PUSHES.items()
        if cost_of(each, effort) <= who.vitality
    }
    if pushes:
        asked = [fields.choice("push", "Power", pushes), fields.choice("situation", "When", _SITUATIONS)]
        yield Offer("push", "push a power", _push, asked, dice=_D20_IF_NEEDED)
    stunts = {
        (id, stunt.name): f"{stunt.name} ({each.name})" for id, each in powers.items() for stunt in each.stunts.values()
    }
    if stunts:
        yield Offer(
            "stunt",
            "do a known stunt",
            lambda game, given: game.stunt(given.by, *given.values["stunt"].split(":", 1), **given.dice),
            [fields.choice("stunt", "Stunt", {":".join(key): label for key, label in stunts.items()})],
            dice=_D20_IF_NEEDED,
        )
    yield Offer(
        "try",
        "try a new stunt",
        lambda game, given: game.stunt(given.by, **given.values, new=True, **given.dice),
        [power, fields.text("stunt", "Stunt", most=limits.NAME_LENGTH)],
        dice=_D20,
    )


def _push(game: Any, given: Answers) -> Any:
    (effort, power), situation = given.values["push"].split(":", 1), given.values["situation"]
    when = {"combat": situation == "combat", "pressure": situation == "pressure"}
    return game.push(given.by, power, full=effort == "full", **when, **given.dice)


def _training(state: State, who: Character) -> Iterator[Offer]:
    if not any(map(who.left, who.sheet.training)):
        return
    lessons = {label: how for label, how, decision in _lessons(who, state.issue) if is_allowed(state, decision)}
    if lessons:
        yield Offer(
            "train",
            "train",
            lambda game, given: game.train(given.by, **lessons[given.values["training"]]),
            [fields.choice("training", "Training", list(lessons))],
        )
    if who.left("improvement"):
        expertise = fields.choice("expertise", "Expertise", get_args(Expertise), optional=True)
        yield Offer("interest", "train a new Interest", _train, [_name("interest", "Interest"), expertise])
    if who.left("mastery") and has_expertise(who.sheet):
        yield Offer("invent", "make a permanent invention", _train, [_name("invention", "Invention")])


def _name(name: str, label: str) -> fields.Field:
    return fields.text(name, label, most=limits.NAME_LENGTH)


def _train(game: Any, given: Answers) -> Any:
    return game.train(given.by, **given.values)


def _lessons(who: Character, issue: int) -> Iterator[tuple[str, dict[str, str], Decision]]:
    """Each training that needs no new name: its words, its arguments to `train`, and its decision."""
    for each in CHARACTERISTICS:
        yield f"{each.title()} to 12", {"basic": each}, levels.BasicTrained(who.id, each, issue=issue)
        yield f"{each.title()} +1", {"characteristic": each}, levels.CharacteristicTrained(who.id, each, issue=issue)
    for id, area in who.sheet.knowledge.items():
        yield f"{area.name} +1 (knowledge)", {"knowledge": id}, levels.KnowledgeTrained(who.id, id, issue=issue)
    for id, power in who.sheet.powers.items():
        for key, stunt in power.stunts.items():
            label = f"Make {stunt.name} ({power.name}) permanent"
            yield label, {"stunt": key, "power": id}, levels.StuntTrained(who.id, id, key, issue=issue)
    yield "Size up", {"size": "up"}, levels.SizeTrained(who.id, 1, issue=issue)
    yield "Size down", {"size": "down"}, levels.SizeTrained(who.id, -1, issue=issue)


def _gifts(state: State, who: Character) -> Iterator[Offer]:
    gifts = {
        f"{name}, to {taker.name}": (id, taker.name)
        for id, name in who.sheet.inventions.items()
        for taker in state.of(Cast).in_play().values()
        if is_allowed(state, InventionGiven(who.id, id, taker.id, issue=state.issue))
    }
    if gifts:
        yield Offer(
            "give",
            "hand over an invention",
            lambda game, given: game.give(given.by, *gifts[given.values["gift"]]),
            [fields.choice("gift", "Invention", list(gifts))],
        )


def _of_the_referee(cast: Cast) -> Iterator[Offer]:
    sheet, why = fields.file("sheet", "The sheet's file"), fields.text("reason", "Why")
    if playing := [each.name for each in cast.in_play().values()]:
        one, several = fields.choice("name", "Who", playing), fields.choices("names", "Who", playing, default=playing)
        scene = [several, fields.number("pages", "Pages"), fields.text("scene", "Scene", default="")]
        yield Offer("credit", "Credit a scene's pages", lambda game, given: game.credit(**given.values), scene)
        yield Offer(
            "rest",
            "Rest",
            lambda game, given: game.rest(*given.values["names"], vitality=given.values["vitality"]),
            [several, fields.number("vitality", "Vitality, if not all", optional=True)],
        )
        drain = [one, fields.number("vitality", "Vitality"), why]
        yield Offer("drain", "Drain Vitality", lambda game, given: game.drain(**given.values), drain)
        yield Offer("retire", "Retire a character", lambda game, given: game.retire(**given.values), [one])
    if retired := [each.name for each in cast.characters.values() if each.retired]:
        one = fields.choice("name", "Who", retired)
        yield Offer("restore", "Bring a character back", lambda game, given: game.restore(**given.values), [one])
    if len(cast.characters) < limits.PEOPLE_IN_A_GAME:
        yield Offer(
            "add", "Add a character", lambda game, given: game.add(_Sheet(given.values["sheet"])), [sheet],
            due=not cast.characters,
        )  # fmt: skip
