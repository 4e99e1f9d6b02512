"""One line of English for each event of the Funnel."""

from collections.abc import Iterable, Sequence

from events.base import Event
from events.funnel import exams, panels, strips
from projections.naming import Naming
from projections.words import agree, because, counted, listed, sentence

_RESULTS = {"full": "a full success", "partial": "a partial success", "failure": "a failure"}
_OCCASIONS = {"strip": "the Strip", "award": "the award", "penalty": "the penalty", "dismissal": "the elimination"}


def summary(event: Event, name: Naming) -> str | None:
    describers = (_of_exam, _of_points, _of_strip, _of_hero, _of_ruling, _of_panel)
    return next(filter(None, (describe(event, name) for describe in describers)), None)


def successes(number: int) -> str:
    return counted(number, "success", "successes")


def _points(number: int) -> str:
    return counted(number, "Hero Point")


def _quoted(names: Iterable[str]) -> str:
    return listed(f'"{name}"' for name in names)


def _faces(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces))


def _for(heroes: Sequence[str], name: Naming) -> str:
    return f" for {name.all(heroes)}" if heroes else ""


def _of_exam(event: Event, name: Naming) -> str | None:
    match event:
        case exams.ExamStarted():
            mark = f", with a pass mark of {event.pass_mark}" if event.pass_mark else ""
            return f'Exam {event.exam}, "{event.title}", begins{mark}'
        case exams.HeroesDrawn():
            return f"{event.player.name} draws {counted(event.count, 'hero', 'heroes')}"
        case exams.HeroChosen():
            return f"{event.player.name} chooses {event.entry.name}"
        case exams.HeroEnrolled(entry=entry):
            scores = ", ".join(f"{ability.upper()} {score}" for ability, score in event.abilities.items())
            player = event.player.name + (", a new player," if event.number == 1 else "")
            return f"{sentence(f'{player} enrols {entry.name}{because(entry.note)}')} {scores}"
        case exams.HeroLeftOut():
            return f"{name(event.hero)} is not in the exam, and is left out of {_OCCASIONS[event.occasion]}"
        case exams.ExamFinished():
            return f"The referee finishes exam {event.exam}"
        case exams.ExamMarked(mark, passed, failed):
            short = f" {name.all(failed)} {agree(failed, 'falls', 'fall')} short." if failed else ""
            winners = f"{name.all(passed)} {agree(passed, 'passes', 'pass')}" if passed else "Nobody passes"
            return f"The exam is over, and the pass mark is {mark}. {winners}.{short}"
    return None


def _of_points(event: Event, name: Naming) -> str | None:
    match event:
        case exams.PointsAwarded():
            bonus = ", as a bonus" if event.bonus else ""
            return f"The referee awards {_points(event.points)} to {name.all(event.heroes)}{bonus}"
        case exams.PenaltyGiven():
            return f"The referee takes {_points(event.points)} from {name.all(event.heroes)}"
        case exams.HeroesDismissed():
            return f"The referee eliminates {name.all(event.heroes)}"
        case exams.PointsChanged(hero, change, points, cause, reason, strip):
            verb = {"award": "earns", "bonus": "earns a bonus of", "penalty": "loses"}[cause]
            earned = _points(abs(change)) + (f" in Strip {strip}" if strip is not None else "")
            return f"{name(hero)} {verb} {earned}, and has {points:,}{because(reason)}"
        case exams.HeroEliminated(hero, cause, reason):
            how = ", with no Hero Points left" if cause == "no-points" else ""
            return f"{name(hero)} is eliminated{how}{because(reason)}"
    return None


def _of_strip(event: Event, name: Naming) -> str | None:
    match event:
        case strips.StripStarted():
            return f'The referee starts Strip {event.strip}, "{event.title}"'
        case strips.StripOpened():
            worth = "" if event.worth is None else f", worth up to {_points(event.worth)}"
            laid = listed(f'"{panel.name}" ({panel.cost})' for panel in event.panels)
            return f'Strip {event.strip}, "{event.title}"{worth}: {_sides(event, name)}. Panels: {laid}'
        case strips.PageTurned():
            return f"The referee turns to Page {event.page} of Strip {event.strip}"
        case strips.PageOpened():
            return f"Page {event.page} opens{_for(event.heroes, name)}"
        case strips.StripEnded():
            return f"The referee ends Strip {event.strip}"
        case strips.StripTallied():
            tallies = " ".join(f"{_tally(tally, name)}." for tally in event.tallies)
            return f'Strip {event.strip}, "{event.title}", is over. {tallies}'
    return None


def _sides(event: strips.StripOpened, name: Naming) -> str:
    if event.in_turn:
        return " against ".join(map(name.all, event.sides))
    return listed(map(name.all, event.sides)) + (", each alone" if len(event.sides) > 1 else "")


def _tally(tally: strips.Tally, name: Naming) -> str:
    surprises = (
        f", and {tally.surprises_done} of {counted(tally.surprises, 'Surprise Panel')}" if tally.surprises else ""
    )
    return f"{name.all(tally.heroes)} completed {tally.done} of {counted(tally.panels, 'Panel')}{surprises}"


def _of_hero(event: Event, name: Naming) -> str | None:
    match event:
        case strips.AbilityUsed():
            return f"{name(event.hero)} uses {event.ability.upper()} in Strip {event.strip}"
        case strips.SuccessesCounted(hero, ability, score, faces, count):
            return f"{name(hero)} rolls {_faces(faces)} with {ability.upper()} {score}: {successes(count)}"
        case strips.PanelTaken():
            return f'{name(event.hero)} takes "{event.panel}" on Page {event.page}'
        case strips.DangerRisked():
            return f'{name(event.hero)} risks "{event.panel}" as a Danger Panel on Page {event.page}'
        case strips.PanelPlayed():
            return (f'"{event.says}" ' if event.says else "") + _played(event, name(event.hero))
        case strips.PartialJudged():
            return f"The referee judges the partial success of {name(event.hero)}: {'done' if event.done else 'failed'}"
        case strips.PartialSettled(hero, panel, "done", completes):
            return f'{name(hero)} just manages "{panel}"{_also_completed(panel, completes)}'
        case strips.PartialSettled(hero, panel, verdict):
            why = ", since the partial success was not judged" if verdict == "lapsed" else ""
            return f'{name(hero)} fails at "{panel}"{why}'
    return None


def _also_completed(panel: str, completes: Sequence[str]) -> str:
    others = [each for each in completes if each != panel]
    return f", and with it {_quoted(others)}" if others else ""


def _played(event: strips.PanelPlayed, hero: str) -> str:
    spent, along = successes(event.spent), _also_completed(event.panel, event.completes)
    if event.result == "paid":
        return f'{hero} spends {spent} and completes "{event.panel}"{along}; {event.left} left.'
    done = f" The Panel is done{along}." if event.completes else ""
    rolled = f"rolls {_faces(event.faces)}: {_RESULTS[event.result]}"
    return f'Danger Panel! {hero} stakes {spent} on "{event.panel}" and {rolled}; {event.left} left.{done}'


def _of_ruling(event: Event, name: Naming) -> str | None:
    match event:
        case panels.PanelAdded():
            verb = "springs" if event.surprise else "lays out"
            return f'The referee {verb} "{event.panel.name}"{_for(event.heroes, name)}'
        case panels.CostSet():
            return f'The referee sets the cost of "{event.panel.name}" at {event.panel.cost}{_for(event.heroes, name)}'
        case panels.PanelWithdrawn():
            return f'The referee closes "{event.panel}"{_for(event.heroes, name)}'
        case panels.PanelProposed():
            return f'{name(event.hero)} proposes a Panel: "{event.panel}"'
        case panels.ProposalAllowed():
            return f'The referee allows "{event.panel.name}"'
        case panels.ProposalDeclined():
            return f'The referee declines "{event.panel}"'
    return None


def _of_panel(event: Event, name: Naming) -> str | None:
    match event:
        case panels.PanelLaid(panel, origin, heroes, later, covers):
            lead = {"referee": "A new Panel:", "surprise": "Surprise Panel!", "proposal": "Allowed:"}[origin]
            covering = f", and covers {_quoted(covers)}" if covers else ""
            return f'{lead} "{panel.name}" costs {panel.cost}{_for(heroes, name)}{_when(later)}{covering}'
        case panels.CostChanged(panel, heroes, later):
            return f'"{panel.name}" {"" if later else "now "}costs {panel.cost}{_for(heroes, name)}{_when(later)}'
        case panels.PanelClosed(closed, heroes, later):
            return f'"{closed}" is closed{_for(heroes, name)}{_when(later)}'
        case panels.PanelUndone(undone, heroes):
            return f'"{undone}" is undone{_for(heroes, name)}'
    return None


def _when(later: bool) -> str:
    return " from the next Page" if later else ""
