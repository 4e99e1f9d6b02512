"""`campaign.contact`: the addresses that the referee publishes."""

import re
from urllib.parse import quote

from msgspec import Struct

from events import limits
from events.errors import LedgerError
from events.mystery_men.contact import ContactPublished
from ledger.files.forms import as_text
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.state import State

_MAIL = re.compile(r"[\w.+'%=-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}", re.ASCII)
_SITE = re.compile(r"(?:(https?)://)?((?:[\w-]+\.)+[\w-]+(?::\d{1,5})?)(/[^?#]*)?(?:#.*)?", re.IGNORECASE)


class Contact(Struct, frozen=True):
    """Where orders go, and the folder of the site. Either is empty if it is not published."""

    address: str
    site: str


class Contacts(CommandGroup):
    def contact(self, *, address: str | None = None, site: str | None = None, timeline: str | None = None) -> Contact:
        """Publishes the addresses that are given, and returns both. An empty one is withdrawn.

        With neither, or with no change, it records nothing.
        """
        if address is None and site is None:
            return _contact_of(self._workspace.view(None, timeline).state)
        mail = address and as_text(address) and _as_mail(address)
        folder = site and as_text(site) and _as_site(site)

        def publish(transaction: Transaction) -> Contact:
            was = _contact_of(transaction.state)
            now = Contact(was.address if mail is None else mail, was.site if folder is None else folder)
            if now != was:
                transaction.make(ContactPublished(now.address, now.site, issue=transaction.issue))
            return now

        return self._workspace.record(timeline, publish)


def _contact_of(state: State) -> Contact:
    return Contact(state.mystery_men.contact_address, state.mystery_men.site_address)


def _as_mail(written: str) -> str:
    if not _MAIL.fullmatch(address := as_text(written)):
        raise LedgerError(f'"{address:.80}" is not a mail address', "give the address alone, as in referee@example.org")
    return address


def _as_site(written: str) -> str:
    """The address of the site's folder, ending in a slash. That of any of its pages will do."""
    if not (found := _SITE.fullmatch(as_text(written))):
        raise LedgerError(f'"{written:.80}" is not the address of a site', "give one such as https://example.org/city/")
    path = quote(re.sub(r"[^/]*\.html$", "", found[3] or ""), safe="/%~").rstrip("/")
    if len(site := f"{found[1] or 'https'}://{found[2]}".lower() + f"{path}/") > limits.NOTE_LENGTH:
        raise LedgerError(f"the site's address is past the limit of {limits.NOTE_LENGTH} characters", "shorten it")
    return site


COMMANDS = Contacts
