"""The moves of a panel conflict. None of them depends on the size of a blind bid."""

from collections.abc import Iterator
from typing import Any

from events import limits
from events.ids import REFEREE
from events.story_points.panels import ConflictStands
from ledger.campaign.play import fields
from ledger.campaign.play.offers import Answers, Offer, Result
from ledger.games.story_points.commands.conflicts import leans_on_the_pool
from ledger.games.story_points.commands.offers.movers import is_hero, names_of, own_move
from ledger.games.story_points.rules.panels import share_range
from ledger.games.story_points.rules.purses import Table, quarter
from ledger.games.story_points.rules.sides import side_of
from projections.story_points.state import Holder

_MODIFIERS = {
    "this_panel": "A bonus on this panel",
    "bonus": "A bonus on each panel",
    "specialty": "A higher Specialty",
    "weakness": "A lower Specialty",
    "halve": "Half the Specialty",
}


def to_start(table: Table) -> Iterator[Offer]:
    roster = table.economy.roster()
    heroes = [each for each in roster if is_hero(each) and each.held]
    paid_for = [each for each in roster if each.sheet.role == "goons" and not each.held and table.holder(REFEREE).held]
    foes = [*(each for each in roster if not is_hero(each) and each.held), *paid_for]

    def start(game: Any, given: Answers) -> Result:
        values = dict(given.values)
        side, foe = values.pop("heroes"), values.pop("foe")
        against = [foe, REFEREE] if foe in names_of(paid_for) else [foe]
        result: Result = game.conflict(side=dict.fromkeys(side), against=dict.fromkeys(against), **values)
        return result

    if heroes and foes:
        asked = [
            fields.text("title", "Title"),
            fields.choices("heroes", "Heroes, the leader first", names_of(heroes), default=list(names_of(heroes))),
            fields.choice("foe", "Against", names_of(foes)),
            fields.choice("specialty", "Specialty", {"gestalt": "Gestalt", "theme": "Theme"}, default="gestalt"),
            fields.yes_no("opposed", "Are the leaders' Specialties opposites", default=False),
        ]
        if table.rules.colors != "none":
            asked.append(fields.choice("color", "Colour", ("red", "blue", "yellow"), default="red"))
        yield Offer("conflict", "Start a conflict", start, asked, moment=(table.economy.conflicts,))


def in_conflict(table: Table, conflict: ConflictStands) -> Iterator[Offer]:
    for offer in (*_awaited(table, conflict), *_joining(table, conflict), *_narrators(table, conflict)):
        yield offer._replace(moment=(conflict.number, *offer.moment))


def _most_to_commit(table: Table, conflict: ConflictStands, holder: Holder) -> int:
    return min(quarter(holder.held), table.usable(holder, conflict.color or "red"))


def _awaited(table: Table, conflict: ConflictStands) -> Iterator[Offer]:
    for holder in map(table.holder, conflict.awaited):
        points = fields.number("points", "Points", 0, _most_to_commit(table, conflict, holder))
        yield own_move(holder, "commit", "commit", lambda game, id, points: game.commit(id, points), [points], due=True)
    if conflict.awaited:
        return
    for holder in map(table.holder, table.economy.still_to_bid()):
        allowed = share_range(table, side_of(table, conflict, holder.id), holder.id)
        asked = [
            fields.number("points", "Points", allowed[0], allowed[-1], secret=True),
            fields.text("says", "What happens", default=""),
        ]
        yield own_move(
            holder,
            "share",
            f"bid blind for panel {conflict.panel}",
            lambda game, id, points, says: game.share(id, points, says=says),
            asked,
            moment=(conflict.panel,),
            due=True,
        )
    if not table.economy.still_to_bid():
        label = f"Reveal panel {conflict.panel}"
        yield Offer("reveal", label, lambda game, _: game.reveal(), moment=(conflict.panel,), due=True, canon_only=True)


def _joining(table: Table, conflict: ConflictStands) -> Iterator[Offer]:
    economy = table.economy
    # Points that are given to a bidder go to the auction, so a side is named by a member who is not one.
    bidders = economy.proposal.auction.bids if economy.proposal and economy.proposal.auction else {}
    for holder in economy.roster():
        if any(holder.id in side.committed for side in conflict.sides):
            continue
        sides = (side for side in conflict.sides if not leans_on_the_pool(economy, [*side.committed, holder.id]))
        allies = [table.holder(id) for side in sides for id in [id for id in side.committed if id not in bidders][:1]]
        if allies and (most := _most_to_commit(table, conflict, holder)):
            yield own_move(
                holder,
                "join",
                "join the conflict",
                lambda game, id, to, points: game.contribute(id, points, to=to),
                [fields.choice("to", "On the side of", names_of(allies)), fields.number("points", "Points", 1, most)],
            )


def _modify(game: Any, given: Answers) -> Result:
    what, amount = given.values["what"], given.values["amount"]
    terms = {"halve": {"halve": True}, "weakness": {"specialty": -amount}}.get(what, {what: amount})
    result: Result = game.modify(given.values["holder"], reason=given.values["reason"], **terms)
    return result


def _narrators(table: Table, conflict: ConflictStands) -> Iterator[Offer]:
    members = [table.holder(id) for side in conflict.sides for id in side.committed]
    asked = [
        fields.choice("holder", "For whom", names_of(members)),
        fields.choice("what", "What", _MODIFIERS),
        fields.number("amount", "By how much", 1, limits.RATING, default=1),
        fields.text("reason", "Why"),
    ]
    yield Offer("modify", "Give a modifier: a taunt, teamwork or a vulnerability", _modify, asked)
    for holder in (each for each in members if each.sheet.cast and not each.used_gimmick):
        cast = [fields.choice("member", "Who is involved", holder.sheet.cast)]
        label = "Supporting Cast as a Gimmick"
        yield own_move(holder, "gimmick", label, lambda game, id, member: game.gimmick(id, member), cast)._replace(
            by=[]
        )
    reason = fields.text("reason", "Why")
    yield Offer("end", "End the conflict early", lambda game, given: game.end(**given.values), [reason])
