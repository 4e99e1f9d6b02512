"""The story that opens a bulletin: the biggest thing that happened."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from events.base import Event
from events.mystery_men import turn
from events.mystery_men.announcements import Mission
from ledger.games.mystery_men.pages.deck import HANDS
from ledger.games.mystery_men.pages.fights import foes_in_words, quotable
from ledger.games.mystery_men.pages.flavour_text import QUIPS
from ledger.games.mystery_men.pages.played_turn import PlayedTurn
from ledger.games.mystery_men.pages.turning_points import Fight, chief_of
from ledger.publish.document import Block, Heading
from projections.mystery_men.standings import Standing, standings
from projections.words import agree, counted, listed

# The kinds of story, the biggest first.
_NEWS_VALUE = (
    "doom", "finale", "mass capture", "upset", "new leader", "cliffhanger", "rescue", "capture", "costly failure",
    "level", "victory", "project", "failure", "streets", "quiet",
)  # fmt: skip
_MANY_CAPTIVES = 3
# A win is an upset if the foes had at least this many times the heroes' Power.
_OUTGUNNED = 1.25
_MOST_TEASERS = 2


class Story(NamedTuple):
    """`mood` is a key of `QUIPS`, or empty. `stars` are the heroes who might go on the cover."""

    kind: str
    headline: str
    text: str
    mood: str = ""
    stars: Sequence[str] = ()


def lead_story(played: PlayedTurn) -> list[Block]:
    missions = (story for each in played.before.mystery_men.missions for story in _of_mission(played, each))
    found = [*_of_the_race(played), *missions, *_of_captives(played), *_of_the_rest(played)]
    lead, *others = sorted(found, key=lambda story: _NEWS_VALUE.index(story.kind))
    teasers = [story.headline for story in others if story.kind not in ("streets", "quiet")][:_MOST_TEASERS]
    return [
        Heading(lead.headline),
        f"{lead.text} {played.deck.joke(QUIPS[lead.mood]) if lead.mood else ''}",
        _cover(played, lead.stars),
        f"Also inside: {' '.join(teasers)}" if teasers else "",
    ]


def _cover(played: PlayedTurn, stars: Sequence[str]) -> str:
    """A team's heroes take turns on the cover, and so do the teams, so that no costume is described twice running."""
    season, (laps, seat) = played.before.mystery_men, divmod(played.deck.issue - 1, HANDS)
    covers = [
        f'On the cover: {hero.name}. Note to the artist: "{costume}"'
        for team in season.active_teams()
        for hero in season.members(team.id)[seat::HANDS]
        if hero.id in stars and (costume := quotable(hero.sheet.costume, "."))
    ]
    return covers[laps % len(covers)] if covers else ""


def _of_the_race(played: PlayedTurn) -> Iterator[Story]:
    if played.after.mystery_men.world_ended:
        return
    earlier, rows = standings(played.before), standings(played.after)
    were, are = ([row.team for row in table if row.rank == 1 and row.fame] for table in (earlier, rows))
    teams = [team for team in played.after.mystery_men.active_teams() if team.name in are]
    stars, leaders = [hero.id for team in teams for hero in team.sheet.heroes], listed(are)
    if ended := played.all(turn.SeasonEnded):
        headline = f"Season finale: {leaders} on top!" if len(are) == 1 else "Season finale: a dead heat!"
        result = f"{leaders} finish on {_margin(rows, len(are))}" if are else "Nobody has any Fame at all"
        yield Story("finale", headline, f"Season {ended[0].season} is over. {result}.", "finale", stars)
    elif len(are) == 1 and are != were:
        passed = [team for team in were if team not in are]
        how = "pull clear of" if are[0] in were else "overtake"
        text = f"{leaders} {f'{how} {listed(passed)}, and ' if passed else ''}stand on {_margin(rows, 1, passed)}."
        if cry := quotable(teams[0].sheet.battle_cry, "!"):
            text += f' The cry goes up: "{cry}"'
        yield Story("new leader" if were else "level", f"{leaders} take the lead!", text, "rivalry", stars)
    elif len(are) > 1 and set(are) != set(were):
        text = f"{leaders} share the lead, on {_margin(rows, len(are))}."
        yield Story("level", "Neck and neck!", text, "rivalry", stars)


def _margin(rows: Sequence[Standing], leaders: int, named: Sequence[str] = ()) -> str:
    """The leaders' Fame, and how far ahead they are. Teams already `named` are not named again."""
    fame = f"{rows[0].fame} Fame{' each' if leaders > 1 else ''}"
    if leaders == len(rows):
        return fame
    next_best = [row.team for row in rows if row.rank == rows[leaders].rank]
    chasers = "the field" if len(next_best) > 2 or set(next_best) & set(named) else listed(next_best)
    return f"{fame}, {rows[0].fame - rows[leaders].fame} ahead of {chasers}"


def _of_mission(played: PlayedTurn, mission: Mission) -> Iterator[Story]:
    id, title = mission.posting.id, mission.posting.name
    attempts = [each for each in played.scenes(turn.MissionAttempted) if each[0].mission == id]
    if any(closed.mission == id and closed.winners for closed in played.all(turn.MissionClosed)):
        yield _victory(played, mission, *attempts[-1])
    elif any(ended.mission == id for ended in played.all(turn.WorldDestroyed)):
        text = f"Everything hung on {title}, and nobody won it. All the players lose. We regret any inconvenience."
        yield Story("doom", "The end of the world!", text)
    elif losers := dict.fromkeys(paid.team for paid in played.paid("mission-lost", id)):
        text = f"Nobody wins {title}, and the bill goes to {played.name.all(losers)}."
        yield Story("costly failure", f"{title}: the city pays!", text, "defeat")
    elif attempts and not any(each.mission == id for each in played.all(turn.HeroCaptured)):
        heroes = [hero for attempt, _ in attempts for hero in attempt.heroes]
        text = f"{played.they(heroes, 'takes', 'take')} on {title}, with nothing to show for it."
        yield Story("failure", f"{title}: heroes foiled!", text, "defeat", heroes)


def _victory(played: PlayedTurn, mission: Mission, attempt: turn.MissionAttempted, scene: Sequence[Event]) -> Story:
    title, heroes, teams = mission.posting.name, attempt.heroes, attempt.teams
    winners = played.name.all(teams) if len(teams) <= 2 else "United heroes"
    if not mission.foes:
        text = f"{played.they(heroes, 'sees', 'see')} to {title} without a blow struck."
        return Story("victory", f"{title}: case closed!", text, "triumph", heroes)
    fight, foes = Fight(scene), foes_in_words(mission.foes)
    chief, star = chief_of(mission.foes).name, fight.knockouts[fight.chief].attacker
    ours = sum(played.after.mystery_men.heroes[hero].ratings.power for hero in heroes)
    theirs = sum(foe.ratings.power for foe in mission.foes)
    beat = f"{played.they(heroes, 'beats', 'beat')} {foes}"
    if theirs >= ours * _OUTGUNNED:
        text = f"With {ours} Power against {theirs}, it should not have been possible. Yet {beat}."
        return Story("upset", f"Upset! {winners} topple {_top_billing(mission)}!", text, "triumph", heroes)
    if (moment := fight.moments()[0]).kind == "last-standing":
        last = played.name(moment.hero)
        text = f"{beat}, but only just: of {len(heroes)} heroes, {last} alone is standing at the end."
        return Story("cliffhanger", f"{last} stands alone!", text, "triumph", [moment.hero])
    blow = "the knockout" if len(mission.foes) == 1 else f"the blow that fells {chief}"
    text = f"{beat}, and it is {played.name(star)} who lands {blow}." if len(heroes) > 1 else f"{beat}, alone."
    return Story("victory", f"{winners} defeat {_top_billing(mission)}!", text, "triumph", heroes)


def _top_billing(mission: Mission) -> str:
    """The chief foe, for a headline. One of a numbered group stands for them all."""
    name = chief_of(mission.foes).name
    kind = name.rstrip("0123456789")
    return f"{kind}and company" if {f"{kind}1", f"{kind}2"} <= {foe.name for foe in mission.foes} else name


def _of_captives(played: PlayedTurn) -> Iterator[Story]:
    captures = played.all(turn.HeroCaptured)
    if taken := [each.hero for each in captures]:
        places = {each.mission for each in captures}
        lost = [each for each in played.before.mystery_men.missions if each.posting.id in places]
        captors = listed(dict.fromkeys(_top_billing(each) for each in lost))
        is_many = len(taken) >= _MANY_CAPTIVES
        headline = f"{f'{len(taken)} heroes' if is_many else played.name.all(taken)} in the clutches of {captors}!"
        where = listed(each.posting.name for each in lost)
        text = f"{where} {agree(lost, 'ends', 'end')} in disaster: {played.they(taken, 'is', 'are')} taken captive."
        yield Story("mass capture" if is_many else "capture", headline, text, "defeat", taken)
    if saved := [each.hero for each in played.all(turn.HeroFreed) if each.how == "rescue"]:
        who = played.name.all(saved) if len(saved) < _MANY_CAPTIVES else f"{len(saved)} heroes"
        text = f"The cell door is off its hinges, and {played.they(saved, 'walks', 'walk')} free."
        yield Story("rescue", f"{who} rescued!", text, "triumph", saved)


def _of_the_rest(played: PlayedTurn) -> Iterator[Story]:
    for won in played.all(turn.ProjectWon):
        project = played.name.place("project", won.project)
        text = f"{played.name(won.team)} are the ones to finish {project}."
        yield Story("project", f"{project} completed!", text, "triumph")
    if thwarted := [each.team for each in played.all(turn.CrimeThwarted)]:
        text = f"Patrols from {played.name.all(dict.fromkeys(thwarted))} thwart {counted(len(thwarted), 'crime')}."
        yield Story("streets", "Crime does not pay!", text, "triumph")
    yield Story("quiet", "Slow news day!", "No mission is won, and no crime is thwarted.", "quiet")
