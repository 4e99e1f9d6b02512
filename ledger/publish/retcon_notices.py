"""How a bulletin tells of a change to history."""

from collections.abc import Sequence

from ledger.audit.retcons import RetconReport
from ledger.publish.document import Block, Bullets, section


def retcon_notices(retcons: Sequence[RetconReport]) -> list[Block]:
    return [
        block
        for retcon in retcons
        for block in section(
            "Retcon! History has changed",
            [f"The reason: {retcon.reason}", Bullets([*retcon.changes, *retcon.effects]), retcon.whereabouts],
        )
    ]
