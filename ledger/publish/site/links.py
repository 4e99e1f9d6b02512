"""The names of the site's files. All are in one folder, so every link works from any host or from a disk."""

import re
from functools import lru_cache
from hashlib import sha256
from urllib.parse import quote

from projections.names import name_words

EXPORT = "campaign.export"
_LONGEST = 60


@lru_cache(1024)
def page_of(kind: str, id: str | int) -> str:
    """The name of a page's file, which is short and in plain ASCII whatever the id.

    An id that has to be changed gains two hyphens and a digest. No id has two hyphens together, so the names cannot
    clash.
    """
    name = str(id)
    if len(name) > _LONGEST or not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name):
        plain = "-".join(re.findall("[a-z0-9]+", " ".join(name_words(name))))
        name = f"{plain[:_LONGEST]}--{sha256(name.encode()).hexdigest()[:12]}"
    return f"{kind}-{name}.html"


@lru_cache(1024)
def roll_link(address: str) -> str:
    return f"{page_of('rolls', address.partition('/')[0])}#{quote(address)}"
