"""The rules in force, game by game, in sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from events.ids import make_id
from ledger.files.rules_file import default_rules
from ledger.publish.games import pages_of
from ledger.rules.house_rules import rules_shape, settings, settings_of
from projections.games import hooks_of
from projections.glossary import Glossary
from projections.rulebook import Line, rule_in_words, rulebook_of
from projections.state import State


class Said(NamedTuple):
    """One rule. `usual` says what the default is, and is empty unless the rule differs from that."""

    words: str
    usual: str = ""


class Topic(NamedTuple):
    heading: str
    anchor: str
    rules: list[Said]


def rule_books(state: State) -> Iterator[tuple[str, list[Topic]]]:
    """The title and the rules of each game that is played. An open table is left for the game to show."""
    for game in (game for game in state.games_in_play() if pages_of(game).is_played(state)):
        if topics := list(_topics(game, state)):
            yield hooks_of(game).title, topics


def _topics(game: str, state: State) -> Iterator[Topic]:
    book, own, name = rulebook_of(game), state.rules.of(rules_shape(game)), Glossary(state)
    usual, in_force = settings(default_rules()), settings_of(own)

    def said(line: Line) -> Said:
        if not line.key:
            return Said(str(line.words))
        now, default = (rule_in_words(line.key, each[line.key], name) for each in (in_force, usual))
        return Said(now, "" if default == now else default)

    unsaid = [Line(key, "") for key in in_force if not book.line(key) and key.partition(".")[0] not in own.open_tables]
    for heading, lines in {**book.topics, "Settings": unsaid}.items():
        if rules := [said(line) for line in lines if line.applies(own)]:
            anchor = make_id(heading if pages_of(game).has_site else f"{game} {heading}")
            yield Topic(heading, anchor, rules)
