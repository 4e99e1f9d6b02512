"""Times, as the campaign's players read them."""

from datetime import datetime
from zoneinfo import ZoneInfo

from events.errors import Damage


def zone_of(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError) as error:
        raise Damage(f'the campaign\'s time zone, "{name:.80}", is unknown here', "upgrade tzdata") from error


def in_words(moment: datetime, zone: str | None = None) -> str:
    local = moment.astimezone(zone_of(zone)) if zone else moment
    return f"{local:%A} {local.day} {local:%B %Y, %H:%M %Z}"
