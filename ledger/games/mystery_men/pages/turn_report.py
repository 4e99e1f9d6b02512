"""A Mystery Men turn, told mission by mission and district by district."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from events.base import Event
from events.mystery_men import turn
from events.mystery_men.announcements import Mission
from events.mystery_men.fights import FightBegan
from ledger.games.mystery_men.pages.fights import brawl_in_words, fight_in_words
from ledger.games.mystery_men.pages.flavour_text import CRIMES, FATES, TROUBLES, pick
from ledger.publish.document import Block, Bullets, Heading, section
from projections.glossary import Glossary
from projections.mystery_men.phrases import reward_in_words
from projections.state import State
from projections.summaries import summary
from projections.words import agree, counted, listed

E = TypeVar("E", bound=Event)
_SCENE_STARTS = (turn.Patrolled, turn.PatrolsMet, turn.MissionAttempted, turn.MissionClosed)
_ENTRANCES = {"luck": "Luck puts {} there first", "mayor": "The Mayor calls on {}", "speed": "Enter {}"}


class TurnReport:
    """The bulletin's account of one turn.

    `before` is the state just before the resolution whose outcomes are `events`.
    """

    def __init__(self, before: State, events: Sequence[Event], name: Glossary) -> None:
        self.before, self.events, self.name = before, events, name
        self._scenes: list[list[Event]] = [[]]
        for event in events:
            if isinstance(event, _SCENE_STARTS):
                self._scenes.append([])
            self._scenes[-1].append(event)

    def blocks(self) -> list[Block]:
        missions = (block for mission in self.before.mystery_men.missions for block in self._mission(mission))
        return [
            *section("Special missions", missions),
            *section("On patrol", self._patrols()),
            *section("Back at headquarters", [Bullets([*self._training(), *self._works()])]),
            *section("Meanwhile", [Bullets([*self._private_lives(), *self._fates(), *self._mishaps()])]),
        ]

    def _all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def _scenes_of(self, kind: type[E]) -> Iterator[tuple[E, list[Event]]]:
        return ((scene[0], scene) for scene in self._scenes[1:] if isinstance(scene[0], kind))

    def _party(self, heroes: Sequence[str]) -> str:
        teams: dict[str, list[str]] = {}
        for hero in heroes:
            teams.setdefault(self.name.team_of[hero], []).append(hero)
        return ", with ".join(f"{self.name.all(ids)} ({self.name(team)})" for team, ids in teams.items())

    def _mission(self, mission: Mission) -> Iterator[Block]:
        posting = mission.posting
        yield Heading(f"{posting.name}: {posting.headline}" if posting.headline else posting.name, 3)
        for attempt, scene in self._scenes_of(turn.MissionAttempted):
            if attempt.mission == posting.id:
                yield " ".join(self._attempt(attempt, scene))
        endings = [ended for ended in self._all(turn.AttemptEnded) if ended.mission == posting.id]
        late = [ended.heroes for ended in endings if ended.result == "too-late"]
        yield " ".join(f"Too late for any glory: {self._party(heroes)}." for heroes in late)
        won = any(ended.result == "won" for ended in endings)
        epilogue = mission.on_success if won else mission.on_failure
        yield epilogue if endings else f"Nobody answers the call. {epilogue}"
        yield self._spoils(posting.id)

    def _attempt(self, attempt: turn.MissionAttempted, scene: Sequence[Event]) -> Iterator[str]:
        yield _ENTRANCES[attempt.turn_by].format(self._party(attempt.heroes)) + "."
        if any(isinstance(event, FightBegan) for event in scene):
            yield fight_in_words(scene, self.name)
        for event in scene:
            if isinstance(event, turn.AttemptEnded) and event.result in ("outwitted", "won"):
                yield "Case closed!" if event.result == "won" else "But the clues lead nowhere."
            elif isinstance(event, turn.HeroCaptured):
                yield f"{self.name(event.hero)} is captured!"
            elif isinstance(event, turn.HeroFreed) and event.how == "rescue":
                yield f"{self.name(event.hero)} is rescued!"

    def _spoils(self, mission: str) -> str:
        shares: dict[str, list[str]] = {}
        for paid in self._all(turn.CloutChanged):
            if (paid.cause, paid.subject) == ("mission", mission):
                shares.setdefault(paid.team, []).append(f"{paid.change:+} {paid.currency.title()}")
        said = [f"{self.name(team)} {', '.join(amounts)}" for team, amounts in shares.items()]
        xp = [paid.change for paid in self._all(turn.XpChanged) if (paid.cause, paid.subject) == ("mission", mission)]
        if xp:
            said.append(f"{xp[0]} XP for each hero")
        return f"Rewards: {'; '.join(said)}." if said else ""

    def _patrols(self) -> Iterator[Block]:
        districts = self.before.rules.mystery_men.districts
        reports = {report.district: report.crimes for report in self._all(turn.CrimesReported)}
        for id, crimes in reports.items():
            prize = reward_in_words(districts[id].reward) or "no reward"
            yield Heading(
                f"{districts[id].name}: {counted(crimes, 'crime')}, worth {prize}{' each' if crimes > 1 else ''}", 3
            )
            lines = [self._patrol(at, scene) for at, scene in self._scenes_of(turn.Patrolled) if at.district == id]
            lines += [
                f"{self.name.all(met.brawlers)} take each other for crooks! {brawl_in_words(scene, self.name)},"
                " and then come the apologies."
                for met, scene in self._scenes_of(turn.PatrolsMet)
                if met.district == id and met.brawlers
            ]
            yield Bullets(lines)
        if quiet := [each.name for id, each in sorted(districts.items()) if id not in reports]:
            yield f"Nobody patrols {listed(quiet, 'or')}, and crime there goes unanswered."

    def _patrol(self, patrol: turn.Patrolled, scene: Sequence[Event]) -> str:
        party, heroes = self._party(patrol.heroes), patrol.heroes
        if patrol.crime is None:
            return f"{party} {agree(heroes, 'finds', 'find')} nothing left to thwart."
        level = self.before.rules.mystery_men.districts[patrol.district].level
        crime = pick(CRIMES[level - 1], f"{self.before.issue}/{patrol.district}", patrol.crime)
        won = any(isinstance(event, turn.CrimeThwarted) for event in scene)
        verb = agree(heroes, "foils", "foil") if won else agree(heroes, "fails to stop", "fail to stop")
        return f"{party} {verb} {crime}. {fight_in_words(scene, self.name)}"

    def _training(self) -> Iterator[str]:
        for raised in self._all(turn.RatingRaised):
            yield f"{summary(raised, self.name)}."

    def _works(self) -> Iterator[str]:
        projects = self.before.mystery_men.projects()
        for work in self._all(turn.ProjectAdvanced):
            project, verb = projects[work.project], agree(work.heroes, "brings", "bring")
            yield f"{project.name}: {self._party(work.heroes)} {verb} it to {work.progress} of {project.target}."
        for won in self._all(turn.ProjectWon):
            project = projects[won.project]
            yield f"{project.name} is finished, by {self.name(won.team)}! {reward_in_words(project.reward)}"
        gains = {(e.team, e.currency): e.change for e in self._all(turn.CloutChanged) if e.cause == "publicity"}
        for sought in self._all(turn.PublicitySought):
            gain = gains.pop((self.name.team_of[sought.hero], sought.currency), 0) if sought.passed else 0
            if gain:
                result = f": +{gain}"
            elif sought.passed:
                result = ", well, but it adds no more"
            else:
                result = ", in vain"
            yield f"{self._party([sought.hero])} works on the team's {sought.currency.title()}{result}."

    def _private_lives(self) -> Iterator[str]:
        for number, check in enumerate(self._all(turn.FocusChecked)):
            if check.result == "sidetracked":
                trouble = pick(TROUBLES, str(self.before.issue), number)
                yield f"{self._party([check.hero])} {trouble}, and sits this one out."
            elif check.result == "ignored-life":
                yield f"{self._party([check.hero])} lets the phone ring and goes out anyway: 1 more neglect."
        for freed in self._all(turn.HeroFreed):
            if freed.how != "rescue":
                how = "escapes" if freed.how == "escape" else "is let go as the season ends"
                yield f"{self._party([freed.hero])} {how}, and is back next issue."
        for held in self._all(turn.EscapeFailed):
            yield f"{self._party([held.hero])} is still a captive."

    def _fates(self) -> Iterator[str]:
        felt = {paid.team for paid in self._all(turn.CloutChanged) if paid.cause == "event"}
        for event in self._all(turn.RandomEventDrawn):
            if event.currency:
                what = pick(FATES[event.currency, event.change], f"{self.before.issue}/{event.team}")
                currency = event.currency.title()
                effect = f"{event.change:+} {currency}" if event.team in felt else f"no {currency} to lose"
                yield f"{self.name(event.team)}: {what} ({effect})."

    def _mishaps(self) -> Iterator[str]:
        for played in self._all(turn.OrdersPlayed):
            if played.silent:
                yield f"No word from {self.name(played.team)}, who {'carry on as before' if played.orders else 'rest'}."
        for failed in self._all(turn.OrderFailed):
            yield f"{summary(failed, self.name)}."
