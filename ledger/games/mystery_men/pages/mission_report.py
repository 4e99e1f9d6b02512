"""A special mission: who tried it, how it went, and who got what."""

from collections.abc import Iterable, Iterator, Sequence

from events.base import Event
from events.mystery_men import turn
from events.mystery_men.announcements import Mission, Posting
from events.mystery_men.fights import FightBegan
from ledger.games.mystery_men.pages.fights import foes_in_words
from ledger.games.mystery_men.pages.played_turn import PlayedTurn
from ledger.games.mystery_men.pages.turning_points import Fight
from ledger.publish.document import Block, Heading
from projections.words import agree, readable_number

_ENTRANCES = {
    "luck": ("A point of Luck buys a head start for {}.",),
    "mayor": ("The Mayor's call brings {}.",),
    "speed": ("Enter {}.", "First on the scene: {}.", "The call is answered by {}.", "This looks like a job for {}."),
    "later": ("Next to try: {}.", "That leaves it to {}.", "Now for {}."),
}
_OPPOSITION = ("In the way: {}.", "Lying in wait: {}.", "On the other side: {}.", "The opposition: {}.")


def mission_report(played: PlayedTurn, mission: Mission) -> Iterator[Block]:
    posting = mission.posting
    yield Heading(f"{posting.name}: {posting.headline}" if posting.headline else posting.name, 3)
    attempts = [each for each in played.scenes(turn.MissionAttempted) if each[0].mission == posting.id]
    are_foes_known = False
    for number, (attempt, scene) in enumerate(attempts):
        entrance = "later" if number and attempt.turn_by == "speed" else attempt.turn_by
        told = [played.deck.wording(_ENTRANCES[entrance]).format(played.party(attempt.heroes))]
        if any(isinstance(event, FightBegan) for event in scene):
            if not are_foes_known:
                told.append(played.deck.wording(_OPPOSITION).format(foes_in_words(mission.foes)))
            told.append(played.commentator.tell(Fight(scene)))
            are_foes_known = True
        yield " ".join([*told, *_aftermath(played, scene)])
    endings = [ended for ended in played.all(turn.AttemptEnded) if ended.mission == posting.id]
    if won := next((ended for ended in endings if ended.result == "won"), None):
        yield mission.on_success
        if late := [hero for ended in endings if ended.result == "too-late" for hero in ended.heroes]:
            yield f"Too late for any glory: {played.party(late)}."
        yield " ".join([*_spoils(played, posting, won), *_odd_points(played, posting, won.teams)])
    else:
        yield mission.on_failure if endings else f"Nobody turns up. {mission.on_failure}"
        yield " ".join(_price(played, posting))


def _aftermath(played: PlayedTurn, scene: Sequence[Event]) -> Iterator[str]:
    words = {"won": "Mission accomplished!", "outwitted": "The Wits test proves too hard: the trail goes cold."}
    for ended in (event for event in scene if isinstance(event, turn.AttemptEnded) and event.result != "too-late"):
        yield words.get(ended.result, "The attempt fails.")
    captured = [event.hero for event in scene if isinstance(event, turn.HeroCaptured)]
    rescued = [event.hero for event in scene if isinstance(event, turn.HeroFreed) and event.how == "rescue"]
    for heroes, fate in ((captured, "captured"), (rescued, "rescued")):
        if heroes:
            yield f"{played.name.all(heroes)} {agree(heroes, 'is', 'are')} {fate}!"
    if evaded := [event.hero for event in scene if isinstance(event, turn.CaptureEvaded)]:
        yield f"{played.name.all(evaded)} {agree(evaded, 'comes', 'come')} round in time to slip away."


def _by_team(played: PlayedTurn, changes: Iterable[turn.CloutChanged]) -> list[str]:
    """What each team gained or lost. Teams that fared alike are named together."""
    amounts: dict[str, list[str]] = {}
    for paid in changes:
        amounts.setdefault(paid.team, []).append(f"{paid.change:+} {paid.currency.title()}")
    alike: dict[str, list[str]] = {}
    for team, each in amounts.items():
        alike.setdefault(", ".join(each), []).append(team)
    return [f"{played.name.all(teams)} {each}{agree(teams, '', ' each')}" for each, teams in alike.items()]


def _spoils(played: PlayedTurn, posting: Posting, won: turn.AttemptEnded) -> Iterator[str]:
    said = _by_team(played, played.paid("mission", posting.id))
    xp = [paid.change for paid in played.all(turn.XpChanged) if (paid.cause, paid.subject) == ("mission", posting.id)]
    if xp:
        said.append(f"{readable_number(xp[0])} XP{agree(xp, '', ' for each hero')}")
    if said:
        yield f"Rewards{agree(won.teams, '', ', shared by team')}: {'; '.join(said)}."


def _odd_points(played: PlayedTurn, posting: Posting, teams: Sequence[str]) -> Iterator[str]:
    """Why some teams got more than others."""
    luck = {team: played.before.mystery_men.teams[team].clout["luck"] for team in teams}
    for spent in played.all(turn.CloutChanged):
        if spent.cause == "luck-spent" and spent.team in luck:
            luck[spent.team] += spent.change
    uneven, is_tied = [], False
    for currency, amount in posting.reward.amounts().items():
        if left_over := amount % len(teams):
            uneven.append(f"{amount} {currency.title()}")
            order = sorted(luck.values(), reverse=True)
            is_tied |= order[left_over - 1] == order[left_over]
    if uneven:
        yield (
            f"{' and '.join(uneven)} will not split {len(teams)} ways, so what is left over goes to whoever had"
            f" more Luck{', and the dice settle a tie' if is_tied else ''}."
        )


def _price(played: PlayedTurn, posting: Posting) -> Iterator[str]:
    if losses := _by_team(played, played.paid("mission-lost", posting.id)):
        yield f"The price of failure: {'; '.join(losses)}."
    if any(ended.mission == posting.id for ended in played.all(turn.WorldDestroyed)):
        yield "And so the world ends."
