"""`campaign.rules`"""

from typing import Any

from msgspec import Struct

from events.campaign import RuleSet
from ledger.files.rules_file import default_rules, read_setting
from ledger.rules.house_rules import settings
from ledger.store.points import Point
from ledger.transactions.inputs import words_of
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.log import LogEntry


class Rule(Struct, frozen=True):
    """One house rule and its value. `changed` says that the value is not the default."""

    key: str
    value: Any
    changed: bool


class HouseRules(CommandGroup):
    def show(self, *, at: Point | None = None, timeline: str | None = None) -> list[Rule]:
        defaults, standing = settings(default_rules()), settings(self._workspace.view(at, timeline).state.rules)
        return [Rule(key, value, value != defaults.get(key)) for key, value in standing.items()]

    def set(self, setting: str, *, reason: str, timeline: str | None = None) -> list[LogEntry]:
        """Changes a house rule from now on. `setting` is KEY=VALUE."""
        reason = words_of(reason, "reason")

        def change(transaction: Transaction) -> list[LogEntry]:
            return transaction.logged(
                RuleSet(*read_setting(setting, transaction.state.rules), reason, issue=transaction.issue)
            )

        return self._workspace.record(timeline, change)


COMMANDS = HouseRules
