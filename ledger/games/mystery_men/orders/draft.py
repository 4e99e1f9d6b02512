"""The last step of a guess: the orders so far. What is said later replaces what was said earlier."""

from collections.abc import Sequence

from msgspec.structs import replace

from events import limits
from events.mystery_men.orders import Order
from ledger.games.mystery_men.orders.assignments import DETAILS, duty_of, last_assignment
from ledger.games.mystery_men.orders.kinds import AMOUNTS, DUTIES, TARGETS
from ledger.games.mystery_men.orders.pairing import Deed
from ledger.games.mystery_men.orders.raises import bought
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, has, means, of_kind, says, split_at

_PREFERRED = ("mission", "project", "district", "home", "currency", "publicity", "repeat", "rest", "stay")


class Draft:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.assigned: dict[str, Order] = {}
        self.raised: dict[tuple[str, str], Order] = {}
        self.saving: dict[str, None] = {}
        self.recent: list[str] = []
        self._mentioned: list[str] = []

    def unassigned(self) -> list[str]:
        return [hero for hero in self.setting.free if hero not in self.assigned]

    def heroes(self, who: Sequence[Term]) -> list[str]:
        heroes: list[str] = []
        for term in who:
            if term.kind == "hero":
                heroes.append(term.value)
            elif term.kind == "everyone" or (term.said == "all" and len(self.recent) < 2):
                heroes += self.setting.free
            elif term.kind in ("we", "team", "others"):
                heroes += self.unassigned()
            elif term.kind in ("he", "who") or term.value == "one":
                heroes += self.recent[-1:] if term.kind == "who" else self.recent[:1]
            else:
                heroes += self.recent if len(self.recent) > 1 else self._mentioned[-2:]
        return heroes

    def apply(self, deed: Deed, heroes: Sequence[str], is_firm: bool = True) -> None:
        """A deed that is not firm may be only talk, so it replaces no order."""
        heroes = [hero for hero in heroes if hero not in self.heroes(deed.spared)]
        terms, company, duties = deed.terms, self.heroes(deed.company), duties_in(deed.terms)
        is_vague = not duties or bool(duties[0].candidates and duties[0].kind == "repeat")
        is_alike = has(terms, "too", "there") or (says(terms, "same") and bool(deed.who))
        leaders = [*company, *heroes] if company else list(self.assigned)[-1:] if is_alike else []
        model = next((self.assigned[hero] for hero in leaders if hero in self.assigned and is_vague), None)
        model = model if not model or means(terms, "same") else Order("", model.action, model.target)
        is_ditto = not model and not company and leaders and means(terms, "same")
        copied = [flag for flag in DETAILS if is_ditto and getattr(self.assigned[leaders[0]], flag, False)]
        terms = [*terms, *(Term("flag", flag) for flag in copied)]
        in_turn = of_kind(terms, *TARGETS, "rest") if says(terms, "respectively") else []
        for place, hero in enumerate(dict.fromkeys([*heroes, *company])):
            old = self.assigned.get(hero)
            new = replace(model, hero=hero) if model else self._order(hero, in_turn[place:] or duties, terms)
            if old and (not new or not is_firm or (old.action, old.target) == (new.action, new.target)):
                new = old
            if new and new.target and means(of_kind(terms, "instead-of"), new.target):
                self.assigned.pop(hero, None)
            elif new:
                self.assigned[hero] = _detailed(new, terms) if hero in heroes or not model else new
        for hero in heroes:
            self._spend(hero, terms)
        self.recent = self.heroes(deed.spared) or [*heroes, *company] or self.recent
        self._mentioned += self.recent

    def _order(self, hero: str, duties: Sequence[Term], terms: Sequence[Term]) -> Order | None:
        if has(terms, "pursue", "engage", "foe") and all(term.candidates for term in of_kind(duties, "repeat", "rest")):
            # With one mission taken, or one on offer, whoever is hunted is there.
            taken = {order.target for order in self.assigned.values() if order.action == "mission"}
            missions, is_placed = taken or {*self.setting.postings}, has(terms, *TARGETS, "instead-of")
            if len(missions) == 1 and not is_placed and hero not in self.assigned:
                return Order(hero, "mission", missions.pop())
        try:
            if has(duties[:1], "repeat", "publicity"):
                is_repeat = duties[0].kind == "repeat"
                return last_assignment(hero, self.setting) if is_repeat else Order(hero, "publicity", "fame")
            return Order(hero, *duty_of(duties[0], self.setting)) if duties else None
        except Unclear:
            return None

    def _spend(self, hero: str, terms: Sequence[Term]) -> None:
        if has(terms, "keep") and not has(terms, "rating"):
            self.saving[hero] = None
        if has(terms, "keep") or (has(terms, "correction") and has(terms, "rating")):
            self.raised = {key: order for key, order in self.raised.items() if order.hero != hero}
        is_a_raise = has(terms, "raise", "xp", "spend", "number", *AMOUNTS) or not has(terms, "unknown", "with")
        for part in split_at(terms, "and", "comma") if is_a_raise else ():
            amounts = {term.kind: int(term.value) for term in of_kind(part, "number", *AMOUNTS)}
            for rating in (term.value for term in of_kind(part, "rating")):
                start = self.setting.heroes[hero].ratings.of(rating)
                to = amounts.get("to") or start + amounts.get("by", 0)
                to = to if to > start else max(amounts.get("number", 0), bought(start, amounts.get("cost")))
                goal = min(to, limits.RATING) if "to" in amounts or to > start + 1 else None
                self.raised[hero, rating] = Order(hero, "raise", rating, goal)


def duties_in(terms: Sequence[Term]) -> list[Term]:
    """The likeliest first. Fame, Fortune and Luck are a duty only for one who works on them."""
    works = has(terms, "publicity", "work", "raise") or not has(terms, "unknown", "spend", "auxiliary", "flag")
    found = [term for term in of_kind(terms, *DUTIES) if term.kind != "currency" or works]
    return sorted(found, key=lambda term: (bool(term.candidates), _PREFERRED.index(term.kind)))


def _detailed(order: Order, terms: Sequence[Term]) -> Order:
    """The order with each detail that fits it. Being first is what Luck buys, so that is no race."""
    flags = {term.value for term in of_kind(terms, "flag")}
    is_spent = has(terms, "spend", "number", "flag", "by") or not has(terms, "unknown", "speaker", "auxiliary")
    if "spends_luck" in flags or (means(terms, "luck") and is_spent):
        flags = (flags if any("rac" in term.said for term in terms) else flags - {"racing"}) | {"spends_luck"}
    if means(terms, "fortune") and has(terms, "spend"):
        flags.add("tipsters")
    order = replace(order, **{flag: True for flag in flags if order.action in DETAILS[flag][0]})
    return replace(order, engages=_foe(terms) or order.engages) if order.action == "mission" else order


def _foe(terms: Sequence[Term]) -> str:
    """Whoever is fought, but for the mission itself, unless that is named twice or as one foe."""
    for index, term in enumerate(terms):
        foe = after(terms, index, ("the", "adjective", "doubt", "preposition", "noun"))
        is_picked = term.value == "foe" or has(terms[:index], "mission") or says(terms, "himself", "personally")
        if term.kind == "foe":
            return term.value
        is_a_name = foe.kind == "unknown" and (foe.capitalised or foe.said.endswith("s") or term.kind == "engage")
        if term.kind in ("engage", "pursue", "go") and is_a_name and not has(terms[index:], "mission"):
            return foe.text.removesuffix("s")[: limits.NAME_LENGTH]
        if term.kind in ("engage", "pursue") and foe.kind == "mission" and is_picked and not foe.said.endswith("s"):
            return foe.text
    return ""
