"""An issue's rolls, each with its verdict and all that is needed to work it out again."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from events.base import Rolling
from events.commits import ROLL, Commit
from events.dice import Rolled
from events.errors import Damage
from events.records import from_ticks, readable
from ledger.audit.openssl import ShellCheck, shell_checks
from ledger.audit.proof import Verdict, _failure, _standing
from ledger.audit.provenance import Provenance, SeedBook, original_of, provenance
from ledger.dice.keyed import stir_of
from ledger.dice.sources import seed_of
from ledger.publish.site.issues import Issue
from ledger.rules.decide import stirring_texts
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from projections.glossary import Glossary
from projections.state import State
from projections.summaries import modifier_reason, purpose_of, summary

_SCENES = {"focus": "Focus checks", "event": "Random events", "table": "At the table", "fight": "Staged fights"}
_AFTERTHOUGHT = (
    ". But it was not rolled when this issue was first played: it comes of a later edit to history,"
    " made when its faces could be foreseen"
)


class Seed(NamedTuple):
    """`seed` is None until it is revealed."""

    number: int
    commitment: str
    published: datetime | None
    seed: str | None
    shell: ShellCheck | None


class Stir(NamedTuple):
    """`texts` are the orders that it was made from, if the site has them. They are those played `on` a timeline."""

    stir: str
    texts: list[str] | None
    on: str
    shell: ShellCheck | None


class Throw(NamedTuple):
    """`seed` is None for dice that come from none. `stir` is None for a roll of the turn, which has the turn's."""

    roll: Rolled
    by: str
    purpose: str
    occasion: str
    modifiers: list[tuple[int, str]]
    verdict: Verdict
    why: str
    seed: Seed | None
    stir: str | None
    shell: Sequence[ShellCheck]


class Evidence(NamedTuple):
    """What the rolls of one commit share. `texts` are the orders that stirred a turn, if it was played on canon."""

    commit: Commit
    decision: Rolling
    original: Timeline | None
    provenance: Provenance
    seed: bytes | None
    texts: list[str] | None
    is_stirred_wrongly: bool
    first_rolls: set[tuple[str, tuple[int, ...]]] | None

    def verdict(self, roll: Rolled, now: State) -> tuple[Verdict, str]:
        """As `audit` gives it, which would read the whole commit again for each roll."""
        original = self.original if self.is_stirred_wrongly else None
        failure = _failure(roll, self.commit, self.decision, self.seed, original)
        verdict, why = failure or _standing(roll, self.decision, self.seed, self.provenance.flaw, now)
        is_new = self.first_rolls is not None and (roll.address, roll.sides) not in self.first_rolls
        return verdict, why + _AFTERTHOUGHT * (verdict == "proved" and is_new)


class Dice:
    """`scenes` has the rolls under their headings."""

    def __init__(self, store: Store, listing: Listing, canon: Timeline, book: SeedBook, now: State, issue: Issue) -> None:
        self._store, self._listing, self._canon, self._book, self._now = store, listing, canon, book, now
        self._issue, self._name = issue, issue.glossary()
        self._origins: dict[tuple[str | None, bytes, bool], Provenance] = {}
        self.seeds: dict[bytes, Seed] = {}
        self.turn: Stir | None = None
        self.scenes: dict[str, list[Throw]] = {}
        self.throws = [throw for commit in issue.commits for throw in self._throws(commit)]
        for throw in self.throws:
            self.scenes.setdefault(_scene(throw.roll.address, self._name), []).append(throw)

    def _throws(self, commit: Commit) -> Iterator[Throw]:
        if any(record.kind == ROLL for record in commit.outcomes):
            evidence = self._evidence(commit)
            for _, event in readable(commit.outcomes):
                self._name.learn(event)
                if isinstance(event, Rolled):
                    yield self._throw(event, evidence)

    def _evidence(self, commit: Commit) -> Evidence:
        if not isinstance(decision := commit.decision(), Rolling):
            raise commit.record.damaged(Damage("expected a roll to follow a decision that has dice"))
        original, is_turn = original_of(self._store, self._listing, self._canon, commit), commit is self._issue.resolution
        texts = sorted(stirring_texts(original.state(original.end - 1))) if original and is_turn else None
        return Evidence(
            commit,
            decision,
            original,
            self._provenance(original, decision, is_turn),
            seed_of(decision, self._book.find),
            texts,
            texts is not None and stir_of(texts) != decision.draw.stir,
            _first_rolls(commit, original),
        )

    def _throw(self, roll: Rolled, evidence: Evidence) -> Throw:
        draw, seed, is_turn = evidence.decision.draw, evidence.seed, evidence.commit is self._issue.resolution
        is_derived = roll.source == "derived"
        shell = list(shell_checks(roll, draw.commitment, seed, draw.stir)) if seed and is_derived else []
        if is_derived and is_turn and not self.turn:
            played_on = evidence.original.name if evidence.original else ""
            self.turn = Stir(draw.stir, evidence.texts, played_on, shell[1] if shell else None)
        return Throw(
            roll,
            self._name(roll.by),
            purpose_of(roll),
            "" if is_turn else summary(evidence.decision, self._name),
            [(amount, modifier_reason(code)) for code, amount in roll.modifiers],
            *evidence.verdict(roll, self._now),
            self._seed(evidence, shell) if is_derived else None,
            None if is_turn else draw.stir,
            # The first line is the seed's, and the second the stir's, which the rolls of a turn share.
            shell[2:] if is_turn else shell[1:],
        )

    def _seed(self, evidence: Evidence, shell: Sequence[ShellCheck]) -> Seed:
        commitment, published = evidence.decision.draw.commitment, evidence.provenance.published
        if commitment not in self.seeds:
            self.seeds[commitment] = Seed(
                len(self.seeds) + 1,
                commitment.hex(),
                from_ticks(published.header().happened) if published else None,
                evidence.seed.hex() if evidence.seed else None,
                shell[0] if shell else None,
            )
        return self.seeds[commitment]

    def _provenance(self, original: Timeline | None, decision: Rolling, is_turn: bool) -> Provenance:
        key = (original.name if original else None, decision.draw.commitment, is_turn)
        if key not in self._origins:
            self._origins[key] = provenance(self._listing, original, decision)
        return self._origins[key]


def _first_rolls(commit: Commit, original: Timeline | None) -> set[tuple[str, tuple[int, ...]]] | None:
    """What a replayed decision rolled when it was first played."""
    if not (original and commit.stamp.origin):
        return None
    return {(roll.address, roll.sides) for roll in original.commit_at(original.end).rolls()}


def _scene(address: str, name: Glossary) -> str:
    _, kind, where, *_ = [*address.split("/"), "", ""]
    if kind in ("patrol", "mission", "project"):
        return f"{kind.title()}: {name.place(kind, where)}"
    return _SCENES.get(kind) or kind.replace("-", " ").capitalize()
