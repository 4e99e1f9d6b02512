"""The best guess at a whole message. It is played only once a person accepts it, so it need only be usually right."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from ledger.games.mystery_men.orders.draft import Draft, duties_in
from ledger.games.mystery_men.orders.headings import doubtful_heading
from ledger.games.mystery_men.orders.kinds import ASSIGNING, NAMED, SUBSTANCE, TARGETS
from ledger.games.mystery_men.orders.pairing import Deed, deeds
from ledger.games.mystery_men.orders.reading import Guess, Reading, Span
from ledger.games.mystery_men.orders.sentences import Sentence
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.spotting import spotted
from ledger.games.mystery_men.orders.terms import Term, has, means, of_kind, says

_CANCEL = re.compile(
    r"\b(?:cancel|scratch|scrap|belay|disregard|(?:ignore|forget|strike) (?:that|this|it)|never ?mind|kidding|joking"
    r"|take \w+ (?:all )?back|changed \w+ mind|better not|actually,? no|no,? wait|thoughts?,? no(?=\W*$)|draft)\b"
)
_SWAP = re.compile(r"\b(?:swap|reverse|switch) th(?:em|at|ose|ese)\b|\b(?:other|wrong) way a?round|\bswap \w+ and\b")
# These only look like a condition or a question.
_POLITE = re.compile(
    r"\bif (?:poss|(?:that|it)(?:.s| is) (?:ok|all|not too)|(?:s?he|they|we) (?:can af|ha\w+ (?:the|enough)))"
    r"|\b(?:could|can|would|will) (?:you|we|i)\b|\btoo\?"
)
_MOST_TERMS = 1_000


def best_guess(read: Reading, found: Sequence[Sentence], setting: Setting) -> Guess | None:
    """There is none where a condition shares a sentence with a name, or where nothing like an order is said."""
    strict, guesser, lead_in = Guess(read.orders, read.start_over, read.saving), _Guesser(setting), None
    is_too_long = sum(len(sentence.terms) for sentence in found) > _MOST_TERMS
    if is_too_long or not (read.problems or any(_matters(each, read.leftovers, setting) for each in found)):
        return None if read.problems or strict == Guess() else strict
    for sentence in found:
        terms, said = spotted(sentence.terms, setting), sentence.text.lower()
        doubts = [] if _POLITE.search(said) or has(terms, "correction") else of_kind(terms, "doubt")
        if means(doubts, "condition") and not says(doubts, "when", "until") and has(terms, *NAMED, *TARGETS):
            return None
        if not sentence.closing:
            guesser.take_back(said, terms)
        lead_in = doubtful_heading(sentence) if sentence.ending == ":" else None if sentence.spaced else lead_in
        is_talk = lead_in or (means(doubts, "question", "future") and not has(terms, "except"))
        for deed in deeds(of_kind(terms, "hero")[:1] if is_talk else terms):
            guesser.take(deed, is_terse=len(of_kind(terms, "unknown", "speaker", "courtesy")) <= 1)
    guess = guesser.finished()
    return guess if guess != Guess() or guesser.called_off else None


def _matters(sentence: Sentence, leftovers: Sequence[Span], setting: Setting) -> bool:
    """Where the leftovers say nothing of the game, the strict reading is the best guess."""
    left = [term for term in sentence.terms if any(start <= term.start < end for start, end in leftovers)]
    changes = _CANCEL.search(sentence.text.lower()) or _SWAP.search(sentence.text.lower())
    return bool(left and (changes or has(spotted(left, setting), *NAMED, *SUBSTANCE, "engage", "they", "instead-of")))


class _Guesser:
    """Finds each deed its heroes, who may stand in a line above or below it."""

    def __init__(self, setting: Setting) -> None:
        self._draft = Draft(setting)
        self._nicknames: dict[str, str] = {}
        # A deed that waits for its heroes, as "Downtown:" does, and those that wait for the end of the message.
        self._heading: Deed | None = None
        self._for_the_rest: list[Deed] = []
        self._start_over = self._heading_is_used = self.called_off = False

    def take_back(self, said: str, terms: Sequence[Term]) -> None:
        """Acts on a sentence that starts over, swaps or cancels."""
        assigned, named = self._draft.assigned, [term.value for term in of_kind(terms, "hero")]
        pair = [assigned[hero] for hero in named or list(assigned)[-2:] if hero in assigned]
        if has(terms, "restart") and not means(terms, "negation"):
            self._draft, self._start_over = Draft(self._draft.setting), True
        elif _SWAP.search(said) and len(pair) == 2:
            assigned |= {one.hero: replace(other, hero=one.hero) for one, other in (pair, pair[::-1])}
        elif _CANCEL.search(said) and not (named and has(terms, *SUBSTANCE)):
            self.called_off |= bool(assigned)
            for hero in named or (list(assigned) if re.search(r"\b(all|lot|draft)\b", said) else self._draft.recent):
                assigned.pop(hero, None)

    def take(self, deed: Deed, is_terse: bool) -> None:
        draft, terms = self._draft, deed.terms
        heroes, duties = draft.heroes(deed.who), duties_in(terms)
        is_open = bool(draft.recent) and draft.assigned.keys().isdisjoint(draft.recent)
        is_a_guess, acts = all(term.candidates for term in duties), has(terms, *ASSIGNING, "send", "correction")
        is_general = has(duties[:1], "repeat") or (has(terms, "flag") and has(terms, "patrol") and not duties)
        if has(deed.who, "others") or (is_general and not is_open and not has(deed.who, "hero", "he", "they", "who")):
            self._for_the_rest += [deed] if is_terse or deed.who or not is_a_guess else []
            return
        is_meant = not (has(terms, "speaker") and has(duties, "rest")) and (acts or is_terse or len(terms) < 6)
        # "We take the Piper" may go on to say who does.
        if not deed.who or (has(deed.who, "we", "team") and duties):
            if duties and not has(terms, "correction") and (deed.who or not (is_open and is_meant)):
                self._end_heading()
                self._heading, self._heading_is_used = deed, is_a_guess or not (is_terse or deed.who)
                return
            heroes = heroes or draft.recent
            deed = deed if is_terse or acts else replace(deed, terms=[t for t in terms if not t.candidates])
        elif duties:
            self._end_heading(unless=duties[0])
        elif self._heading and not has(terms, "rating", "keep", "too", "with") and (is_terse or acts or heroes[1:]):
            self._heading_is_used |= not (self._heading.who and has(terms, "unknown", "foe"))
            deed, is_terse = replace(deed, terms=self._heading.terms + terms), False
        draft.apply(deed, heroes, is_firm=has(terms, "correction") or ((acts or is_terse) and not is_a_guess))
        guessed = (term for term in of_kind(deed.who + deed.company, "hero") if term.candidates)
        self._nicknames |= {term.text: term.value for term in guessed if has(deed.terms, *SUBSTANCE)}

    def _end_heading(self, unless: Term | None = None) -> None:
        """What "we" do is left to the rest of the team, unless it turns out to be some named heroes' duty."""
        heading, self._heading = self._heading, None
        if (
            heading
            and heading.who
            and not self._heading_is_used
            and not (unless and means(heading.terms, unless.value))
        ):
            self._for_the_rest.append(heading)

    def finished(self) -> Guess:
        draft = self._draft
        heading = self._heading
        if heading and not self._heading_is_used and not heading.who and not has(heading.terms, "unknown", "courtesy"):
            draft.apply(heading, (draft.recent or draft.unassigned()) if has(heading.terms, *TARGETS) else [])
        self._end_heading()
        for deed in self._for_the_rest:
            is_a_detail = not duties_in(deed.terms) and not has(deed.who, "others")
            draft.apply(deed, list(draft.assigned) if is_a_detail else draft.unassigned())
        orders = (*draft.raised.values(), *draft.assigned.values())
        return Guess(orders, self._start_over, tuple(draft.saving), tuple(self._nicknames.items()))
