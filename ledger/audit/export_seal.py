"""Checking an export's own seal, once its history has been verified."""

from ledger.audit.chain import failure
from ledger.audit.verify import Verifier
from ledger.seals import read_seal
from ledger.store.export import require_intact


def check_export_seal(verifier: Verifier) -> None:
    if export := verifier.store.export:
        require_intact(verifier.store)
        seal, canon = read_seal(export.seal), verifier.timelines[verifier.listing.canon]
        claimed = (seal.claim.campaign, seal.claim.timeline, seal.claim.position, seal.claim.hash)
        if claimed != (canon.first_state().id, canon.name, canon.end, canon.head().hash):
            raise failure(canon.end, "the export's seal to name this, its last event", "another")
        if not seal.is_by(verifier.final_keys[canon.name]):
            raise failure(canon.end, "the export's seal to be signed with the referee's key", "a false signature")
