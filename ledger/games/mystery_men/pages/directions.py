"""Telling the players how to give orders, and where."""

from ledger.publish.document import Block, Bullets, section
from projections.state import State

# Nobody is called HERO, so these cannot be played if a reply sends them back.
_PATTERNS = (
    "HERO patrols DISTRICT.",
    "HERO takes the mission MISSION.",
    "HERO works on the project PROJECT, or on the team's Fame, Fortune or Luck.",
    "HERO rests.",
    "HERO raises Power, Speed, Wits or Focus. This spends XP, and goes with any of the others.",
)


def link_to_the_form(state: State) -> list[Block]:
    site = state.mystery_men.site_address
    return [f"The order form writes them for you: {site}orders.html"] if site else []


def how_to_write_orders(state: State) -> list[Block]:
    season, districts = state.mystery_men, state.rules.mystery_men.districts.values()
    where = f"Mail them to {season.contact_address}" if season.contact_address else "Mail them to the referee"
    return section(
        "How to write orders",
        [
            f"{where}, at the top of your message. Give each hero one thing to do, in plain English:",
            Bullets(_PATTERNS),
            f"The districts: {'; '.join(each.name for each in districts)}." if districts else "",
            "A receipt says your orders back, and you can change them until the deadline.",
            f"How to play: {season.site_address}play.html" if season.site_address else "",
        ],
    )
