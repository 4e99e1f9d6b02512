"""Special missions: who gets there first, and who takes the glory."""

from collections.abc import Iterator
from typing import Literal

from events.mystery_men.announcements import Mission, Posting
from events.mystery_men.fights import FightResult
from events.mystery_men.turn import (
    AttemptEnded,
    CloutChanged,
    HeroFreed,
    MissionAttempted,
    MissionClosed,
    OrderFailed,
)
from ledger.games.mystery_men.rules.combat import fight
from ledger.games.mystery_men.rules.experience import arrests, xp_for
from ledger.games.mystery_men.rules.phases.captives import risk_capture
from ledger.games.mystery_men.rules.turn import Turn, Unit
from projections.mystery_men.profiles import finishers
from projections.names import matches

TurnBy = Literal["luck", "mayor", "speed"]


class Party:
    """Units that attempt a mission together. Its id is that of its first team."""

    def __init__(self, units: list[Unit]) -> None:
        self.teams = tuple(unit.team for unit in units)
        self.orders = [order for unit in units for order in unit.orders]
        self.heroes = tuple(order.hero for order in self.orders)
        self.id = self.teams[0]


def attempt_missions(turn: Turn) -> None:
    sent = turn.units_by_target("mission")
    # Heroes captured in this turn cannot be rescued in it, whichever mission is played first.
    held = {id for id, hero in turn.season.heroes.items() if hero.captive}
    for mission in sorted(turn.season.missions, key=lambda mission: mission.posting.id):
        posting, winners = mission.posting, None
        units = _equipped(turn, posting, sent.get(posting.id, {}))
        for party, turn_by in list(_queue(turn, posting, units)):
            if winners:
                turn.emit(AttemptEnded(posting.id, party.teams, party.heroes, "too-late"))
                continue
            turn.emit(MissionAttempted(posting.id, party.teams, party.heroes, turn_by))
            if _attempt(turn, mission, party):
                winners = party.teams
                _pay(turn, mission, party)
                turn.emit(*(HeroFreed(id, "rescue") for id in posting.captives if id in held))
                held -= set(posting.captives)
        turn.emit(MissionClosed(posting.id, winners or ()))


def _equipped(turn: Turn, posting: Posting, units: dict[str, Unit]) -> dict[str, Unit]:
    """The units that can go: those that have the project that the mission needs, and those that cooperate with one."""
    if not posting.needs:
        return units
    able = set(finishers(turn.season, posting.needs))
    cooperating = {unit.team for unit in units.values() if not unit.paid and not unit.racing}
    if able & cooperating:
        able |= cooperating
    for unit in units.values():
        if unit.team not in able:
            turn.emit(*(OrderFailed(order, "no-project") for order in unit.orders))
    return {id: unit for id, unit in units.items() if unit.team in able}


def _queue(turn: Turn, posting: Posting, units: dict[str, Unit]) -> Iterator[tuple[Party, TurnBy]]:
    path = f"mission/{posting.id}"
    for team in turn.ranked(f"{path}/tie.luck", (id for id in units if units[id].paid), turn.luck):
        yield Party([units[team]]), "luck"
    others = [unit for unit in units.values() if not unit.paid]
    groups = [[unit for unit in others if not unit.racing], *([unit] for unit in others if unit.racing)]
    parties = {group[0].team: Party(group) for group in groups if group}
    if posting.mayor and parties:
        clout = {team: turn.season.teams[team].clout for team in units}
        called = turn.best(f"{path}/tie.mayor", units, lambda team: (clout[team]["fame"], clout[team]["luck"]))
        for party in [party for party in parties.values() if called in party.teams]:
            yield parties.pop(party.id), "mayor"
    merits = {
        id: (_arrival(turn, path, party) if len(parties) > 1 else 0, max(map(turn.luck, party.teams)))
        for id, party in sorted(parties.items())
    }
    for id in turn.ranked(f"{path}/tie.arrival", parties, merits.__getitem__):
        yield parties[id], "speed"


def _arrival(turn: Turn, path: str, party: Party) -> int:
    speeds = {id: turn.hero(id).ratings.speed for id in sorted(party.heroes)}
    slowest = min(speeds, key=lambda id: speeds[id] + turn.bonus(id, "arrival"))
    modifiers = {"speed": speeds[slowest], "ruling": turn.bonus(slowest, "arrival")}
    return turn.roll(f"{path}/{party.id}/arrival", slowest, "arrival", modifiers).total


def _attempt(turn: Turn, mission: Mission, party: Party) -> bool:
    posting, path = mission.posting, f"mission/{mission.posting.id}/{party.id}"
    if posting.wits_test is not None:
        hero, modifiers = turn.sharpest(party.heroes, "wits-test")
        if not turn.roll(f"{path}/wits-test", hero, "wits-test", modifiers, needs=posting.wits_test).passed:
            turn.emit(AttemptEnded(posting.id, party.teams, party.heroes, "outwitted"))
            return False
    result: FightResult = "won"
    downed: tuple[str, ...] = ()
    if mission.foes:
        ended = fight(turn, path, party.heroes, mission.foes, engagements=_engagements(turn, mission, party))
        result, downed = ended.result, ended.downed
    turn.emit(AttemptEnded(posting.id, party.teams, party.heroes, result))
    if result != "won":
        risk_capture(turn, path, posting.id, downed)
    return result == "won"


def _engagements(turn: Turn, mission: Mission, party: Party) -> dict[str, list[str]]:
    """The foes that each hero's order may mean: "a Deckhand" is any of them."""
    names = {foe.id: [foe.name] for foe in mission.foes}
    found = {}
    for order in party.orders:
        if order.engages and (foes := matches(order.engages, names)):
            found[order.hero] = foes
        elif order.engages:
            turn.emit(OrderFailed(order, "no-such-foe"))
    return found


def _pay(turn: Turn, mission: Mission, party: Party) -> None:
    posting = mission.posting
    if mission.foes:
        turn.emit(*(arrests(team, mission.foes) for team in party.teams))
    for currency, amount in posting.reward.amounts().items():
        each, left_over = divmod(amount, len(party.teams))
        luckiest = turn.ranked(f"mission/{posting.id}/tie.spoils", party.teams, turn.luck) if left_over else []
        for team in party.teams:
            if share := each + (team in luckiest[:left_over]):
                turn.rewards.append(CloutChanged(team, currency, share, "mission", posting.id))
    by_foe = xp_for(mission.foes, [turn.hero(id) for id in party.heroes], turn.rules)
    turn.share_xp(by_foe if posting.xp is None else posting.xp, party.heroes, "mission", posting.id)
