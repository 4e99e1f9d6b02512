"""The legal moves of spite combat."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from events import limits
from events.spite import fights
from ledger.campaign.play import fields
from ledger.campaign.play.fields import Field as Asked
from ledger.campaign.play.offers import Dice, Offer, is_allowed
from ledger.games.spite.commands.inputs import Pair, read_weapon
from ledger.games.spite.rules import rounds
from projections.spite.state import Field, Fight
from projections.spite.summaries import harm
from projections.state import State
from projections.words import dice_in_words, listed

# Past this many on a side, a form for the pairs would be longer than the command.
_MOST_PAIRED = 20
_MOST_DICE_NAMED = 6
_WEAPON = "Weapon: standard, small, ranged, or dice such as d8"
_THEN = {"attack": "Attacks too", "hold": "Makes no attack", "flee": "Flees"}


def offers(state: State) -> Iterator[Offer]:
    field = state.of(Field)
    if fight := field.open_fight:
        for offer in (*_round(state, fight), *_after_the_dice(state, fight)):
            yield offer._replace(moment=(fight.number, fight.round))
        yield Offer(
            "end", "End the fight", lambda game, _: game.end(), moment=(fight.number,),
            due=len(field.sides_standing()) < 2,
        )  # fmt: skip
    elif len(sides := field.sides_standing()) > 1:
        yield _start(sides)._replace(moment=(field.fight and field.fight.number,))
    yield from _sheets(field)


def _names(field: Field, ids: Sequence[str]) -> list[str]:
    return [field.fighters[id].name for id in ids]


def _start(sides: Sequence[str]) -> Offer:
    which = [fields.choices("sides", "The two sides", sides, least=2, most=2)] if len(sides) > 2 else []
    return Offer(
        "start",
        "Start a fight",
        lambda game, given: game.start(*given.values.get("sides", ()), title=given.values["title"]),
        [*which, fields.text("title", "Title", default="")],
    )


def _round(state: State, fight: Fight) -> Iterator[Offer]:
    field, number = state.of(Field), fight.round + 1
    ours, theirs = (field.standing(side) for side in fight.sides)
    if ours and theirs:
        dice = _dice(field, rounds.hands(state, fight, number, [(ours, theirs)]))
        yield Offer("round", f"Roll round {number}", lambda game, given: game.round(**given.dice), dice=dice, due=True)
    if ours and theirs and len(ours + theirs) > 2 and max(len(ours), len(theirs)) <= _MOST_PAIRED:
        foes = _names(field, theirs)
        yield Offer(
            "pairs",
            f"Roll round {number} in pairs",
            lambda game, given: game.round(pairs=_pairs(given.values), **given.dice),
            [fields.choices(name, f"{name} against", foes, least=0) for name in _names(field, ours)],
            dice=Dice(None, "the faces, pair by pair"),
        )
    if ours or theirs:
        yield Offer(
            "act",
            f"Act before round {number}",
            lambda game, given: game.act(
                given.by,
                given.values["text"],
                attack=given.values["then"] == "attack",
                flee=given.values["then"] == "flee",
            ),
            [fields.text("text", "The action"), fields.choice("then", "And then", _THEN, default="attack")],
            [*ours, *theirs],
            words=["act"],
        )


def _dice(field: Field, hands: rounds.Hands) -> Dice:
    count, each = len(rounds.owners(hands)), [f"{field.fighters[id].name} {dice_in_words(hands[id])}" for id in hands]
    return Dice(count, f"faces for {listed(each)}" if 0 < len(each) <= _MOST_DICE_NAMED else f"{count} faces in order")


def _pairs(foes: Mapping[str, Sequence[str]]) -> list[Pair]:
    """The opposed rolls, given each fighter's foes. Those who share a foe roll together."""
    pairs: list[Pair] = []
    for name, chosen in foes.items():
        if chosen:
            joined = [pair for pair in pairs if set(pair[1]) & set(chosen)]
            ours, theirs = ([each for pair in joined for each in pair[half]] for half in (0, 1))
            pairs = [pair for pair in pairs if pair not in joined]
            pairs.append(([*ours, name], list(dict.fromkeys([*theirs, *chosen]))))
    return pairs


def _after_the_dice(state: State, fight: Fight) -> Iterator[Offer]:
    field = state.of(Field)
    for number, party in enumerate(each for each in fight.hit if len(each.fighters) > 1):
        yield Offer(
            f"spread:{number}",
            f"{party.side}: spread {harm(party.takes, party.cause)} another way. Those left blank share the rest",
            lambda game, given: game.spread(given.values),
            [fields.number(name, name, 0, party.takes, optional=True) for name in _names(field, party.fighters)],
            words=["spread"],
        )
    for id in fight.taken:
        if is_allowed(state, fights.ShieldBroken(fight.number, fight.round, id, issue=state.issue)):
            label = f"{field.fighters[id].name}: give up the shield, to cancel the damage"
            yield Offer(f"shield:{id}", label, lambda game, given: game.shield(given.by), by=[id], words=["shield"])


def _sheets(field: Field) -> Iterator[Offer]:
    everyone = _names(field, list(field.fighters))
    if room := limits.PEOPLE_IN_A_GAME - len(everyone):
        yield _add(room)._replace(due=not field.open_fight and len(field.sides()) < 2)
    if not everyone:
        return
    named, why = fields.choices("names", "Who", everyone), fields.text("reason", "Why", default="")
    if hurt := [each.name for each in field.fighters.values() if each.hp < each.sheet.hp]:
        amount = fields.number("hp", "Hit points, if not all", optional=True)
        yield _for_several("heal", "Heal", [fields.choices("names", "Who", hurt), amount, why])
    yield _for_several("hurt", "Hurt", [named, fields.number("hp", "Hit points"), fields.text("reason", "Why")])
    yield _for_several("remove", "Remove fighters", [named])
    yield _edit(field)


def _for_several(method: str, label: str, asked: Sequence[Asked]) -> Offer:
    def make(game: Any, given: Any) -> Any:
        options = dict(given.values)
        return getattr(game, method)(*options.pop("names"), **options)

    return Offer(method, label, make, asked)


def _add(room: int) -> Offer:
    def add(game: Any, given: Any) -> Any:
        options = dict(given.values)
        count = options.pop("count")
        return game.add(options.pop("name"), count=count if count > 1 else None, **options)

    asked = [
        fields.text("name", "Name", most=limits.NAME_LENGTH),
        fields.text("side", "Side", most=limits.NAME_LENGTH),
        fields.number("hp", "Hit points"),
        fields.number("count", "How many", most=room, default=1),
        fields.text("weapon", _WEAPON, default="standard"),
        fields.number("armour", "Armour", 0, limits.RATING, default=0),
        fields.yes_no("shield", "A shield", default=False),
    ]
    return Offer("add", "Add a fighter", add, asked, checks={"weapon": read_weapon})


def _edit(field: Field) -> Offer:
    shields = {each.name: each.sheet.shield for each in field.fighters.values()}

    def edit(game: Any, given: Any) -> Any:
        options = {key: value for key, value in given.values.items() if value not in ("", None)}
        return game.edit(**{"shield": shields[options["name"]], **options})

    asked = [
        fields.choice("name", "Who", list(shields)),
        fields.text("side", "New side", default="", most=limits.NAME_LENGTH),
        fields.number("hp", "New hit points when unhurt", optional=True),
        fields.text("weapon", "New weapon", default=""),
        fields.number("armour", "New armour", 0, limits.RATING, optional=True),
        fields.yes_no("shield", "A shield, if that changes", optional=True),
    ]
    return Offer("edit", "Change a fighter's sheet", edit, asked, checks={"weapon": read_weapon})
