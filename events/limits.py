"""The stated limits, and the field types that hold stored events to them."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

DICE_IN_A_ROLL = 1_000
SIDES = 1_000_000
MESSAGE_BYTES = 25_000_000
ORDERS_BYTES = 64_000
FILE_BYTES = 1_000_000
DECISION_BYTES = 4_000_000
ITEMS_IN_A_LIST = 100_000
NAME_LENGTH = 200
TEXT_LENGTH = 20_000
RATING = 100
FOES_IN_A_MISSION = 100
MISSIONS_IN_AN_ISSUE = 100
TEAMS = 500
PEOPLE_IN_A_GAME = 500
RANDOM_TABLES = 50
ENTRIES_IN_A_TABLE = 1_000
NOTE_LENGTH = 500
HEROES_IN_A_TEAM = 50
TIMELINE_NAME_LENGTH = 40
AMOUNT = 1_000_000

Name = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=TEXT_LENGTH)]
Note = Annotated[str, Meta(max_length=NOTE_LENGTH)]
Score = Annotated[int, Meta(ge=0, le=RATING)]
Power = Annotated[int, Meta(ge=1, le=RATING)]
Amount = Annotated[int, Meta(ge=0, le=AMOUNT)]
Positive = Annotated[int, Meta(ge=1, le=AMOUNT)]
Change = Annotated[int, Meta(ge=-AMOUNT, le=AMOUNT)]
Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]
Instant = Annotated[datetime, Meta(tz=True)]
