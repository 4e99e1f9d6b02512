"""A player's yes to the guess that a receipt offered."""

import re
from collections.abc import Sequence

from events.mystery_men.orders import MessageMarked
from ledger.games.mystery_men.intake.decisions import leftovers_outside
from ledger.games.mystery_men.intake.kept import Kept
from ledger.games.mystery_men.intake.receipts import mail_key, receipt_key
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.private_details import details_of
from ledger.mail.compose import local_id
from ledger.mail.letter import Letter
from ledger.transactions.workspace import Workspace
from projections.mystery_men.state import Team
from projections.names import name_words
from projections.state import State

_YES = frozenset({"yes", "yep", "yeah", "yup", "correct", "confirmed"})
# What may stand beside a yes, and leave it only a yes.
_BESIDE = frozenset({"please", "that", "thats", "is", "right", "exactly", "indeed", "ok", "okay", "thanks"})
# A question mark, or a picture, can turn a yes into something else.
_MORE_THAN_WORDS = re.compile(r"[^\w\s.,!'’\"-]")


def latest_word(team: Team) -> bytes:
    """The salt of the last message or amendment that was recorded for the team, and is not late."""
    counted = (each.submitted or each.amended for each in reversed(team.order_sets) if each.timing != "late")
    return next((each.salt for each in counted if each), b"")


def open_guess(kept: Kept, state: State, team: Team) -> MessageMarked | None:
    """The team's latest guess, if nobody has settled it, and no orders have been given since."""
    latest = latest_word(team)
    marks = reversed(kept.marks(state.issue).values())
    marked = next((each for each in marks if each.after == latest and each.team == team.id and each.proposal), None)
    if marked is None or any(each.confirmed and each.confirmed.message == marked.salt for each in team.order_sets):
        return None
    return marked


def guess_answered(workspace: Workspace, kept: Kept, state: State, team: Team, letter: Letter) -> MessageMarked | None:
    """The team's open guess, if this mail replies to the receipt that offered it."""
    if not letter.envelope.in_reply_to or not (marked := open_guess(kept, state, team)):
        return None
    key = mail_key(state, state.issue, receipt_key(marked.salt))
    sent = (f"<{local_id(key, address)}@" for address in details_of(workspace, team).emails)
    return marked if letter.envelope.in_reply_to.startswith(tuple(sent)) else None


def says_only_yes(read: Reading, offered: Sequence[str]) -> bool:
    """Whether a reply says yes and nothing else, but for greetings and the like. It may quote the `offered` guess."""
    quoted = [f"> {sentence}" for sentence in offered]
    leftovers = " ".join(leftovers_outside(read.message, read.leftovers, quoted))
    if read.text or any(each.text not in offered for each in read.problems) or _MORE_THAN_WORDS.search(leftovers):
        return False
    return set(name_words(leftovers)) <= _YES | _BESIDE and not _YES.isdisjoint(name_words(read.message))
