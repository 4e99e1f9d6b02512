"""Capture and escape. A freed hero acts again from the next issue, since the units are already formed."""

from collections.abc import Iterable, Iterator

from events.mystery_men.turn import CaptureEvaded, EscapeFailed, HeroCaptured, HeroFreed
from ledger.games.mystery_men.rules.seasons import ending
from ledger.games.mystery_men.rules.turn import Turn
from projections.mystery_men.seasons import season_span
from projections.mystery_men.state import Hero


def try_escapes(turn: Turn) -> None:
    for hero in _captives(turn):
        if hero.captured_in != turn.state.issue:
            _, modifiers = turn.sharpest([hero.id], "escape")
            roll = turn.roll(f"escape/{hero.id}", hero.id, "escape", modifiers, needs=turn.rules.escape_needs)
            turn.emit(HeroFreed(hero.id, "escape") if roll.passed else EscapeFailed(hero.id))


def risk_capture(turn: Turn, path: str, mission: str, downed: Iterable[str]) -> None:
    for hero in downed:
        roll = turn.roll(f"{path}/capture/{hero}", hero, "capture", needs=turn.rules.capture_on + 1)
        turn.emit(CaptureEvaded(hero, mission) if roll.passed else HeroCaptured(hero, mission))


def end_season(turn: Turn) -> None:
    running = season_span(turn.state)
    if turn.state.issue == running.last_issue:
        turn.emit(*ending(turn.season, running.number))


def _captives(turn: Turn) -> Iterator[Hero]:
    for team in turn.season.active_teams():
        yield from sorted((hero for hero in turn.season.members(team.id) if hero.captive), key=lambda h: h.id)
