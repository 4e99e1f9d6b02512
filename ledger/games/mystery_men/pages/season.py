"""The bulletin's standing features: rankings, ratings, awards and the coming headlines."""

from events.mystery_men.values import Clout
from ledger.publish.document import Block, Bullets, Table, section
from projections.mystery_men.phrases import reward_in_words
from projections.mystery_men.profiles import Headline, IssueNotice
from projections.mystery_men.standings import awards, roster, standings_by_id
from projections.state import State
from projections.words import listed, sentence

RANKINGS = "The rankings"


def rankings(state: State, before: State) -> list[Block]:
    earlier, rows = standings_by_id(before), []
    for id, now in standings_by_id(state).items():
        then = earlier.get(id, now)
        scores = ((now.fame, then.fame), (now.fortune, then.fortune), (now.luck, then.luck))
        cells = [f"{new} ({new - old:+})" if new != old else str(new) for new, old in scores]
        rows.append([now.rank, now.team, *cells, now.champion_index])
    return section(RANKINGS, [Table(["#", "Team", "Fame", "Fortune", "Luck", "Index"], rows)])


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
    table = Table(["Team", "Hero", "Ratings", "XP", ""], rows)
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
    terms = (
        (True, f"The first team to {item.target} gets {reward}." if item.target else f"Reward: {reward}."),
        (item.mayor, "The Mayor calls the most famous team first."),
        (item.wits_test is not None, f"It takes a Wits test of {item.wits_test}."),
        (item.captives, f"A win frees {listed(item.captives)}."),
        (so_far, f"So far: {so_far}."),
        (item.foes, f"Hidden foes: {listed(item.foes or ())}."),
    )
    return " ".join(words for wanted, words in terms if wanted)
