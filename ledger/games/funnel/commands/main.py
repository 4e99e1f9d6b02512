"""`campaign.funnel`: the exam, its heroes and their Hero Points. The commands for a Strip are in `strips`."""

from collections.abc import Iterable, Mapping, Sequence

from events import limits
from events.funnel import Rules, exams
from ledger.campaign.play.offers import Offer
from ledger.campaign.play.playable import Playable
from ledger.files.forms import as_name
from ledger.games.funnel.commands.names import entry_called, player_called, some_heroes
from ledger.games.funnel.commands.offers import offers
from ledger.games.funnel.commands.strips import FunnelMove, Strips
from ledger.games.funnel.rules.lookup import exam_on
from ledger.transactions.inputs import note_of, number_of, table_id
from ledger.transactions.transaction import Transaction
from projections.funnel.state import Exam
from projections.state import State

# The hero's number in the table, and the five abilities.
_FACES_A_HERO = 1 + len(exams.ABILITIES)


class Funnel(Strips, Playable):
    """The Funnel's commands.

    Wherever several heroes may be named, a player's name stands for all of theirs who are still in.
    """

    _game = "funnel"

    def _offers(self, state: State) -> Iterable[Offer]:
        return offers(state)

    def _seats(self, state: State) -> Mapping[str, str]:
        return state.of(Exam).players

    def _is_over(self, state: State) -> bool:
        return not state.of(Exam).is_on

    def start(
        self,
        title: str = "Entrance Exam",
        *,
        pass_mark: int | None = None,
        table: str = "hero",
        timeline: str | None = None,
    ) -> FunnelMove:
        """Starts an exam. The pass mark may be left until `finish`."""
        title, mark = as_name(title), _pass_mark(pass_mark)
        return self._move(
            timeline,
            lambda transaction: exams.ExamStarted(
                transaction.state.of(Exam).number + 1,
                title,
                table_id(transaction.state, table),
                mark,
                issue=transaction.issue,
            ),
        )

    def draw(
        self,
        player: str,
        *,
        count: int | None = None,
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> FunnelMove:
        """Draws heroes for a player from the exam's table.

        `faces` has six for each hero: its number in the table, then its abilities.
        """

        def draw(transaction: Transaction) -> exams.HeroesDrawn:
            exam, (who, number) = exam_on(transaction.state), player_called(transaction.state, player)
            usual = -(-len(faces) // _FACES_A_HERO) or transaction.state.rules.of(Rules).heroes_per_draw
            wanted = number_of(usual if count is None else count, "count", most=limits.RATING)
            dice = transaction.draw(stir, tuple(faces))
            return exams.HeroesDrawn(exam.number, who, number, wanted, issue=transaction.issue, draw=dice)

        return self._move(timeline, draw)

    def enrol(
        self,
        player: str,
        hero: str,
        *,
        power: str = "",
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> FunnelMove:
        """Enrols a hero who is picked from the table, or made up.

        With a `power`, only a whole name picks one from the table. `faces` are the rolls for the five abilities.
        """
        hero, power = as_name(hero), note_of(power, "power")

        def enrol(transaction: Transaction) -> exams.HeroChosen:
            exam, (who, number) = exam_on(transaction.state), player_called(transaction.state, player)
            entry, dice = entry_called(transaction.state, hero, power), transaction.draw(stir, tuple(faces))
            return exams.HeroChosen(exam.number, who, number, entry, issue=transaction.issue, draw=dice)

        return self._move(timeline, enrol)

    def award(
        self, heroes: Sequence[str], points: int, *, bonus: bool = False, reason: str = "", timeline: str | None = None
    ) -> FunnelMove:
        """Awards Hero Points to each hero. Unless it is a `bonus`, it cannot exceed what the latest Strip is worth."""
        points, why = number_of(points, "points"), note_of(reason, "reason")
        return self._move(
            timeline,
            lambda transaction: exams.PointsAwarded(
                exam_on(transaction.state).number,
                some_heroes(transaction.state, heroes),
                points,
                bonus,
                why,
                issue=transaction.issue,
            ),
        )

    def penalty(self, heroes: Sequence[str], points: int, *, reason: str, timeline: str | None = None) -> FunnelMove:
        points, why = number_of(points, "points"), note_of(reason, "reason", required=True)
        return self._move(
            timeline,
            lambda transaction: exams.PenaltyGiven(
                exam_on(transaction.state).number,
                some_heroes(transaction.state, heroes),
                points,
                why,
                issue=transaction.issue,
            ),
        )

    def eliminate(self, *heroes: str, reason: str, timeline: str | None = None) -> FunnelMove:
        why = note_of(reason, "reason", required=True)
        return self._move(
            timeline,
            lambda transaction: exams.HeroesDismissed(
                exam_on(transaction.state).number, some_heroes(transaction.state, heroes), why, issue=transaction.issue
            ),
        )

    def finish(self, *, pass_mark: int | None = None, timeline: str | None = None) -> FunnelMove:
        """Ends and marks the exam. `pass_mark` replaces any that was set at the start."""
        mark = _pass_mark(pass_mark)
        return self._move(
            timeline,
            lambda transaction: exams.ExamFinished(exam_on(transaction.state).number, mark, issue=transaction.issue),
        )


def _pass_mark(mark: int | None) -> int | None:
    return None if mark is None else number_of(mark, "pass mark")


COMMANDS = Funnel
