"""The bulletin's standing features: rankings, ratings, awards and the coming headlines."""

from collections import ChainMap
from collections.abc import Collection

from events.mystery_men.values import CURRENCIES, Clout, Currency
from ledger.publish.document import Block, Bullets, Table, section
from projections.mystery_men.phrases import reward_in_words
from projections.mystery_men.profiles import Headline, IssueNotice
from projections.mystery_men.rulebook import CHAMPION_INDEX
from projections.mystery_men.standings import Standing, awards, carried_awards, roster, standings_by_id
from projections.state import State
from projections.words import listed, sentence

RANKINGS = "The rankings"


def opening(state: State) -> list[Block]:
    """What the opening notice shows. Teams that bring a past with them get all of it, to check."""
    teams = state.mystery_men.active_teams()
    records = [[team.name, team.arrests, team.crimes_thwarted, team.mightiest] for team in teams]
    past = [
        f"Season {number}, {each.award}: {listed(each.winners)}"
        for number, given in carried_awards(state).items()
        for each in given
    ]
    has_record = any(any(row[1:]) for row in records)
    if not (past or has_record or state.first_issue > 1 or any(any(team.clout.values()) for team in teams)):
        return ratings(state)
    record = Table(["Team", "Arrests", "Crimes thwarted", "Mightiest foe"], records if has_record else [], wraps=True)
    return [
        "This is how things stand as the ledger opens. Check your team's figures, and tell the referee of any slip."
        if teams
        else "",
        *rankings(state),
        *section("The record so far", [record, Bullets(past)]),
        *ratings(state),
    ]


def rankings(state: State, *earlier: State) -> list[Block]:
    """The scores, and then the places. A team's change is counted from the first `earlier` state that has the team."""
    table = standings_by_id(state)
    before = ChainMap(*map(standings_by_id, earlier), table)
    scores = [
        [now.rank, now.team, *(_score(now, before[id], each) for each in CURRENCIES), now.champion_index]
        for id, now in table.items()
    ]
    places = [
        [now.team, *(_place(now, table.values(), each) for each in CURRENCIES), now.average_rank]
        for now in sorted(table.values(), key=lambda row: row.average_rank)
    ]
    return section(
        RANKINGS,
        [
            Table(["#", "Team", "Fame", "Fortune", "Luck", "Index"], scores, wraps=True),
            f"Teams are ranked by Fame. {CHAMPION_INDEX}",
            Table(["Rank in", "Fame", "Fortune", "Luck", "Average"], places, wraps=True),
        ],
    )


def _score(now: Standing, then: Standing, currency: Currency) -> str:
    new, old = getattr(now, currency), getattr(then, currency)
    return f"{new} ({new - old:+})" if new != old else str(new)


def _place(row: Standing, rows: Collection[Standing], currency: Currency) -> str:
    """Such as 2nd. Tied teams share a place."""
    own, scores = getattr(row, currency), [getattr(each, currency) for each in rows]
    place = 1 + sum(score > own for score in scores)
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def ratings(state: State) -> list[Block]:
    rows, team = [], ""
    for hero in roster(state):
        if hero.status != "retired":
            scores = f"{hero.power}/{hero.speed}/{hero.wits}/{hero.focus}"
            notes = []
            if hero.status == "captive":
                notes.append("captive")
            if hero.neglect:
                notes.append(f"neglect {hero.neglect}")
            rows.append([hero.team if hero.team != team else "", hero.hero, scores, hero.xp, ", ".join(notes)])
            team = hero.team
    table = Table(["Team", "Hero", "Ratings", "XP", ""], rows, wraps=True)
    return section("The heroes", [table, "Ratings are Power/Speed/Wits/Focus." if rows else ""])


def honours(state: State, heading: str) -> list[Block]:
    lines = [f"{each.award}: {listed(each.winners) or 'nobody'} ({each.basis})" for each in awards(state)]
    return section(heading, [Bullets(lines)])


def headlines(issue: IssueNotice) -> Bullets:
    return Bullets([_headline(each) for each in (*issue.missions, *issue.projects)])


def _headline(item: Headline) -> str:
    told = [f"{item.kind.title()}: {sentence(item.name)}", item.headline and sentence(item.headline), terms_of(item)]
    return " ".join(filter(None, told))


def terms_of(item: Headline) -> str:
    prizes = [
        reward_in_words(Clout(item.fame, item.fortune, item.luck)),
        item.xp and f"{item.xp} XP to share",
    ]
    reward = ", ".join(str(prize) for prize in prizes if prize) or "the thanks of the city"
    so_far = ", ".join(f"{team} {done}" for team, done in item.progress.items())
    cost = listed(f"{amount} {currency.title()}" for currency, amount in item.cost.items())
    able = f"only {listed(item.finished_by)}, and those who go with them, can try" if item.finished_by else ""
    terms = (
        (True, f"The first team to {item.target} gets {reward}." if item.target else f"Reward: {reward}."),
        (item.mayor, "The Mayor calls the most famous team first."),
        (item.wits_test is not None, f"It takes a Wits test of {item.wits_test}."),
        (item.captives, f"A win frees {listed(item.captives)}."),
        (item.needs, f"It needs the project {item.needs}: {able or 'no team has finished it'}."),
        (cost, f"If nobody wins it, every team loses {cost}."),
        (item.ends_world, "If nobody wins it, the world ends."),
        (so_far, f"So far: {so_far}."),
        (item.foes, f"Hidden foes: {listed(item.foes or ())}."),
    )
    return " ".join(words for wanted, words in terms if wanted)
