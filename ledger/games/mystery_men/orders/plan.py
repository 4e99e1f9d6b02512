"""The orders of one message so far, and how each clause changes them."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from events.mystery_men.orders import Order
from ledger.games.mystery_men.orders import assignments
from ledger.games.mystery_men.orders.clauses import Clause
from ledger.games.mystery_men.orders.kinds import INERT
from ledger.games.mystery_men.orders.raises import is_about_xp, raises
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import Term, Unclear, has, means, of_kind

_NAME_IT = "name the assignment"


class Entry(Struct, frozen=True):
    """An order, with the number of its sentence and its place among all the orders."""

    order: Order
    sentence: int
    place: int


class Plan:
    """`unsure` holds the terms that were read one way and could be meant another."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.assigned: dict[str, Entry] = {}
        self.raised: dict[str, tuple[Entry, ...]] = {}
        self.saving: dict[str, None] = {}
        self.unsure: list[Term] = []
        self.latest: Order | None = None
        self._conflicted: list[str] = []
        self._sentence = self._places = 0

    def entries(self) -> list[Entry]:
        raised = (entry for entries in self.raised.values() for entry in entries)
        return sorted((*self.assigned.values(), *raised), key=lambda entry: entry.place)

    def take(self, clauses: Sequence[Clause], sentence: int, correcting: bool) -> None:
        """Takes the whole of a sentence, or none of it."""
        kept = dict(self.assigned), dict(self.raised), dict(self.saving)
        self._sentence, self._conflicted = sentence, []
        try:
            for clause in clauses:
                self._take(clause, correcting)
        except Unclear:
            self.assigned = {hero: entry for hero, entry in kept[0].items() if hero not in self._conflicted}
            self.raised, self.saving, self.latest = kept[1], kept[2], None
            raise

    def _take(self, clause: Clause, correcting: bool) -> None:
        spends = [part for part in clause.parts if is_about_xp(part)]
        rest = [term for part in clause.parts if not is_about_xp(part) for term in part]
        if spends:
            self._raise(clause, spends, correcting and not has(clause.terms, "too"))
        if keeps := of_kind(clause.terms, "keep"):
            self.saving |= dict.fromkeys(clause.heroes)
            withdrawn = clause.heroes if correcting and not spends else ()
            self.raised = {hero: entries for hero, entries in self.raised.items() if hero not in withdrawn}
            self.unsure += keeps if self.raised.keys() & {*clause.heroes} else []
        idle = all(term.kind in INERT | {"colon", "keep", "his", "send"} for term in rest)
        if not idle or not (spends or has(rest, "keep")):
            self._assign(self._assignments(clause, rest), correcting)

    def _entry(self, order: Order) -> Entry:
        self._places += 1
        return Entry(order, self._sentence, self._places)

    def _raise(self, clause: Clause, parts: list[list[Term]], correcting: bool) -> None:
        if clause.companions and not any(has(part, "district", "mission", "project") for part in clause.parts):
            raise Unclear("cannot tell whose rating is raised", "give each hero's raise its own sentence")
        for id in clause.heroes:
            hero = self.setting.heroes[id]
            earlier = [e for e in self.raised.get(id, ()) if not correcting or e.sentence == self._sentence]
            scores = {e.order.target: e.order.to or hero.ratings.of(e.order.target) + 1 for e in earlier}
            self.raised[id] = (*earlier, *map(self._entry, raises(parts, hero, scores)))

    def _assignments(self, clause: Clause, terms: list[Term]) -> list[Order]:
        named = assignments.duty_named(terms, self.setting)
        _check_company(clause, terms)
        if named:
            orders = [Order(hero, *named) for hero in dict.fromkeys(clause.heroes + clause.companions)]
        else:
            orders = self._repeated(clause, terms) if has(terms, "repeat") else self._implied(clause, terms)
        for duty in dict.fromkeys((order.action, order.target) for order in orders):
            assignments.check_fit([part for part in clause.parts if not is_about_xp(part)], duty, self.setting)
        # A mission may be named after its foe, whom "engages" may or may not pick out.
        is_sent = any(order.action == "mission" and order.hero in self.assigned for order in orders)
        self.unsure += [term for term in of_kind(terms, "engage") if term.value == "foe" or is_sent]
        # Beside a named assignment, "ditto" or "there" points at something else, which is not read.
        self.unsure += [term for term in terms if named and (term.value == "same" or term.kind == "there")]
        return [assignments.with_details(order, terms, self.setting) for order in orders]

    def _repeated(self, clause: Clause, terms: list[Term]) -> list[Order]:
        if self.setting.team.order_sets and means(terms, "vague"):
            hint = 'say "same as last issue", or name only the heroes whose orders change'
            raise Unclear("cannot tell if this means last issue's orders or those already sent", hint)
        last = {hero: assignments.last_assignment(hero, self.setting) for hero in clause.heroes + clause.companions}
        lacking = [hero for hero, order in last.items() if not order]
        if lacking and (not clause.group or len(lacking) == len(last)):
            raise Unclear(f"last issue had no assignment for {self.setting.listed(lacking)}", _NAME_IT)
        return [order for order in last.values() if order]

    def _implied(self, clause: Clause, terms: list[Term]) -> list[Order]:
        """The assignment of "A joins B", "so does A" or "A goes alone"."""
        if clause.companions:
            return self._joined(clause, terms)
        has_details = has(terms, "flag", "foe", "ally", "together")
        if has_details and all(hero in self.assigned for hero in clause.heroes):
            return [self.assigned[hero].order for hero in clause.heroes]
        if self.latest and has(terms, "too", "there"):
            plain = Order(self.latest.hero, self.latest.action, self.latest.target)
            if plain != self.latest and not has(terms, "there"):
                raise Unclear("cannot tell how much of the order before is meant", _NAME_IT)
            return [replace(plain, hero=hero) for hero in clause.heroes]
        raise assignments.missing_target(terms, self.setting.listed(clause.heroes))

    def _joined(self, clause: Clause, terms: list[Term]) -> list[Order]:
        leaders = [self.assigned[hero].order for hero in clause.companions if hero in self.assigned]
        shared = {replace(order, hero="", ignores_life=False, engages="") for order in leaders}
        if len(leaders) < len(clause.companions) or len(shared) > 1:
            raise assignments.missing_target(terms, self.setting.listed(clause.heroes))
        if leaders[0].alone:
            raise Unclear(f"{self.setting.listed([leaders[0].hero])} is ordered to go alone", _NAME_IT)
        if leaders[0].tipsters or leaders[0].racing or leaders[0].spends_luck:
            self.unsure += of_kind(terms, "with")
        return [replace(next(iter(shared)), hero=hero) for hero in clause.heroes]

    def _assign(self, orders: list[Order], correcting: bool) -> None:
        firm = {hero: e.order for hero, e in self.assigned.items() if not correcting or e.sentence == self._sentence}
        pairs = ((firm[new.hero], new) for new in orders if new.hero in firm)
        if clashes := [(old, new) for old, new in pairs if (old.action, old.target) != (new.action, new.target)]:
            old, new = clashes[0]
            duties = (assignments.described((order.action, order.target), self.setting) for order in (old, new))
            message = f"{self.setting.listed([new.hero])} is given both {' and '.join(duties)}"
            self._conflicted = [order.hero for order, _ in clashes]
            raise Unclear(message, "give one assignment; neither is played until then")
        for order in orders:
            earlier = self.assigned.get(order.hero)
            combined = replace(earlier, order=_combined(earlier.order, order)) if earlier and not correcting else None
            self.assigned[order.hero] = combined or self._entry(order)
            self.latest = order


def _check_company(clause: Clause, terms: list[Term]) -> None:
    for term in of_kind(terms, "flag", "foe"):
        personal = term.kind == "foe" or (term.value == "ignores_life" and "their" not in term.said)
        singular = term.value == "ignores_life" and {"his", "her"} & {*term.said.split()}
        if clause.companions and term.value == "alone":
            raise Unclear("a patrol cannot be both alone and in company", "choose one")
        is_shared = len(clause.heroes) > 1 and not clause.group and not has(terms, "each")
        if (clause.companions and personal) or (singular and is_shared):
            raise Unclear(f'cannot tell which hero "{term.text}" is for', "say it in a sentence of its own")


def _combined(first: Order, second: Order) -> Order:
    """The same assignment said twice keeps the details of both."""
    if first.engages and second.engages and first.engages != second.engages:
        raise Unclear(f'"{first.engages}" and "{second.engages}" are two foes', "pick one foe for a hero")
    return replace(first, **{name: getattr(second, name) for name in second.__struct_fields__ if getattr(second, name)})
