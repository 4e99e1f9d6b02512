"""The keys of a team file that hold projects and past awards. Each is a list of short texts, to fit in a cell."""

import re

from events import limits
from events.errors import LedgerError
from events.ids import make_id
from events.mystery_men.teams import PastAward, ProjectWork
from ledger.files.forms import as_amount, as_name, as_number, as_text
from projections.mystery_men.state import Season
from projections.names import matches

MOST_ENTRIES = 100
_as_positive = as_number(1, limits.AMOUNT)


def as_awards(value: object) -> tuple[PastAward, ...]:
    return tuple(dict.fromkeys(map(_award, _entries(value))))


def award_in_words(award: PastAward) -> str:
    return f"Season {award.season}: {award.award}"


def _award(entry: str) -> PastAward:
    found = re.fullmatch(r"(?i)season ?(?P<season>[0-9]+)\b[ :-]*(?P<award>.+)", entry) or re.fullmatch(
        r"(?i)(?P<award>.+?)[ ,:-]*\(?season ?(?P<season>[0-9]+)\)?", entry
    )
    if not found:
        raise LedgerError(f'"{entry:.80}" has no season', f'write "Season 1: {entry:.80}"')
    return PastAward(_as_positive(found["season"]), as_name(found["award"]))


def as_projects(value: object, season: Season) -> tuple[ProjectWork, ...]:
    works = [_work(entry, season) for entry in _entries(value)]
    if len({work.id for work in works}) < len(works):
        raise LedgerError("a project is given twice", "keep one of them")
    return tuple(works)


def projects_in_words(season: Season, team: str) -> list[str]:
    finished = [f"{each.name}: finished" for each in season.finished_projects.values() if team in each.teams]
    return finished + [
        f"{project.name}: {progress} of {project.target}"
        for id, project in season.projects().items()
        if (progress := season.progress.get(id, {}).get(team))
    ]


def _work(entry: str, season: Season) -> ProjectWork:
    found = re.fullmatch(r"(?i)(.+?)[ :=]++(?:([0-9]+)(?: ?(?:of|/) ?([0-9]+))?|finished)", entry)
    if not found:
        raise LedgerError(f'cannot read "{entry:.80}" as progress on a project', 'write "Moon Rocket: 12 of 30"')
    name, target = as_name(found[1]), _as_positive(found[3]) if found[3] else None
    progress = as_amount(found[2]) if found[2] else None
    projects = season.projects()
    names = {id: [each.name] for id, each in season.finished_projects.items()}
    names |= {id: [each.name] for id, each in projects.items()}
    if len(known := matches(name, names)) > 1:
        raise LedgerError(f'"{name}" could mean more than one project', "give the whole name")
    id, name = (known[0], names[known[0]][0]) if known else (make_id(name), name)
    if id in projects and target not in (None, projects[id].target):
        raise LedgerError(f"{name} takes {projects[id].target}, not {target}", "give every team the same target")
    if target is None and id in projects:
        target = projects[id].target
    if progress is None:
        return ProjectWork(id, name, target or 1, target or 1)
    if target is None and not known:
        raise LedgerError(f'the project "{name}" has no target yet', f'give one, as in "{name}: {progress} of 30"')
    # With no target here, another team has finished the project, and this one has not.
    return ProjectWork(id, name, progress, target or progress + 1)


def _entries(value: object) -> list[str]:
    entries = [" ".join(as_text(each).split()) for each in (value if isinstance(value, list) else [value])]
    if len(entries) > MOST_ENTRIES or any(len(each) > limits.NOTE_LENGTH for each in entries):
        raise LedgerError(
            f"it is past the limit of {MOST_ENTRIES} entries of {limits.NOTE_LENGTH} characters", "shorten it"
        )
    return [each for each in entries if each]
