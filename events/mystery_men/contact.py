"""Where the players write to, and where they find the site."""

from events.base import Decision
from events.limits import Note


class ContactPublished(Decision, frozen=True):
    """The referee's mail address and the site's own address, from now on. One that is empty is not published."""

    kind = "contact-published"
    address: Note = ""
    site: Note = ""
