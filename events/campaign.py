"""The events of every campaign, whatever its games."""

from typing import Annotated, Any

from msgspec import Meta

from events.base import Bookkeeping, Decision, Outcome, Rolling, Value
from events.house_rules import HouseRules
from events.limits import Digest, Instant, Name, Positive, Text
from events.random_tables import RandomTable

FORMAT = 1
# A round comes every three seconds, so the last of these is still within the years that `datetime` can hold.
Round = Annotated[int, Meta(ge=1, le=80_000_000_000)]


class Commitment(Value, frozen=True):
    """The SHA-256 of a seed, and the nonce from which the key file makes that seed again."""

    digest: Digest
    nonce: bytes


class CampaignStarted(Bookkeeping, frozen=True):
    kind = "campaign-started"
    format: int
    id: bytes
    title: Name
    zone: str
    rules: HouseRules
    public_key: Digest
    commitment: Commitment
    due: Instant
    chosen_secret: bool = False
    tables: tuple[RandomTable, ...] = ()


class KeyChanged(Bookkeeping, frozen=True):
    """The referee's key is replaced.

    `endorsement` is the old key's signature. If the old key was lost there is no endorsement, and `lost` lists the
    seeds that were lost with it.
    """

    kind = "key-changed"
    public_key: Digest
    endorsement: bytes | None = None
    lost: tuple[Digest, ...] = ()
    reason: Text = ""


class SeedCommitted(Decision, frozen=True):
    """New play in this issue draws on this seed from now on."""

    kind = "seed-committed"
    commitment: Commitment


class IssueLocked(Decision, frozen=True):
    """Fixes the turn in public, and names the round of the beacon that will stir it. That round is not yet out.

    `forced` says that the issue was not ready.
    """

    kind = "issue-locked"
    commitment: Digest
    round: Round
    forced: bool = False


class Beacon(Value, frozen=True):
    """One round of drand's quicknet, as the League of Entropy signed it."""

    round: Round
    signature: Annotated[bytes, Meta(min_length=48, max_length=48)]


class IssueResolved(Rolling, frozen=True):
    """The referee resolves the issue. This publishes `seeds`: the issue's own first, then any that were superseded."""

    kind = "issue-resolved"
    seeds: tuple[Digest, ...]
    next_commitment: Commitment
    next_due: Instant
    forced: bool = False
    beacon: Beacon | None = None


class IssueOpened(Outcome, frozen=True):
    kind = "issue-opened"
    issue: Positive
    commitment: Commitment
    due: Instant


class IssueScheduled(Outcome, frozen=True):
    kind = "issue-scheduled"
    title: str
    due: Instant


class RuleSet(Decision, frozen=True):
    """The referee changes one house rule. `key` is dotted, as in `districts.downtown.fame`."""

    kind = "rule-set"
    key: Name
    value: Any
    reason: Text


class RulesChanged(Outcome, frozen=True):
    kind = "rules-changed"
    rules: HouseRules


class StoryTold(Decision, frozen=True):
    kind = "story"
    text: Text
    for_issue: int
    by: str | None = None
