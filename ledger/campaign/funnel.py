"""`campaign.funnel`: the exam, its heroes and their Hero Points. `funnel_strips` has the play."""

from collections.abc import Sequence

from events import limits
from events.funnel import Rules, exams
from ledger.campaign.funnel_names import as_note, as_points, entry_called, player_called, some_heroes
from ledger.campaign.funnel_strips import FunnelMove, Strips
from ledger.campaign.inputs import table_id, words_of
from ledger.campaign.play import Play
from ledger.files.forms import as_name, as_number
from ledger.rules.funnel.lookup import exam_on
from projections.funnel.state import Exam

# The hero's number in the table, and the five abilities.
_FACES_A_HERO = 1 + len(exams.ABILITIES)


class Funnel(Strips):
    """Wherever several heroes may be named, a player's name stands for all of theirs who are still in."""

    def start(
        self,
        title: str = "Entrance Exam",
        *,
        pass_mark: int | None = None,
        table: str = "hero",
        timeline: str | None = None,
    ) -> FunnelMove:
        """The pass mark may be left until `finish`."""
        title, mark = as_name(title), None if pass_mark is None else as_points(pass_mark)
        return self._move(
            timeline,
            lambda p: exams.ExamStarted(
                p.state.of(Exam).number + 1, title, table_id(p.state, table), mark, issue=p.issue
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
        """`faces` has six for each hero: its number in the table, then its abilities."""

        def draw(play: Play) -> exams.HeroesDrawn:
            exam, (who, number) = exam_on(play.state), player_called(play.state, player)
            usual = -(-len(faces) // _FACES_A_HERO) or play.state.rules.of(Rules).heroes_per_draw
            wanted = as_number(1, limits.RATING)(usual if count is None else count)
            dice = play.draw(stir, tuple(faces))
            return exams.HeroesDrawn(exam.number, who, number, wanted, issue=play.issue, draw=dice)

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
        """A hero picked from the table by its whole name, or made up. `faces` are the five abilities."""
        hero, power = as_name(hero), as_note(power)

        def enrol(play: Play) -> exams.HeroChosen:
            exam, (who, number) = exam_on(play.state), player_called(play.state, player)
            entry, dice = entry_called(play.state, hero, power), play.draw(stir, tuple(faces))
            return exams.HeroChosen(exam.number, who, number, entry, issue=play.issue, draw=dice)

        return self._move(timeline, enrol)

    def award(
        self, heroes: Sequence[str], points: int, *, bonus: bool = False, reason: str = "", timeline: str | None = None
    ) -> FunnelMove:
        """To each of the heroes. Unless it is a `bonus`, it is held to what the latest Strip is worth."""
        points, why = as_points(points), as_note(reason)
        return self._move(
            timeline,
            lambda p: exams.PointsAwarded(
                exam_on(p.state).number, some_heroes(p.state, heroes), points, bonus, why, issue=p.issue
            ),
        )

    def penalty(self, heroes: Sequence[str], points: int, *, reason: str, timeline: str | None = None) -> FunnelMove:
        points, why = as_points(points), as_note(words_of(reason, "reason"))
        return self._move(
            timeline,
            lambda p: exams.PenaltyGiven(
                exam_on(p.state).number, some_heroes(p.state, heroes), points, why, issue=p.issue
            ),
        )

    def eliminate(self, heroes: Sequence[str], *, reason: str, timeline: str | None = None) -> FunnelMove:
        why = as_note(words_of(reason, "reason"))
        return self._move(
            timeline,
            lambda p: exams.HeroesDismissed(exam_on(p.state).number, some_heroes(p.state, heroes), why, issue=p.issue),
        )

    def finish(self, *, pass_mark: int | None = None, timeline: str | None = None) -> FunnelMove:
        """`pass_mark` takes the place of any that was set at the start."""
        mark = None if pass_mark is None else as_points(pass_mark)
        return self._move(timeline, lambda p: exams.ExamFinished(exam_on(p.state).number, mark, issue=p.issue))
