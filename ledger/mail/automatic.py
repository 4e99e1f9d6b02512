"""Telling what a program sent from what a person wrote."""

import re
from collections.abc import Mapping

from events.private import Envelope

# Every mail that this program sends has it.
OWN_HEADER = "X-Campaign-Ledger"
BOUNCE, AUTO_REPLY, BULK, OWN = "a bounce", "an automatic reply", "bulk mail", "a copy of the referee's own mail"
REACTION = "a reaction, such as a thumbs-up"

_DAEMON = re.compile(r"(?:mailer-daemon|postmaster)(?:@|$)", re.IGNORECASE)
_UNDELIVERED = re.compile(
    r"undeliverable:|undelivered mail|delivery status notification|mail delivery failed|returned mail:"
    r"|failure notice$|unzustellbar:|non remis ?:",
    re.IGNORECASE,
)
_AWAY = re.compile(
    r"(?:auto(?:matic)?[ -]?(?:reply|response)|auto|out of (?:the )?office(?: auto ?reply| reply)?"
    r"|automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|resposta automática"
    r"|risposta automatica|automatisch antwoord|autosvar|automatiskt svar) ?(?::|$)",
    re.IGNORECASE,
)
# The part that Gmail adds, and the one of RFC 9078.
_REACTION = re.compile(
    rb"^content-(?:type: *text/vnd\.google\.email-reaction|disposition: *reaction)", re.IGNORECASE | re.MULTILINE
)


def automatic_kind(headers: Mapping[str, str], envelope: Envelope, data: bytes) -> str:
    """What kind of automatic mail this is, or "" if a person wrote it. `headers` have their names in lower case."""
    kind, precedence = headers.get("content-type", "").lower(), headers.get("precedence", "").lower()
    failed = "delivery-status" in kind or "x-failed-recipients" in headers
    if failed or _DAEMON.match(envelope.sender) or _UNDELIVERED.match(envelope.subject):
        return BOUNCE
    if OWN_HEADER.lower() in headers:
        return OWN
    if _REACTION.search(data):
        return REACTION
    if (
        not headers.get("auto-submitted", "no").lower().startswith("no")
        or not headers.keys().isdisjoint(("x-autoreply", "x-autorespond"))
        or headers.get("return-path") == "<>"
        or kind.startswith("multipart/report")
        or precedence == "auto_reply"
        or _AWAY.match(envelope.subject)
    ):
        return AUTO_REPLY
    return BULK if precedence in ("bulk", "junk") else ""
