"""Reads sentences in turn, keeping what each needs to know of those before it."""

from collections.abc import Sequence

from events.mystery_men.orders import Problem
from ledger.games.mystery_men.orders.clauses import clauses
from ledger.games.mystery_men.orders.compounds import with_amounts, with_foes
from ledger.games.mystery_men.orders.doubts import complaint, first_doubt, mistimed, without_contrasts
from ledger.games.mystery_men.orders.filler import without_colour
from ledger.games.mystery_men.orders.headings import (
    LeadIn,
    doubtful_heading,
    list_heading,
    other_issue_heading,
    split_heading,
)
from ledger.games.mystery_men.orders.kinds import ASSIGNMENTS, INERT, SUBJECTS, VERBS
from ledger.games.mystery_men.orders.leftovers import used_by_an_order
from ledger.games.mystery_men.orders.parties import Referents, with_parties
from ledger.games.mystery_men.orders.plan import Plan
from ledger.games.mystery_men.orders.prose import is_a_remark, is_order
from ledger.games.mystery_men.orders.sentences import Sentence
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, has, means, of_kind, split_at

LONGEST_SENTENCE = 120


class Interpreter:
    """`played` numbers the sentences that are orders, problems included. `used` holds the terms that gave orders."""

    def __init__(self, setting: Setting, issue: int, others: tuple[str, ...] | None) -> None:
        self.setting, self.issue, self._others = setting, issue, others
        self.plan = Plan(setting)
        self.problems: dict[int, Problem] = {}
        self.played: set[int] = set()
        self.used: list[Term] = []
        self._recent: tuple[str, ...] = ()
        self._lead_in: tuple[int, LeadIn] | None = None
        self.start_over = self._correcting = self._in_signature = False

    def read(self, sentences: Sequence[Sentence]) -> "Interpreter":
        for number, sentence in enumerate(sentences):
            if self._lead_in and (not sentence.terms or not self._lead_in[1].reaches(sentence)):
                self._lead(None)
            is_a_name = not sentence.ending and sentence.text.istitle() and has(sentence.terms[:1], "unknown")
            self._in_signature |= bool(self.played) and (sentence.closing or (is_a_name and len(sentence.terms) == 1))
            self._read(number, sentence)
        self._lead(None)
        return self

    def _read(self, number: int, sentence: Sentence) -> None:
        lead_in = self._lead_in[1] if self._lead_in else None
        whole = lead_in.lent_to(sentence.terms) if lead_in else None
        if lead_in and lead_in.doubt and is_order(sentence.terms, self.setting):
            lead_in.items += 1
            self._order(number, sentence, [lead_in.doubt, *sentence.terms])
        elif self._lead_in and whole and sentence.ending != ":":
            self._lead_in[1].items += 1
            self._order(number, sentence, whole)
            self.played.update([self._lead_in[0]] if number in self.played else [])
        elif heading := list_heading(sentence):
            self._lead(self._lead_in if lead_in and lead_in.doubt else (number, heading))
        else:
            self._read_alone(number, sentence)

    def _read_alone(self, number: int, sentence: Sentence) -> None:
        terms = sentence.terms
        follows_an_order = number - 1 in self.played and not sentence.spaced
        ordering = is_order(terms, self.setting) or (follows_an_order and has(terms[:1], "he", "they"))
        doubtful = doubtful_heading(sentence) if not ordering or sentence.ending == ":" else None
        doubtful = doubtful or (None if ordering else other_issue_heading(sentence, self.issue))
        still_doubted = self._lead_in and self._lead_in[1].doubt and not has(terms, "heading", "issue")
        if doubtful or not still_doubted or sentence.ending == ":":
            self._lead((number, doubtful) if doubtful else None)
        if ordering:
            self._order(number, sentence, terms)
        else:
            self._recent, self._correcting = (), has(terms, "correction") and sentence.ending == ":"

    def _lead(self, lead_in: tuple[int, LeadIn] | None) -> None:
        """A heading that nothing was listed under is read as a sentence by itself."""
        earlier, self._lead_in = self._lead_in, lead_in
        if earlier and earlier[1].terms and not earlier[1].items:
            number, unused = earlier
            if has(unused.terms, "hero") or (has(unused.terms, *ASSIGNMENTS) and has(unused.terms, *VERBS)):
                self._order(number, unused.sentence, unused.terms)

    def _order(self, number: int, sentence: Sentence, terms: Sequence[Term]) -> None:
        try:
            self._check_context(sentence, terms)
            self._play(number, terms)
            self._in_signature = False
        except Unclear as unclear:
            heroes = self._concerned(terms)
            self._recent, self.plan.latest = (), None
            needs_no_order = self._in_signature or (heroes and {*heroes} <= {*self.plan.assigned})
            if needs_no_order and is_a_remark(terms, self._in_signature):
                return
            about_xp = has(terms, "rating", "xp") and not has(terms, *ASSIGNMENTS, "patrol", "pursue")
            message, hint = unclear.args
            self.problems[number] = Problem(sentence.line, sentence.text, message, hint, heroes, about_xp)
        self.played.add(number)
        self._correcting = False

    def _check_context(self, sentence: Sentence, terms: Sequence[Term]) -> None:
        if len(terms) > LONGEST_SENTENCE:
            raise Unclear("this sentence is too long to read", "give each order its own line")
        if sentence.text.startswith(("[ ]", "[]", "☐")):
            raise Unclear("this box is not ticked", "tick it, or leave the line out")
        if sentence.after_note:
            raise Unclear("this may be an order or part of the note above", "put a blank line between them")
        for issue in (int(term.value) for term in of_kind(terms, "issue") if int(term.value) != self.issue):
            raise complaint(mistimed(issue, self.issue))
        if terms[-1].said in ("to", "by", "from", "with"):
            raise Unclear(f'this breaks off after "{terms[-1].text}"', "finish the sentence")

    def _play(self, number: int, terms: Sequence[Term]) -> None:
        terms = without_contrasts(split_heading(list(terms))[1])
        if doubt := first_doubt(terms):
            raise complaint(doubt)
        restarts = of_kind(terms, "restart")
        plan, terms = (Plan(self.setting), _after_restart(terms)) if restarts else (self.plan, terms)
        if not restarts or is_order(terms, self.setting):
            self._take(plan, number, terms)
        self.plan, self.start_over = plan, self.start_over or bool(restarts)
        self.used += restarts

    def _take(self, plan: Plan, number: int, terms: Sequence[Term]) -> None:
        referents = Referents(self._recent, self._others)
        taken = {entry.order.target for entry in plan.assigned.values()}
        plain = without_colour(with_amounts(with_foes(terms, self.setting, taken)), self.setting)
        plain = with_parties(plain, self.setting, referents)
        found = clauses(plain, referents)
        heroes = tuple(dict.fromkeys(hero for clause in found for hero in clause.heroes + clause.companions))
        self._check_correction(terms, heroes)
        plan.take(found, number, self._correcting or has(terms, "correction"))
        self._recent = heroes
        self.used += used_by_an_order([term for term in plain if term not in plan.unsure], terms)
        plan.unsure.clear()

    def _check_correction(self, terms: Sequence[Term], heroes: tuple[str, ...]) -> None:
        """After an order for A, "I meant B patrols Downtown" may put B in A's place, or beside A."""
        for term in (t for i, t in enumerate(terms) if t.value == "amendment" and has(terms[:i], *SUBJECTS)):
            raise Unclear(f'cannot tell what "{term.text}" takes back', "write the order out again")
        same_target = self.plan.latest and means(of_kind(terms, *ASSIGNMENTS), self.plan.latest.target)
        is_new = means(terms, "amendment") and not {*heroes} & {*self.plan.assigned, *self.plan.raised}
        is_for_others = has(terms, "correction") and not {*self._recent} <= {*heroes}
        if is_for_others and (means(terms, "retraction") or same_target or is_new):
            message = f"cannot tell if the order for {self.setting.listed(self._recent)} still stands"
            raise Unclear(message, "give each hero's order again")

    def _concerned(self, terms: Sequence[Term]) -> tuple[str, ...]:
        """A pronoun or a group counts only where it opens a clause: not in "as she goes" or "waving at everyone"."""
        heroes = self.setting.heroes_concerned(terms[:LONGEST_SENTENCE])
        parts = split_at(terms, "and", "comma", "colon", "except")
        subjects = [after(part, -1, INERT | {"doubt", "send"}) for part in parts] if heroes else terms
        goes_on = not heroes and has(terms, "he", "they", "him", "his", "correction", "flag")
        if goes_on or has(subjects[:1], "he", "they"):
            heroes += self._recent
        if has(subjects, "everyone") or (not heroes and has(terms, "we", "team")):
            heroes += self.setting.free
        if has(subjects, "others") or (has(terms, "repeat") and not has(terms, *SUBJECTS)):
            heroes += self._others or ()
        return tuple(dict.fromkeys(heroes))


def _after_restart(terms: Sequence[Term]) -> Sequence[Term]:
    """What follows "please start over", which must be said on its own and before any order."""
    last = max(index for index, term in enumerate(terms) if term.kind == "restart")
    parts = [part for part in split_at(terms, "comma", "colon", "and") if has(part, "restart")]
    plain = all(term.kind in INERT | {"restart", "we", "send"} for part in parts for term in part)
    if not plain or has(terms[:last], "hero", "everyone"):
        raise Unclear("cannot tell if all earlier orders are withdrawn", 'put "Start over." on its own line')
    return terms[last + 1 :]
