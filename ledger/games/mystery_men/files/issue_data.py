"""An announcement as the plain data from which it can be made again."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import asdict

from events.mystery_men.announcements import IssueAnnounced, Mission
from events.mystery_men.values import Foe
from ledger.games.mystery_men.files.issue_file import FoeKind
from projections.glossary import Glossary
from projections.state import State


def issue_data(announced: IssueAnnounced, before: State) -> dict[str, Any]:
    """The keys of an issue file, but for the deadline. `before` is the state in which it was announced."""
    season = before.mystery_men
    projects = {id: each.name for id, each in season.finished_projects.items()}
    projects |= {each.id: each.name for each in (*season.carried_projects.values(), *announced.projects)}
    return _given(
        title=announced.title,
        withdraw=[projects[id] for id in announced.withdrawn],
        missions=[_mission(each, projects, Glossary(before)) for each in announced.missions],
        projects=[
            _given(name=each.name, target=each.target, headline=each.headline) | each.reward.amounts()
            for each in announced.projects
        ],
    )


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _mission(mission: Mission, projects: dict[str, str], name: Glossary) -> dict[str, Any]:
    posting = mission.posting
    # For these, 0 is not the same as leaving them out.
    numbers = {key: value for key, value in (("xp", posting.xp), ("wits_test", posting.wits_test)) if value is not None}
    words = _given(
        name=posting.name,
        headline=posting.headline,
        mayor=posting.mayor,
        captives=list(map(name, posting.captives)),
        cost=posting.cost and posting.cost.amounts(),
        ends_world=posting.ends_world,
        needs=projects.get(posting.needs),
        on_success=mission.on_success,
        on_failure=mission.on_failure,
        foes=list(map(_foe, _kinds(mission.foes))),
    )
    return words | numbers | posting.reward.amounts()


def _foe(kind: FoeKind) -> dict[str, Any]:
    extras = _given(tags=list(kind.tags), speciality=kind.speciality and asdict(kind.speciality))
    return {"name": kind.name, "count": kind.count_of, **asdict(kind.ratings), **extras}


def _kinds(foes: Sequence[Foe]) -> Iterator[FoeKind]:
    """Foes who are alike and numbered from 1 are one kind again. Any other keeps its own name."""

    def stem(foe: Foe) -> str:
        return re.sub(" [0-9]+$", "", foe.name)

    for _, run in groupby(foes, lambda foe: (stem(foe), foe.ratings, foe.tags, foe.speciality)):
        alike = list(run)
        first = alike[0]
        namesakes = [foe.name for foe in foes if stem(foe) == stem(first)]
        if len(alike) > 1 and namesakes == [f"{stem(first)} {number + 1}" for number in range(len(alike))]:
            yield FoeKind(stem(first), len(alike), first.ratings, first.tags, first.speciality)
        else:
            yield from (FoeKind(foe.name, 1, foe.ratings, foe.tags, foe.speciality) for foe in alike)
