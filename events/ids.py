"""Ids: what events and roll addresses call a team, hero, district or mission."""

import re
import unicodedata

REFEREE = "referee"


def make_id(name: str) -> str:
    """Lower case, with each run of anything but letters and digits as one inner hyphen."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower()))
