"""A Mystery Men turn, told mission by mission and district by district."""

from collections.abc import Iterator, Mapping, Sequence

from events.base import Event
from events.mystery_men import turn
from events.mystery_men.values import Currency
from ledger.games.mystery_men.pages.fights import brawl_in_words
from ledger.games.mystery_men.pages.flavour_text import APOLOGIES, FATES, TROUBLES
from ledger.games.mystery_men.pages.mission_report import mission_report
from ledger.games.mystery_men.pages.played_turn import PlayedTurn
from ledger.games.mystery_men.pages.street import StreetCrime, street_crimes
from ledger.games.mystery_men.pages.turning_points import Fight
from ledger.publish.document import Block, Bullets, Heading, section
from projections.mystery_men.phrases import reward_in_words
from projections.summaries import summary
from projections.words import agree, counted, listed

# `{s}` ends a verb whose subject is the party.
FOILED = (
    "{party} foil{s} {crime}, the work of {gang}.",
    "{party} drop{s} in on {gang}, halfway through {crime}.",
    "Bad day for {gang}: {party} put{s} a stop to {crime}.",
    "{party} nab{s} {gang} for {crime}.",
    "For {gang}, {crime} ends in handcuffs, thanks to {party}.",
    "{party} break{s} up {crime} staged by {gang}.",
    "The charge is {crime}, the accused {gang}, and the arrest goes to {party}.",
)
NOT_FOILED = (
    "{party} fail{s} to stop {crime}, the work of {gang}.",
    "{party} tackle{s} {gang} during {crime}, and come{s} away empty-handed.",
    "{party} walk{s} in on {crime}, and cannot stop {gang}.",
    "The getaway is clean for {gang}: {party} cannot prevent {crime}.",
)


def turn_report(played: PlayedTurn) -> list[Block]:
    missions = (block for each in played.before.mystery_men.missions for block in mission_report(played, each))
    return [
        *section("Special missions", missions),
        *section("On patrol", _patrols(played)),
        *section("Back at headquarters", [Bullets([*_projects(played), *_publicity(played), *_training(played)])]),
        *section("Meanwhile", [Bullets([*_captives(played), *_private_lives(played), *_fates(played)])]),
    ]


def _patrols(played: PlayedTurn) -> Iterator[Block]:
    districts, streets = played.before.rules.mystery_men.districts, street_crimes(played.before, played.events)
    reports = {report.district: report.crimes for report in played.all(turn.CrimesReported)}
    for id, crimes in reports.items():
        prize = (reward_in_words(districts[id].reward) or "no reward") + (" each" if crimes > 1 else "")
        yield Heading(f"{districts[id].name}: {counted(crimes, 'crime')}, worth {prize}", 3)
        patrols = [(patrol, scene) for patrol, scene in played.scenes(turn.Patrolled) if patrol.district == id]
        lines = [_street_fight(played, scene, streets) for patrol, scene in patrols if patrol.crime]
        if idle := [hero for patrol, _ in patrols if not patrol.crime for hero in patrol.heroes]:
            lines.append(f"{played.they(idle, 'finds', 'find')} no crime left to fight.")
        lines += [
            f"{played.name.all(met.brawlers)} take each other for crooks! {brawl_in_words(scene, played.name)}."
            f" {played.deck.joke(APOLOGIES)}"
            for met, scene in played.scenes(turn.PatrolsMet)
            if met.district == id and met.brawlers
        ]
        yield Bullets(lines)
    if quiet := [each.name for id, each in sorted(districts.items()) if id not in reports]:
        yield f"Unguarded this issue: {listed(quiet) if reports else 'the whole city'}."


def _street_fight(played: PlayedTurn, scene: Sequence[Event], streets: Mapping[str, StreetCrime]) -> str:
    fight = Fight(scene)
    street = streets[fight.began.scene]
    opening = played.deck.wording(FOILED if fight.ended.result == "won" else NOT_FOILED).format(
        party=played.party(fight.heroes), s=agree(fight.heroes, "s", ""), crime=street.crime, gang=street.gang
    )
    return f"{opening} {played.commentator.tell(fight, street.ringleader)}"


def _projects(played: PlayedTurn) -> Iterator[str]:
    projects = played.before.mystery_men.projects()
    winners = {won.project: won.team for won in played.all(turn.ProjectWon)}
    for id, team in winners.items():
        reward = reward_in_words(projects[id].reward)
        yield f"{projects[id].name} is finished, by {played.name(team)}{f' ({reward})' if reward else ''}!"
    for work in played.all(turn.ProjectAdvanced):
        project, they = projects[work.project], played.they(work.heroes, "brings", "bring")
        if winners.get(work.project) != work.team:
            pipped = ", only to lose the tie-break" if work.progress >= project.target else ""
            yield f"{project.name}: {they} it to {work.progress} of {project.target}{pipped}."


def _publicity(played: PlayedTurn) -> Iterator[str]:
    gains = {(paid.team, paid.currency): paid.change for paid in played.paid("publicity")}
    seekers: dict[tuple[str, Currency], list[str]] = {}
    for sought in played.all(turn.PublicitySought):
        seekers.setdefault((played.name.team_of[sought.hero], sought.currency), []).append(sought.hero)
    for (team, currency), heroes in seekers.items():
        result = f": +{gains[team, currency]}" if (team, currency) in gains else ", in vain"
        yield f"{played.they(heroes, 'works', 'work')} on the team's {currency.title()}{result}."


def _training(played: PlayedTurn) -> Iterator[str]:
    reached: dict[str, dict[str, int]] = {}
    for raised in played.all(turn.RatingRaised):
        reached.setdefault(raised.hero, {})[raised.rating] = raised.to
    if reached:
        gains = (
            f"{played.name(hero)} ({', '.join(f'{rating.title()} {to}' for rating, to in ratings.items())})"
            for hero, ratings in reached.items()
        )
        yield f"New and improved: {listed(gains)}."


def _captives(played: PlayedTurn) -> Iterator[str]:
    freed = played.all(turn.HeroFreed)
    if escaped := [each.hero for each in freed if each.how == "escape"]:
        yield f"Escaped, and free to act next issue: {played.name.all(escaped)}."
    if released := [each.hero for each in freed if each.how == "season-end"]:
        yield f"Let go as the season ends: {played.name.all(released)}."
    heroes = played.after.mystery_men.heroes
    if held := [failed.hero for failed in played.all(turn.EscapeFailed) if heroes[failed.hero].captive]:
        yield f"{played.name.all(held)} {agree(held, 'is still a captive', 'are still captives')}."


def _private_lives(played: PlayedTurn) -> Iterator[str]:
    for check in played.all(turn.FocusChecked):
        who = played.party([check.hero])
        if check.result == "sidetracked":
            yield f"{who} {played.deck.joke(TROUBLES, 'is needed at home')}, and sits this one out."
        elif check.result == "ignored-life":
            yield f"{who} is needed at home, but carries on regardless: 1 more neglect."


def _fates(played: PlayedTurn) -> Iterator[str]:
    felt = {paid.team for paid in played.paid("event")}
    for event in played.all(turn.RandomEventDrawn):
        if event.currency:
            plain = "a windfall" if event.change > 0 else "a misfortune"
            what, currency = played.deck.joke(FATES[event.currency, event.change], plain), event.currency.title()
            effect = f"{event.change:+} {currency}" if event.team in felt else f"no {currency} to lose"
            yield f"{played.name(event.team)}: {what} ({effect})."


def mishaps(played: PlayedTurn) -> Iterator[str]:
    """The orders that never came, and those that could not be carried out."""
    for sent in played.all(turn.OrdersPlayed):
        if sent.silent:
            yield f"No word from {played.name(sent.team)}, who {'carry on as before' if sent.orders else 'rest'}."
    for failed in played.all(turn.OrderFailed):
        yield f"{summary(failed, played.name)}."
