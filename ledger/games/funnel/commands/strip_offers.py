"""The legal moves of the Funnel inside a Strip. A hero's moves belong to the seat of their player."""

from collections.abc import Iterator, Sequence
from typing import Any

from events import limits
from events.errors import LedgerError
from events.funnel import Rules
from events.funnel.exams import ABILITIES, Ability
from events.funnel.panels import PANELS_IN_A_STRIP
from ledger.campaign.play import fields
from ledger.campaign.play.fields import Field
from ledger.campaign.play.offers import Answers, Dice, Offer
from projections.funnel.state import Exam, Side, Strip
from projections.funnel.turns import able, danger_cost
from projections.state import State
from projections.words import listed

_SAYS = fields.text("says", "The hero says", default="")


def strip_offers(state: State, exam: Exam, strip: Strip) -> Iterator[Offer]:
    """The order is that of play: rulings, rolls, Panels, and then the Page."""
    yield from _rulings(exam, strip)
    yield from _rolls(state, exam, strip)
    on_the_page = [offer for side in strip.sides_of(strip.turn) for offer in _panels(exam, strip, side)]
    yield from on_the_page
    if not strip.partials:
        goes_on = any(able(exam, strip, side, next_page=True) for side in strip.sides)
        is_idle = not any(able(exam, strip, side) for side in strip.sides_of(strip.turn))
        yield Offer(
            "page", "Turn the Page", lambda game, _: game.page(), moment=(strip.page,),
            due=is_idle and goes_on, words=["page"],
        )  # fmt: skip
        yield Offer("end", "End the Strip", lambda game, _: game.end(), due=is_idle and not goes_on)
    yield from _new_panels(exam, strip)
    yield from _changes(exam, strip)


def _cost(default: int | None = None) -> Field:
    return fields.number("cost", "Cost", 0, limits.RATING, default=default)


def _rulings(exam: Exam, strip: Strip) -> Iterator[Offer]:
    for hero, panel in strip.partials.items():
        yield _judge(hero, exam.heroes[hero].name, panel)._replace(moment=(strip.page,))
    for panel, hero in strip.proposals.items():
        yield from _answers(panel, strip.sides_of([hero])[0])


def _judge(hero: str, name: str, panel: str) -> Offer:
    done, label = fields.yes_no("done", f'Is "{panel}" done'), f"{name}: judge the partial success"
    return Offer(f"judge:{hero}", label, lambda game, given: game.judge(hero, **given.values), [done], due=True)


def _answers(panel: str, side: Side) -> Iterator[Offer]:
    open_now = list(filter(side.is_open, side.panels))
    asked = [_cost(), *([fields.choices("covers", "It completes", open_now, least=0)] if open_now else [])]
    label = f"{panel}: allow the proposal"
    yield Offer(f"allow:{panel}", label, lambda game, given: game.allow(panel, **given.values), asked, due=True)
    label = f"{panel}: decline the proposal"
    yield Offer(f"decline:{panel}", label, lambda game, _: game.decline(panel), due=True, words=["decline"])


def _rolls(state: State, exam: Exam, strip: Strip) -> Iterator[Offer]:
    """The referee rolls for everyone in one step, and each player can do so for their own."""
    waiting = [id for side in strip.sides for id in side.heroes if exam.is_in(id) and id not in strip.pools]
    extra = state.rules.of(Rules).strip_extra_dice

    def roll(game: Any, given: Answers) -> Any:
        abilities: dict[str, Ability] = dict(given.values)
        counts = {id: exam.heroes[id].abilities[ability] + extra for id, ability in abilities.items()}
        faces = list(given.dice["faces"])
        if faces and len(faces) != sum(counts.values()):
            each = listed(f"{count} for {exam.heroes[id].name}" for id, count in counts.items())
            raise LedgerError(f"these rolls take {sum(counts.values())} faces, not {len(faces)}", f"give {each}")
        for id, count in counts.items():
            rolled, faces = game.roll(id, abilities[id], stir=given.dice["stir"], faces=faces[:count]), faces[count:]
        return rolled

    def offer(key: str, label: str, heroes: Sequence[str], by: Sequence[str]) -> Offer:
        asked, dice = [_ability(exam, id) for id in heroes], Dice(None, "each hero's faces in turn")
        return Offer(key, label, roll, asked, by, tuple(heroes), dice, due=True)

    players = dict.fromkeys(exam.heroes[id].player for id in waiting)
    if len(players) > 1:
        yield offer("rolls", "Roll for the Strip, for everyone", waiting, ())
    for player in players:
        own = [id for id in waiting if exam.heroes[id].player == player]
        yield offer(f"roll:{player}", f"{exam.players[player]}: roll for the Strip", own, [player])


def _ability(exam: Exam, id: str) -> Field:
    hero = exam.heroes[id]
    return fields.choice(id, hero.name, {each: f"{each.upper()} {hero.abilities[each]}" for each in ABILITIES})


def _panels(exam: Exam, strip: Strip, side: Side) -> Iterator[Offer]:
    costs = {name: offer.cost for name, offer in side.panels.items() if side.is_open(name)}
    for id in (each for each in side.heroes if exam.is_in(each) and each in strip.pools and each not in strip.acted):
        hero, left = exam.heroes[id], strip.pools[id].left
        has_room = len(strip.panel_names()) < PANELS_IN_A_STRIP and id not in strip.proposals.values()
        for offer in _of_hero(id, left, costs, has_room):
            label = f"{hero.name} ({left} left): {offer.label}"
            yield offer._replace(key=f"{offer.key}:{id}", label=label, by=[hero.player], moment=(strip.page,))


def _of_hero(id: str, left: int, costs: dict[str, int], may_propose: bool) -> Iterator[Offer]:
    def panel(prices: dict[str, int]) -> list[Field]:
        within = {name: f"{name} ({cost})" for name, cost in prices.items() if cost <= left}
        return [fields.choice("panel", "Panel", within), _SAYS] if within else []

    if paid := panel(costs):
        yield Offer("take", "take a Panel", lambda game, given: game.take(id, **given.values), paid, due=True)
    if risked := panel({name: danger_cost(cost) for name, cost in costs.items()}):
        yield Offer(
            "danger", "risk a Danger Panel", lambda game, given: game.danger(id, **given.values, **given.dice),
            risked, dice=Dice(2, "2 faces"), due=not paid, words=["danger"],
        )  # fmt: skip
    if may_propose:
        name = fields.text("panel", "Panel", most=limits.NAME_LENGTH)
        yield Offer("propose", "propose a Panel", lambda game, given: game.propose(id, **given.values), [name])


def _sides(exam: Exam, strip: Strip) -> list[Field]:
    """A field for the sides that a change is for, if there are several."""
    playing = [[id for id in side.heroes if exam.is_in(id)] for side in strip.sides]
    sides = {ids[0]: listed(exam.heroes[id].name for id in ids) for ids in playing if ids}
    return [fields.choices("for_", "Only for", sides, least=0)] if len(sides) > 1 else []


def _new_panels(exam: Exam, strip: Strip) -> Iterator[Offer]:
    if len(strip.panel_names()) >= PANELS_IN_A_STRIP:
        return
    asked = [fields.text("name", "Panel", most=limits.NAME_LENGTH), _cost(1), *_sides(exam, strip)]
    yield Offer("panel", "Lay out a Panel", lambda game, given: game.panel(**given.values), asked)
    if done := list(dict.fromkeys(name for side in strip.sides for name in side.done)):
        asked = [*asked, fields.choices("undoes", "It undoes", done, least=0)]
    yield Offer("surprise", "Spring a Surprise Panel", lambda game, given: game.surprise(**given.values), asked)


def _changes(exam: Exam, strip: Strip) -> Iterator[Offer]:
    standing = [
        name for side in strip.sides for name, offer in side.latest().items() if not (offer.closed or name in side.done)
    ]
    if standing:
        panel, sides = fields.choice("panel", "Panel", standing), _sides(exam, strip)
        yield Offer(
            "cost", "Change a Panel's cost", lambda game, given: game.cost(**given.values), [panel, _cost(), *sides]
        )
        yield Offer("close", "Close a Panel", lambda game, given: game.close(**given.values), [panel, *sides])
