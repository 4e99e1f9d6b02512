"""The referee's announcement of an issue."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import BinaryIO, NamedTuple

from events import limits
from events.errors import LedgerError
from events.ids import make_id
from events.mystery_men.announcements import IssueAnnounced, Mission, Posting, Project
from events.mystery_men.values import Clout, Foe, Ratings, Speciality
from ledger.files.forms import Form, as_amount, as_name, as_names, as_number, as_switch, as_text, plain_form, read_form
from ledger.files.text import StrPath, Text, read_text
from ledger.files.times import default_deadline, read_time
from ledger.games.mystery_men.files.numbers import read_ratings, read_reward, read_speciality
from ledger.transactions.transaction import new_id
from projections.names import Directory, find, id_for, name_key
from projections.state import State


class FoeKind(NamedTuple):
    name: str
    count_of: int
    ratings: Ratings
    tags: tuple[str, ...] = ()
    speciality: Speciality | None = None


def issue_source(file: StrPath | BinaryIO | Mapping[str, object]) -> Text | Mapping[str, object]:
    """What `announcement_of` takes. A stream can be read only once, and a decision may have to be made again."""
    return file if isinstance(file, Mapping) else read_text(file, "an issue file")


def announcement_of(source: Text | Mapping[str, object], state: State, now: datetime) -> IssueAnnounced:
    """The decision that announces the open issue, from an issue file's text or the same keys as plain data."""
    form = read_form(source) if isinstance(source, Text) else plain_form(source, "the issue")
    if not form.values:
        raise LedgerError(f"{form.source.name} is empty", "give at least a title; see campaign template issue")
    carried = {id: [project.name] for id, project in state.mystery_men.carried_projects.items()}
    title = form.get("title", as_name) or ""
    due = form.get(
        "due",
        lambda value: read_time(value if isinstance(value, date) else str(value), state.zone).end,
        also="deadline",
    )
    withdrawn = form.get("withdraw", lambda value: _ids(value, carried, "project from an earlier issue")) or ()
    if len(tables := list(form.tables("missions"))) > limits.MISSIONS_IN_AN_ISSUE:
        limit = limits.MISSIONS_IN_AN_ISSUE
        raise LedgerError(f"{form.source.name}: the missions are past the limit of {limit}", "announce fewer")
    finished = {id: [project.name] for id, project in state.mystery_men.finished_projects.items()}
    projects = tuple(_read_project(table, carried) for table in form.tables("projects"))
    every_project = finished | carried | {project.id: [project.name] for project in projects}
    missions = tuple(_read_mission(table, state, every_project) for table in tables)
    form.finish()
    kept = [names[0] for id, names in carried.items() if id not in (*withdrawn, *(p.id for p in projects))]
    _check_names(form, [*(mission.posting.name for mission in missions), *(p.name for p in projects), *kept])
    for project in projects:
        if project.id in withdrawn:
            form.fault("withdraw", f"{project.name} is both announced and withdrawn", "choose one")
    if form.source.faults:
        raise LedgerError.of(form.source.faults)
    due = due or (default_deadline(now, state.zone) if state.issue_title is None else state.due)
    return IssueAnnounced(title, due, missions, projects, withdrawn, issue=state.issue, salt=new_id())


def _check_names(form: Form, names: Sequence[str]) -> None:
    """Notes a fault if two missions or projects have names that read alike, since players give orders by name."""
    counts = Counter(map(name_key, names))
    for key, name in {name_key(name): name for name in names if name}.items():
        if counts[key] > 1:
            form.fault("", f'more than one mission or project is called "{name}"', "rename one")


def _ids(value: object, known: Directory, what: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(find(name, known, what) for name in as_names(value)))


def _read_mission(form: Form, state: State, projects: Directory) -> Mission:
    name = form.get("name", as_name, required=True) or ""
    posting = Posting(
        make_id(name),
        name,
        read_reward(form),
        headline=form.get("headline", as_text) or "",
        xp=form.get("xp", as_amount),
        wits_test=form.get("wits_test", as_amount),
        mayor=form.get("mayor", as_switch) or False,
        captives=form.get("captives", lambda value: _ids(value, state.mystery_men.hero_names(), "hero")) or (),
        cost=_read_cost(form),
        ends_world=form.get("ends_world", as_switch) or False,
        needs=form.get("needs", lambda value: find(as_name(value), projects, "project")) or "",
    )
    on_success, on_failure = (form.get(key, as_text) or "" for key in ("on_success", "on_failure"))
    kinds = [kind for table in form.tables("foes") if (kind := _read_foe(table))]
    form.finish()
    try:
        return Mission(posting, foes_of(kinds), on_success, on_failure)
    except LedgerError as error:
        form.fault("name", error.message, error.hint)
        return Mission(posting)


def _read_cost(mission: Form) -> Clout | None:
    if not (form := mission.table("cost")):
        return None
    cost = read_reward(form)
    form.finish()
    return cost if cost.amounts() else None


def _read_foe(form: Form) -> FoeKind | None:
    name, ratings = form.get("name", as_name, required=True), read_ratings(form)
    count, tags = form.get("count", as_number(1, limits.FOES_IN_A_MISSION)), form.get("tags", as_names)
    speciality = read_speciality(form)
    form.finish()
    return FoeKind(name, count or 1, ratings, tags or (), speciality) if name and ratings else None


def foes_of(kinds: Iterable[FoeKind]) -> tuple[Foe, ...]:
    """The individual foes of these kinds. Foes who share a name are numbered."""
    totals: Counter[str] = Counter()
    numbered = []
    for kind in kinds:
        for _ in range(kind.count_of):
            totals[make_id(kind.name)] += 1
            numbered.append((kind, totals[make_id(kind.name)]))
        if len(numbered) > limits.FOES_IN_A_MISSION:
            raise LedgerError(f"the foes are past the limit of {limits.FOES_IN_A_MISSION}", "send fewer")
    names = [kind.name if totals[make_id(kind.name)] == 1 else f"{kind.name} {n}" for kind, n in numbered]
    if len(set(map(make_id, names))) < len(names):
        raise LedgerError("a foe has the same name as one of a numbered group", "rename that foe")
    return tuple(
        Foe(f"foe.{make_id(name)}", name, kind.ratings, kind.tags, kind.speciality)
        for name, (kind, _) in zip(names, numbered, strict=True)
    )


def _read_project(form: Form, carried: Directory) -> Project:
    name = form.get("name", as_name, required=True) or ""
    id = id_for(name, carried)
    target = form.get("target", as_number(1, limits.AMOUNT), required=True) or 1
    project = Project(id, name, target, read_reward(form), form.get("headline", as_text) or "")
    form.finish()
    return project
