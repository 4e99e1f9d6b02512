"""An issue's rolls, each with its verdict and all that is needed to work it out again."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache, partial
from typing import NamedTuple

from events.campaign import Beacon, IssueOpened
from events.commits import Commit
from events.dice import Rolled
from events.games import game_at
from events.records import from_ticks, readable
from ledger.audit.locks import beacon_of
from ledger.audit.openssl import ShellCheck, face_checks, shell_checks
from ledger.audit.verdicts import Evidence, Examiner, Verdict
from ledger.dice.keyed import dice_key
from ledger.publish.site.issues import Issue
from projections.beacon import address_of
from projections.games import hooks_of
from projections.glossary import Glossary
from projections.summaries import purpose_of, summary

_CORE_SCENES = {"table": "At the table", "draw": "Random tables"}


class Seed(NamedTuple):
    """A seed that some of the issue's rolls come from. `seed` is None until it is revealed.

    One that `is_first` was committed as the issue opened, and any other in the middle of it.
    """

    number: int
    commitment: str
    published: datetime | None
    is_first: bool
    seed: str | None
    shell: ShellCheck | None


class Stir(NamedTuple):
    """The stir of a turn.

    `texts` are the orders that it was made from, if they were canon. `on` names the timeline that they were played on.
    """

    stir: str
    texts: list[str] | None
    on: str
    shell: ShellCheck | None
    # For a locked turn, its round, and where a public relay shows that.
    beacon: Beacon | None
    relay: str


class Throw(NamedTuple):
    """One roll, as the site shows it.

    `seed` is None for dice that come from no seed. `stir` is None for a roll of the turn, which uses the turn's stir.
    """

    roll: Rolled
    by: str
    purpose: str
    occasion: str
    counts_successes: bool
    verdict: Verdict
    why: str
    is_afterthought: bool
    seed: Seed | None
    stir: str | None
    shell: Sequence[ShellCheck]


class Dice:
    """All the rolls of one issue. `scenes` has the rolls under their headings."""

    def __init__(self, issue: Issue, examiner: Examiner) -> None:
        self._issue, self._examiner, self._name = issue, examiner, issue.glossary()
        self.seeds: dict[bytes, Seed] = {}
        self.turn: Stir | None = None
        self.scenes: dict[str, list[Throw]] = {}
        self.throws = [throw for commit in issue.commits for throw in self._throws(commit)]
        heading = cache(partial(_scene, name=self._name))
        for throw in self.throws:
            self.scenes.setdefault(heading("/".join(throw.roll.address.split("/")[:3])), []).append(throw)

    def _throws(self, commit: Commit) -> Iterator[Throw]:
        if first := next((record for record in commit.outcomes if record.body_type() is Rolled), None):
            evidence = self._examiner.evidence(commit, first)
            for _, event in readable([commit.record, *commit.outcomes]):
                if isinstance(event, Rolled):
                    yield self._throw(event, evidence)
                else:
                    self._name.learn(event)

    def _throw(self, roll: Rolled, evidence: Evidence) -> Throw:
        draw, seed, is_turn = evidence.decision.draw, evidence.seed, evidence.commit is self._issue.resolution
        is_derived, game = roll.source == "derived", game_at(roll.address)
        shell: list[ShellCheck] = []
        own: list[ShellCheck] = []
        if seed and is_derived and is_turn and self.turn:
            # The seed's line and the stir's were made with the turn's first roll.
            own = list(face_checks(roll, dice_key(seed, draw.stir)))
        elif seed and is_derived:
            shell = list(shell_checks(roll, draw.commitment, seed, draw.stir))
            own = shell[2:] if is_turn else shell[1:]
        if is_derived and is_turn and not self.turn:
            played_on = evidence.original.name if evidence.original else ""
            beacon = beacon_of(evidence.decision)
            relay = address_of(beacon.round) if beacon else ""
            self.turn = Stir(draw.stir, evidence.texts, played_on, shell[1] if shell else None, beacon, relay)
        return Throw(
            roll,
            self._name(roll.by),
            purpose_of(roll),
            "" if is_turn else summary(evidence.decision, self._name),
            game is not None and roll.purpose in hooks_of(game).counted,
            *self._examiner.verdict(roll, evidence),
            evidence.is_afterthought(roll),
            self._seed(evidence, shell) if is_derived else None,
            None if is_turn else draw.stir,
            own,
        )

    def _seed(self, evidence: Evidence, shell: Sequence[ShellCheck]) -> Seed:
        commitment, published = evidence.decision.draw.commitment, evidence.provenance.published
        if commitment not in self.seeds:
            self.seeds[commitment] = Seed(
                len(self.seeds) + 1,
                commitment.hex(),
                from_ticks(published.header().happened) if published else None,
                published is not None and published.body_type() is IssueOpened,
                evidence.seed.hex() if evidence.seed else None,
                shell[0] if shell else None,
            )
        return self.seeds[commitment]


def _scene(address: str, name: Glossary) -> str:
    _, sort, where, *_ = [*address.split("/"), "", ""]
    if (game := game_at(address)) is None:
        return _CORE_SCENES[sort]
    hooks = hooks_of(game)
    return hooks.scene(sort, where, name) if hooks.scene else hooks.title
