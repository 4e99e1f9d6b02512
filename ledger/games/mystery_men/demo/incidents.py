"""What the demo's referee does besides taking orders. Each incident returns a line that describes it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ledger import Campaign

Incident = Callable[[Campaign, Path], str]
DISPUTED_ROLL = "3/focus/umbrella-man"
SUGGESTIONS = ("standings --at issue:4", f"audit {DISPUTED_ROLL} --impact", "diff canon no-dodging")


def _mend_a_typo(campaign: Campaign, _inputs: Path) -> str:
    campaign.orders.amend("Goodguy Gang", "Silver Knight patrols the Airport", reason="Knite is a typo")
    return 'The Goodguy Gang writes "Silver Knite", and the referee amends it.'


def _hear_a_dispute(campaign: Campaign, _inputs: Path) -> str:
    dispute = campaign.dispute.open(DISPUTED_ROLL, by="Strike Force Seven", reason="A 1? Really?")
    verdict = campaign.audit(DISPUTED_ROLL).verdict
    settled = campaign.dispute.settle(dispute.number, upheld=verdict != "proved", reason=f"The roll is {verdict}")
    return f"The roll {DISPUTED_ROLL} is disputed. It is {verdict}, so the dispute is {settled.status}."


def _find_a_lost_letter(campaign: Campaign, inputs: Path) -> str:
    campaign.what_if("lost-letter", orders=[inputs / "lost-letter.txt"])
    campaign.retcon("lost-letter", reason="The Garden Club's orders for issue 4 were in the referee's spam folder")
    return "The Garden Club's lost orders for issue 4 turn up, and a retcon plays them."


def _hear_a_boast(campaign: Campaign, _inputs: Path) -> str:
    campaign.story("We have never lost a fight that anyone saw.", by="Harbour Lights")
    return "Harbour Lights sends in a boast."


def _wonder(campaign: Campaign, _inputs: Path) -> str:
    campaign.what_if("no-dodging", from_="issue:6", rules=["foes_save=false"])
    return "What If foes could not dodge from issue 7 on? That is the side timeline no-dodging."


AFTER_ORDERS: dict[int, Sequence[Incident]] = {2: [_mend_a_typo], 6: [_hear_a_boast]}
AFTER_RESOLUTION: dict[int, Sequence[Incident]] = {3: [_hear_a_dispute], 5: [_find_a_lost_letter], 8: [_wonder]}
