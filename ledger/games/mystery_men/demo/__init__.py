"""A season of Mystery Men, for `campaign demo`."""

from ledger.demo.games import Demo
from ledger.games.mystery_men.demo.incidents import SUGGESTIONS
from ledger.games.mystery_men.demo.season import play_demo

DEMO = Demo(play_demo, SUGGESTIONS, endings=("standings", "awards"))
