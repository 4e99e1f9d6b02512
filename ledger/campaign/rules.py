"""`campaign.rules`"""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from events.campaign import RuleSet
from events.games import GAMES
from ledger.files.rules_file import default_rules, read_setting
from ledger.rules.house_rules import rules_shape, settings, settings_of
from ledger.store.points import Point
from ledger.transactions.inputs import words_of
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.games import hooks_of
from projections.glossary import Glossary
from projections.log import LogEntry
from projections.rulebook import Line, rule_in_words, rulebook_of


class Choice(Struct, frozen=True):
    value: Any
    words: str


class Rule(Struct, frozen=True):
    """One house rule and its value. `changed` says that the value is not the default.

    `game` is the game's title, and `words` the rule in force. `choices` is empty unless it has only a few options.
    `applies` is false while another rule makes this one idle.
    """

    key: str
    value: Any
    changed: bool
    game: str = ""
    words: str = ""
    choices: tuple[Choice, ...] = ()
    applies: bool = True


class HouseRules(CommandGroup):
    def show(self, *, at: Point | None = None, timeline: str | None = None) -> list[Rule]:
        state = self._workspace.view(at, timeline).state
        defaults, name = settings(default_rules()), Glossary(state)
        rows = []
        for game in GAMES:
            own, book, title = state.rules.of(rules_shape(game)), rulebook_of(game), hooks_of(game).title
            for key, value in settings_of(own).items():
                line = book.line(key) or Line(key, "")
                options = line.words.items() if isinstance(line.words, Mapping) else ()
                choices, words = tuple(Choice(*each) for each in options), rule_in_words(key, value, name)
                rows.append(Rule(key, value, value != defaults.get(key), title, words, choices, line.applies(own)))
        return rows

    def set(self, setting: str, *, reason: str, timeline: str | None = None) -> list[LogEntry]:
        """Changes a house rule from now on. `setting` is KEY=VALUE."""
        reason = words_of(reason, "reason")

        def change(transaction: Transaction) -> list[LogEntry]:
            return transaction.logged(
                RuleSet(*read_setting(setting, transaction.state.rules), reason, issue=transaction.issue)
            )

        return self._workspace.record(timeline, change)


COMMANDS = HouseRules
