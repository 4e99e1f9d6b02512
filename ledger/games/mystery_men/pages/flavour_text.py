"""The bulletin's flavour text. It is chosen by what it describes, not by a roll, so a reprint reads the same."""

from collections.abc import Sequence
from zlib import crc32

from events.mystery_men.values import Currency

CRIMES = (
    ("a purse-snatching", "a bicycle theft", "a parking-meter heist", "a shoplifting spree", "a dognapping",
     "a hubcap racket", "a rigged shell game"),
    ("a bank job", "a protection racket", "a hijacked armoured car", "a jewel robbery", "a counterfeiting ring",
     "a warehouse break-in", "a raid on the payroll"),
    ("a full-scale riot", "a midnight arms deal", "a siege of the old precinct house", "a doomsday auction",
     "a gang war", "a summoning gone wrong", "a stolen tank"),
)  # fmt: skip
TROUBLES = (
    "has jury duty",
    "is stuck at a cousin's wedding",
    "waits in all fortnight for the plumber",
    "is made to work double shifts",
    "has lost the costume at the laundrette",
    "must nurse a sick parakeet",
    "is being audited",
    "has promised to help a friend move house",
    "is cramming for an exam",
    "has in-laws to stay",
)
FATES: dict[tuple[Currency, int], tuple[str, ...]] = {
    ("fame", 1): ("a lucky photograph makes the front page", "a talk show comes calling"),
    ("fame", -1): ("the papers credit somebody else", "an editorial calls them a menace"),
    ("fortune", 1): ("a grateful widow remembers them", "the lunchbox royalties come in"),
    ("fortune", -1): ("the city sends a bill for a wall", "the van fails its inspection"),
    ("luck", 1): ("a comet passes over headquarters", "a stray cat adopts them"),
    ("luck", -1): ("someone breaks the hall mirror", "a fortune-teller refuses their money"),
}


def pick(options: Sequence[str], occasion: str, offset: int = 0) -> str:
    """Picks an option, always the same for the same occasion. Different offsets give different options."""
    return options[(crc32(occasion.encode()) + offset) % len(options)]
