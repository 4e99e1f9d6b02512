"""How each fact of the Funnel changes the state."""

from msgspec.structs import replace

from events.funnel import exams, panels, strips
from projections.funnel.state import Exam, Hero, Offer, Pool, Side, Strip
from projections.handlers import Handlers
from projections.state import State

facts: Handlers[None] = Handlers()


def _strip(state: State) -> Strip:
    if (strip := state.of(Exam).strip) is None:
        raise LookupError("a Strip")
    return strip


@facts.on(exams.ExamStarted)
def _exam_started(state: State, event: exams.ExamStarted) -> None:
    state.games["funnel"] = Exam(event.exam, event.title, event.table, event.pass_mark)


@facts.on(exams.HeroEnrolled)
def _hero_enrolled(state: State, event: exams.HeroEnrolled) -> None:
    exam, player = state.of(Exam), event.player
    exam.players.setdefault(player.id, player.name)
    exam.drawn[player.id] = event.number
    exam.heroes[event.hero] = Hero(event.entry.name, event.entry.note, player.id, event.abilities, event.points)


@facts.on(exams.PointsChanged)
def _points_changed(state: State, event: exams.PointsChanged) -> None:
    state.of(Exam).heroes[event.hero].points = event.points
    if event.strip is not None:
        awarded = _strip(state).awarded
        awarded[event.hero] = awarded.get(event.hero, 0) + event.change


@facts.on(exams.HeroEliminated)
def _hero_eliminated(state: State, event: exams.HeroEliminated) -> None:
    exam = state.of(Exam)
    exam.heroes[event.hero].eliminated = True
    if strip := exam.strip:
        strip.partials.pop(event.hero, None)
        strip.proposals = {panel: hero for panel, hero in strip.proposals.items() if hero != event.hero}


@facts.on(exams.ExamMarked)
def _exam_marked(state: State, event: exams.ExamMarked) -> None:
    state.of(Exam).pass_mark, state.of(Exam).passed = event.pass_mark, event.passed


@facts.on(strips.StripOpened)
def _strip_opened(state: State, event: strips.StripOpened) -> None:
    sides = [Side(heroes, {panel.name: Offer(panel.cost) for panel in event.panels}) for heroes in event.sides]
    state.of(Exam).strip = Strip(event.strip, event.title, event.worth, sides, event.sides[0] if event.in_turn else ())


@facts.on(strips.SuccessesCounted)
def _successes_counted(state: State, event: strips.SuccessesCounted) -> None:
    _strip(state).pools[event.hero] = Pool(event.ability, event.successes, event.successes)


@facts.on(strips.PanelPlayed)
def _panel_played(state: State, event: strips.PanelPlayed) -> None:
    strip = _strip(state)
    strip.pools[event.hero].left = event.left
    strip.acted.append(event.hero)
    if event.result == "partial":
        strip.partials[event.hero] = event.panel
    _complete(strip, event.hero, event.completes)


@facts.on(strips.PartialSettled)
def _partial_settled(state: State, event: strips.PartialSettled) -> None:
    del _strip(state).partials[event.hero]
    _complete(_strip(state), event.hero, event.completes)


def _complete(strip: Strip, hero: str, completed: tuple[str, ...]) -> None:
    for side in strip.sides_of([hero]):
        side.done |= dict.fromkeys(completed, hero)


@facts.on(strips.PageOpened)
def _page_opened(state: State, event: strips.PageOpened) -> None:
    strip = _strip(state)
    strip.page, strip.turn, strip.acted = event.page, event.heroes, []
    for side in strip.sides:
        side.panels, side.coming = side.latest(), {}


@facts.on(strips.StripTallied)
def _strip_tallied(state: State, _event: strips.StripTallied) -> None:
    _strip(state).over = True


@facts.on(panels.PanelProposed)
def _panel_proposed(state: State, event: panels.PanelProposed) -> None:
    _strip(state).proposals[event.panel] = event.hero


@facts.on(panels.ProposalDeclined)
def _proposal_declined(state: State, event: panels.ProposalDeclined) -> None:
    del _strip(state).proposals[event.panel]


@facts.on(panels.PanelLaid)
def _panel_laid(state: State, event: panels.PanelLaid) -> None:
    strip, offer = _strip(state), Offer(event.panel.cost, event.origin, event.covers)
    if event.origin == "proposal":
        del strip.proposals[event.panel.name]
    for side in strip.sides_of(event.heroes):
        (side.coming if event.later else side.panels)[event.panel.name] = offer


@facts.on(panels.CostChanged)
def _cost_changed(state: State, event: panels.CostChanged) -> None:
    for side in _strip(state).sides_of(event.heroes):
        offer = replace(side.latest()[event.panel.name], cost=event.panel.cost)
        (side.coming if event.later else side.panels)[event.panel.name] = offer


@facts.on(panels.PanelClosed)
def _panel_closed(state: State, event: panels.PanelClosed) -> None:
    for side in _strip(state).sides_of(event.heroes):
        (side.coming if event.later else side.panels)[event.panel] = replace(side.latest()[event.panel], closed=True)


@facts.on(panels.PanelUndone)
def _panel_undone(state: State, event: panels.PanelUndone) -> None:
    for side in _strip(state).sides_of(event.heroes):
        del side.done[event.panel]
