"""The rules of Four-Color Six-Siders, as a player needs them."""

from projections.rulebook import Line, Rulebook, fixed
from projections.words import counted

_ORDERS = {
    "foe-roll": "The lowest foe roll opens the bidding, and the others follow in rising order of their rolls.",
    "clockwise": "The lowest foe roll opens the bidding, and the others follow clockwise.",
}
_VOTES = {
    "most": "A headline is clever if more than half of the other players say so.",
    "any": "A headline is clever if any other player says so.",
    "all": "A headline is clever if all the other players say so.",
}
_LINES = (
    Line("power_tokens", lambda most: f"Each player starts with {counted(most, 'Power Token')}, and can hold no more."),
    fixed("In each round everyone rolls a die for a foe. The highest roll is the Danger Level."),
    Line("bid_order", _ORDERS),
    fixed("Each player tops the bid or passes. When all the others have passed, the bidder fights and rolls a feat."),
    Line("clever_votes", _VOTES),
    Line("clever_headline_bonus", "A clever headline lowers the Danger Level by {}."),
    Line("no_headline_penalty", "Fighting without a headline raises the Danger Level by {}."),
    fixed("The fighter rolls a die, and loses the bid if it is below the Danger Level."),
    fixed("Otherwise the fighter scores their foe roll times their feat roll, and each other player regains a token."),
    Line("winning_score", "The first player to score {} wins."),
)
RULEBOOK = Rulebook({"A round": _LINES})
