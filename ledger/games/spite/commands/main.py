"""`campaign.spite`: fighters and their fights."""

from collections.abc import Iterable, Mapping, Sequence

from events import limits
from events.base import Decision
from events.errors import LedgerError
from events.spite import fighters, fights
from ledger.campaign.play.offers import Offer
from ledger.campaign.play.playable import Playable
from ledger.games.spite.commands import inputs as read
from ledger.games.spite.commands.offers import offers
from ledger.games.spite.rules import rounds
from ledger.games.spite.rules.fights import require_no_fight
from ledger.games.spite.rules.lookup import open_fight
from ledger.transactions.inputs import newcomer, note_of, number_of, person_id
from ledger.transactions.moves import Move, Moves
from ledger.transactions.transaction import Transaction
from projections.spite.state import Field
from projections.spite.views import Battlefield
from projections.state import State
from projections.words import listed


class Spite(Moves[Battlefield], Playable):
    _game = "spite"

    def _offers(self, state: State) -> Iterable[Offer]:
        return offers(state)

    def add(
        self,
        *names: str,
        side: str,
        hp: int,
        weapon: str = "standard",
        armour: int = 0,
        shield: bool = False,
        count: int | None = None,
        timeline: str | None = None,
    ) -> Move[Battlefield]:
        """Adds fighters.

        With `count`, it adds that many of each name, numbered. `weapon` is standard, small, ranged, or dice.
        """
        new, hp, dice, armour = read.new_names(names), _hp(hp), read.read_weapon(weapon), _armour(armour)
        how_many = None if count is None else number_of(count, "count", most=limits.PEOPLE_IN_A_GAME // len(new))

        def add(transaction: Transaction) -> Decision:
            field = transaction.state.of(Field)
            each = [one for name in new for one in (read.numbered(field, name, how_many) if how_many else [name])]
            joined = read.side_to_join(field, side)
            people = (newcomer(transaction.state, name) for name in each)
            sheets = tuple(fighters.Sheet(id, name, joined, hp, dice, armour, shield) for id, name in people)
            return fighters.FightersAdded(sheets, issue=transaction.issue)

        return self._move(timeline, add)

    def edit(
        self,
        name: str,
        *,
        side: str | None = None,
        hp: int | None = None,
        weapon: str | None = None,
        armour: int | None = None,
        shield: bool | None = None,
        reason: str = "",
        timeline: str | None = None,
    ) -> Move[Battlefield]:
        """Changes a fighter's sheet. `hp` is the hit points when unhurt. Wounds are kept."""

        def edit(transaction: Transaction) -> Decision:
            return fighters.FighterEdited(
                _fighter(transaction, name),
                None if side is None else read.side_to_join(transaction.state.of(Field), side),
                None if hp is None else _hp(hp),
                None if weapon is None else read.read_weapon(weapon),
                None if armour is None else _armour(armour),
                shield,
                note_of(reason, "reason"),
                issue=transaction.issue,
            )

        return self._move(timeline, edit)

    def remove(self, *names: str, timeline: str | None = None) -> Move[Battlefield]:
        """Removes fighters. `names` are fighters or whole sides, as for `heal` and `hurt`."""
        return self._move(
            timeline,
            lambda transaction: fighters.FightersRemoved(_everyone(transaction, names), issue=transaction.issue),
        )

    def heal(
        self, *names: str, hp: int | None = None, reason: str = "", timeline: str | None = None
    ) -> Move[Battlefield]:
        """Heals fighters by `hp`, or in full if it is not given."""
        how = None if hp is None else _hp(hp), note_of(reason, "reason")
        return self._move(
            timeline,
            lambda transaction: fighters.FightersHealed(_everyone(transaction, names), *how, issue=transaction.issue),
        )

    def hurt(self, *names: str, hp: int, reason: str, timeline: str | None = None) -> Move[Battlefield]:
        """Takes `hp` from each fighter, whatever their armour."""
        how = _hp(hp), note_of(reason, "reason", required=True)
        return self._move(
            timeline,
            lambda transaction: fighters.FightersHurt(_everyone(transaction, names), *how, issue=transaction.issue),
        )

    def start(self, *sides: str, title: str = "", timeline: str | None = None) -> Move[Battlefield]:
        """Starts a fight. `sides` are needed only if more than two have someone standing."""

        def start(transaction: Transaction) -> Decision:
            field = transaction.state.of(Field)
            require_no_fight(field)
            number = field.fight.number + 1 if field.fight else 1
            return fights.FightStarted(
                number, _two_sides(field, sides), note_of(title, "title"), issue=transaction.issue
            )

        return self._move(timeline, start)

    def act(
        self, name: str, text: str, *, attack: bool = True, flee: bool = False, timeline: str | None = None
    ) -> Move[Battlefield]:
        """Records a fighter's action before the coming round's roll."""
        text = note_of(text, "action", required=True)

        def act(transaction: Transaction) -> Decision:
            fight = open_fight(transaction.state.of(Field))
            then: fights.Then = "flees" if flee else "attacks" if attack else "holds"
            return fights.ActionTaken(
                fight.number, fight.round + 1, _fighter(transaction, name), text, then, issue=transaction.issue
            )

        return self._move(timeline, act)

    def round(
        self,
        *,
        pairs: Sequence[read.Pair] = (),
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> Move[Battlefield]:
        """Rolls a round: side against side, or in `pairs`, each half of which is a name or several.

        The damage lands evenly.
        """

        def roll(transaction: Transaction) -> Decision:
            field = transaction.state.of(Field)
            fight, named = open_fight(field), read.paired(field, pairs)
            hands = rounds.hands(transaction.state, fight, fight.round + 1, rounds.opposed(field, fight, named))
            owners, draw = rounds.owners(hands) if faces else (), transaction.draw(stir, tuple(faces))
            return fights.RoundCalled(fight.number, fight.round + 1, named, owners, issue=transaction.issue, draw=draw)

        return self._move(timeline, roll)

    def spread(self, shares: Mapping[str, int | None], *, timeline: str | None = None) -> Move[Battlefield]:
        """Shares out afresh the damage that one side took in the last round.

        Those whose share is None split the rest evenly.
        """

        def spread(transaction: Transaction) -> Decision:
            number, round = _last_round(transaction)
            by_id = {
                _fighter(transaction, name): None if share is None else number_of(share, f"{name}'s share", 0)
                for name, share in shares.items()
            }
            if not by_id or len(by_id) < len(shares):
                raise LedgerError("name at least one fighter, and each only once", "see campaign spite show")
            return fights.DamageSpread(number, round, by_id, issue=transaction.issue)

        return self._move(timeline, spread)

    def shield(self, name: str, *, timeline: str | None = None) -> Move[Battlefield]:
        """Destroys a fighter's shield, to cancel what they took in the last round."""
        return self._move(
            timeline,
            lambda transaction: fights.ShieldBroken(
                *_last_round(transaction), _fighter(transaction, name), issue=transaction.issue
            ),
        )

    def end(self, *, reason: str = "", timeline: str | None = None) -> Move[Battlefield]:
        def end(transaction: Transaction) -> Decision:
            return fights.FightEnded(
                open_fight(transaction.state.of(Field)).number, note_of(reason, "reason"), issue=transaction.issue
            )

        return self._move(timeline, end)


def _hp(hp: int) -> int:
    return number_of(hp, "hit points")


def _armour(armour: int) -> int:
    return number_of(armour, "armour", 0, limits.RATING)


def _fighter(transaction: Transaction, name: str) -> str:
    read.require_no_stray_number(transaction.state.of(Field), name)
    return person_id(transaction.state, "spite", name, "fighter")


def _everyone(transaction: Transaction, names: Sequence[str]) -> tuple[str, ...]:
    return read.everyone_called(transaction.state.of(Field), names)


def _last_round(transaction: Transaction) -> tuple[int, int]:
    fight = open_fight(transaction.state.of(Field))
    if not fight.round:
        raise LedgerError("no round has been rolled in this fight", "roll first, with campaign spite round")
    return fight.number, fight.round


def _two_sides(field: Field, names: Sequence[str]) -> tuple[str, str]:
    sides = [read.side_called(field, name) for name in names] or field.sides_standing()
    if len(sides) != 2:
        found = (
            f"{'you named' if names else 'those standing are'} {listed(sides[:12])}" if sides else "none is standing"
        )
        hint = "name the two that fight" if names or len(sides) > 2 else "add fighters with campaign spite add"
        raise LedgerError(f"a fight has two sides, and {found}", hint)
    return sides[0], sides[1]


COMMANDS = Spite
