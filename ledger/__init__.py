"""Campaign Ledger. Its public surface is the names here, and the values that `Campaign` returns."""

from typing import TYPE_CHECKING

from events.errors import LedgerError

if TYPE_CHECKING:
    from ledger.campaign.facade import Campaign

__all__ = ["Campaign", "LedgerError"]


def __getattr__(name: str) -> object:
    # On demand, so that importing the pure rules, as a sampling worker does, loads no storage.
    if name != "Campaign":
        raise AttributeError(f"module 'ledger' has no attribute '{name}'")
    from ledger.campaign.facade import Campaign

    return Campaign
