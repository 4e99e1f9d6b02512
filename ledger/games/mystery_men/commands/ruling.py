"""`campaign.ruling`: the referee's rulings."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from events import limits
from events.base import Decision
from events.errors import LedgerError
from events.mystery_men import rulings
from events.mystery_men.values import CURRENCIES
from ledger.files.forms import as_name
from ledger.games.mystery_men.files.issue_file import FoeKind, foes_of
from ledger.games.mystery_men.files.numbers import as_ratings, as_xp
from ledger.games.mystery_men.names import hero_id, team_id
from ledger.rules.checks import next_number
from ledger.transactions.inputs import several, within, words_of
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.cast import cast_of
from projections.log import LogEntry
from projections.mystery_men.standings import awards
from projections.names import find, name_key


class Rulings(CommandGroup):
    def _rule(
        self, timeline: str | None, reason: str, ruling: Callable[[Transaction, str], Decision]
    ) -> list[LogEntry]:
        reason = words_of(reason, "reason")
        return self._workspace.record(timeline, lambda transaction: transaction.logged(ruling(transaction, reason)))

    def adjust(
        self,
        team: str,
        *,
        fame: int = 0,
        fortune: int = 0,
        luck: int = 0,
        reason: str,
        timeline: str | None = None,
    ) -> list[LogEntry]:
        changes = {name: within(n) for name, n in zip(CURRENCIES, (fame, fortune, luck), strict=True) if n}
        if not changes:
            raise LedgerError("the ruling changes nothing", "give --fame, --fortune or --luck")
        return self._rule(
            timeline,
            reason,
            lambda transaction, why: rulings.CloutRuled(
                team_id(transaction.state, team), changes, why, issue=transaction.issue
            ),
        )

    def xp(
        self, hero: str, change: int | Fraction | str, *, reason: str, timeline: str | None = None
    ) -> list[LogEntry]:
        if not (amount := as_xp(change)):
            raise LedgerError("the ruling changes nothing", "give more or less than 0 XP")
        return self._rule(
            timeline,
            reason,
            lambda transaction, why: rulings.XpRuled(
                hero_id(transaction.state, hero), amount, why, issue=transaction.issue
            ),
        )

    def bonus(self, hero: str, roll: str, amount: int, *, reason: str, timeline: str | None = None) -> list[LogEntry]:
        """Puts a modifier on one kind of the hero's rolls, for the open issue."""
        found = find(roll, {kind: [kind] for kind in rulings.BONUS_ROLLS}, "kind of roll")
        kind, amount = (
            next(each for each in rulings.BONUS_ROLLS if each == found),
            within(amount, limits.RATING),
        )
        return self._rule(
            timeline,
            reason,
            lambda transaction, why: rulings.BonusRuled(
                hero_id(transaction.state, hero), kind, amount, why, issue=transaction.issue
            ),
        )

    def capture(self, hero: str, *, reason: str, timeline: str | None = None) -> list[LogEntry]:
        return self._rule(
            timeline,
            reason,
            lambda transaction, why: rulings.CaptureRuled(
                hero_id(transaction.state, hero), why, issue=transaction.issue
            ),
        )

    def release(self, hero: str, *, reason: str, timeline: str | None = None) -> list[LogEntry]:
        return self._rule(
            timeline,
            reason,
            lambda transaction, why: rulings.ReleaseRuled(
                hero_id(transaction.state, hero), why, issue=transaction.issue
            ),
        )

    def fight(
        self, *heroes: str, against: Sequence[str], reason: str, stir: str = "", timeline: str | None = None
    ) -> list[LogEntry]:
        """Stages a fight, in which nothing is won or lost.

        Each of `against` is a hero, or a foe such as `Clobberbot=6/2`.
        """
        against = several(against)
        written = [each.rpartition("=") for each in against if "=" in each]
        foes = foes_of(FoeKind(as_name(name), 1, as_ratings(scores)) for name, _, scores in written)

        def stage(transaction: Transaction, why: str) -> Decision:
            ours = tuple(hero_id(transaction.state, hero) for hero in heroes)
            rivals = tuple(hero_id(transaction.state, each) for each in against if "=" not in each)
            number = next_number(transaction.state, "fight")
            return rulings.FightStaged(
                number, ours, rivals, foes, why, issue=transaction.issue, draw=transaction.draw(stir)
            )

        return self._rule(timeline, reason, stage)

    def award(self, award: str, *winners: str, reason: str, timeline: str | None = None) -> list[LogEntry]:
        """Gives a new award, or names other winners for one of the seven standard ones."""
        award = as_name(award)

        def give(transaction: Transaction, why: str) -> Decision:
            known = (each.award for each in awards(transaction.state) if name_key(each.award) == name_key(award))
            ids = dict.fromkeys(find(winner, cast_of(transaction.state), "team or hero") for winner in winners)
            return rulings.AwardRuled(next(known, award), tuple(ids), why, issue=transaction.issue)

        return self._rule(timeline, reason, give)

    def world_end(self, *, reason: str, timeline: str | None = None) -> list[LogEntry]:
        return self._rule(timeline, reason, lambda transaction, why: rulings.WorldEnded(why, issue=transaction.issue))


COMMANDS = Rulings
