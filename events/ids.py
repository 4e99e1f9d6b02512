"""Ids: what events and roll addresses call a team, hero, district or mission."""

import re
import unicodedata

REFEREE = "referee"


def make_id(name: str) -> str:
    """Turns a name into an id: its runs of letters and digits, in lower case, joined by hyphens."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower()))
