"""The Narrator's own moves: the roster, the sheets, awards and penalties."""

from collections.abc import Iterator
from typing import Any

from events import limits
from events.ids import REFEREE
from events.story_points.holders import COLORS, SPECIALTIES
from ledger.campaign.play import fields
from ledger.campaign.play.offers import Answers, Offer, Result
from ledger.games.story_points.commands.holders import home_of
from ledger.games.story_points.commands.offers.movers import is_hero, names_of
from ledger.games.story_points.rules.purses import Table

_ROLES = {"hero": "A hero", "villain": "A villain", "goons": "A goon squad"}
_REASON = fields.text("reason", "Why")


def _name(field: str, label: str) -> fields.Field:
    return fields.text(field, label, most=limits.NAME_LENGTH)


def _add(game: Any, given: Answers) -> Result:
    ratings = {each: given.values[each] for each in SPECIALTIES if given.values[each]}
    result: Result = game.add(given.values["name"], role=given.values["role"], specialties=ratings)
    return result


def for_the_roster(table: Table) -> Iterator[Offer]:
    roster = table.economy.roster()
    ratings = [fields.number(each, each.title(), 0, limits.RATING, default=0) for each in SPECIALTIES]
    asked = [_name("name", "Name"), fields.choice("role", "Role", _ROLES, default="hero"), *ratings]
    yield Offer("add", "Add a hero, a villain or a goon squad", _add, asked, due=not roster)
    if not roster:
        return
    yield from _awards(table)
    yield from _sheets(table)
    own = names_of(each for each in roster if not home_of(table.state, each.id))
    asked = [fields.choice("name", "Whom", own), _name("new_name", "New name")]
    yield Offer("rename", "Rename a holder", lambda game, given: game.rename(**given.values), asked)
    staying = {REFEREE, *table.economy.at_stake()}
    if free := names_of(each for each in roster if each.id not in staying):
        asked = [fields.choice("name", "Whom", free), _REASON]
        yield Offer("retire", "Retire a holder", lambda game, given: game.retire(**given.values), asked)


def _awards(table: Table) -> Iterator[Offer]:
    def award(game: Any, given: Answers) -> Result:
        color = given.values.get("color") if table.uses_colors(table.holder(given.values["name"])) else None
        result: Result = game.award(**{**given.values, "color": color})
        return result

    def penalize(game: Any, given: Answers) -> Result:
        points = min(given.values["points"], table.holder(given.values["name"]).held)
        result: Result = game.penalize(**{**given.values, "points": points})
        return result

    roster = table.economy.roster()
    asked = [fields.choice("name", "To whom", names_of(roster)), fields.number("points", "Points"), _REASON]
    if table.rules.colors != "none":
        colors = COLORS[1:] if table.rules.colors == "four" else COLORS
        asked.append(fields.choice("color", "Colour, for a hero", colors, default=colors[0]))
    yield Offer("award", "Award points", award, asked)
    if holding := names_of(each for each in roster if each.held):
        asked = [fields.choice("name", "From whom", holding), fields.number("points", "Points, at most"), _REASON]
        yield Offer("penalize", "Take points away", penalize, asked)


def _sheets(table: Table) -> Iterator[Offer]:
    def rate(game: Any, given: Answers) -> Result:
        result: Result = game.edit(given.values["name"], specialties={given.values["which"]: given.values["rating"]})
        return result

    def cast(game: Any, given: Answers) -> Result:
        hero = table.holder(given.values["name"])
        result: Result = game.edit(hero.id, cast=[*hero.sheet.cast, given.values["member"]])
        return result

    roster = table.economy.roster()
    asked = [
        fields.choice("name", "Whose", names_of(roster)),
        fields.choice("which", "Which", {each: each.title() for each in SPECIALTIES}),
        fields.number("rating", "Rating", 0, limits.RATING),
    ]
    yield Offer("rate", "Set a Specialty", rate, asked)
    if heroes := names_of(filter(is_hero, roster)):
        asked = [fields.choice("name", "Whose", heroes), _name("member", "Who")]
        yield Offer("cast", "Add to a hero's Supporting Cast", cast, asked)
