"""Lines that govern those below them: "Mr. Spleen:", "Downtown:", "If the ferry sails:"."""

from collections.abc import Sequence

from msgspec import Struct

from ledger.games.mystery_men.orders.doubts import mistimed
from ledger.games.mystery_men.orders.headings import heading_of
from ledger.games.mystery_men.orders.kinds import ASSIGNING, ASSIGNMENTS, INERT, SEPARATORS, SUBJECTS, Kinds
from ledger.games.mystery_men.orders.sentences import Sentence
from ledger.games.mystery_men.orders.terms import Term, after, at, before, has, of_kind

_NAMING: Kinds = INERT | SEPARATORS | {"hero", "everyone", "others", "except"}
_LISTING: Kinds = INERT | SEPARATORS | ASSIGNING | ASSIGNMENTS | {"flag", "xp", "raise", "spend", "with", "together"}
# Its words are read again for each line below it.
_LONGEST_HEADING = 24


class LeadIn(Struct):
    """It lends `terms` to the sentences below, or casts a `doubt` on them.

    A blank line ends it, unless a blank line also came before its first item.
    """

    sentence: Sentence
    terms: Sequence[Term] = ()
    doubt: Term | None = None
    items: int = 0
    double_spaced: bool = False

    def reaches(self, sentence: Sentence) -> bool:
        if not self.items:
            self.double_spaced |= sentence.spaced
        return self.double_spaced or not sentence.spaced

    def lent_to(self, terms: Sequence[Term]) -> list[Term] | None:
        """The whole order that a sentence makes with this line, if it needs it."""
        if has(self.terms, *SUBJECTS):
            needed = _lacks_a_subject(terms)
        else:
            complete = has(terms, *ASSIGNMENTS, "raise") and not has(self.terms, "flag")
            needed = has(terms, *SUBJECTS) and not complete
        return [*self.terms, Term("colon"), *terms] if self.terms and needed else None


def _lacks_a_subject(terms: Sequence[Term]) -> bool:
    if after(terms, -1).kind in ("courtesy", "speaker") or all(term.kind in INERT | {"comma"} for term in terms):
        return False
    named = [index for index, term in enumerate(terms) if term.kind in SUBJECTS | {"rival"}]
    return all(before(terms, index).kind == "with" for index in named)


def list_heading(sentence: Sentence) -> LeadIn | None:
    """A line with heroes and no order, or an order and no heroes."""
    terms = sentence.terms
    if sentence.ending == "." or len(terms) > _LONGEST_HEADING or has(terms, "courtesy", "speaker", "repeat"):
        return None
    naming = has(terms, "hero", "everyone", "others") and all(term.kind in _NAMING for term in terms)
    listing = all(term.kind in _LISTING for term in terms) and not all(
        term.kind in INERT | SEPARATORS for term in terms
    )
    if naming or (listing and (sentence.ending == ":" or len([t for t in terms if t.kind != "the"]) == 1)):
        return LeadIn(sentence, terms)
    return None


def other_issue_heading(sentence: Sentence, meant: int) -> LeadIn | None:
    issue = heading_of(sentence.terms).issue if has(sentence.terms, "issue") else None
    if issue is None or issue == meant:
        return None
    return LeadIn(sentence, doubt=mistimed(issue, meant), double_spaced=True)


def doubtful_heading(sentence: Sentence) -> LeadIn | None:
    """A line that makes those below it conditions or reports. One about "you" or "our orders" only covers them."""
    terms = sentence.terms
    doubt = next((term for term in of_kind(terms, "doubt") if term.value in ("condition", "past", "future")), None)
    covers = has(terms, "speaker", "courtesy") or any(term.value == "orders" for term in terms)
    leads = sentence.ending == ":" or (not sentence.ending and doubt is at(terms, 0))
    return LeadIn(sentence, doubt=doubt) if doubt and leads and not covers else None
