"""All that the order form's script needs. Each phrase comes from `wording`, so the script only joins them up."""

from collections.abc import Iterator
from typing import Any

from events import limits
from events.mystery_men.orders import Action, Order
from events.mystery_men.values import RATINGS
from ledger.files.escapes import visible
from ledger.games.mystery_men.orders.wording import DETAILS, START_OVER, as_written, deed_of, heading_for, sentences_for
from ledger.games.mystery_men.pages.season import terms_of
from ledger.games.mystery_men.pages.team_sheet import usual_orders
from ledger.games.mystery_men.review.choices import DETAILS_OF, targets_of
from ledger.games.mystery_men.rules.experience import raise_cost
from projections.glossary import Glossary
from projections.mystery_men.phrases import reward_in_words
from projections.mystery_men.profiles import notice
from projections.mystery_men.state import Hero, Team
from projections.state import State
from projections.words import one_line, readable_number, sentence

Data = dict[str, Any]
_GROUPS: dict[Action, str] = {
    "mission": "Missions",
    "patrol": "Patrols",
    "project": "Projects",
    "publicity": "Publicity",
    "rest": "Time off",
}
_PREFIXES = {"patrol": "Patrol ", "publicity": "Work on "}
_COSTS = {"tipsters": "Fortune", "spends_luck": "Luck"}


def order_form(state: State) -> Data:
    name, rules = Glossary(state), state.rules.mystery_men
    labels = {
        "alone": "Go alone, apart from the team",
        "tipsters": f"Pay tipsters 1 Fortune, for +{rules.tipster_bonus} to find crime",
        "racing": "Race the other teams, and share with none",
        "spends_luck": "Spend 1 Luck to go first",
        "ignores_life": "Ignore private life, at the risk of neglect",
    }
    return {
        "campaign": state.id.hex(),
        "issue": state.issue,
        "due": state.due.isoformat(timespec="seconds"),
        "address": state.mystery_men.contact_address,
        "startOver": START_OVER,
        "details": [
            {"id": id, "label": labels[id], "words": words, "costs": _COSTS.get(id)} for id, words in DETAILS.items()
        ],
        "engaging": _engaging(name),
        "assignments": list(_assignments(state, name)),
        "teams": [
            _team(state, team, name)
            for team in sorted(state.mystery_men.active_teams(), key=lambda team: team.name.casefold())
        ],
    }


def _engaging(name: Glossary) -> str:
    """What naming a foe adds to a deed, with {} for the name."""
    return deed_of(Order("", "rest", engages="{}"), name).removeprefix(deed_of(Order("", "rest"), name))


def _assignments(state: State, name: Glossary) -> Iterator[Data]:
    about = _descriptions(state)
    for action, group in _GROUPS.items():
        for target in [""] if action == "rest" else targets_of(state, action):
            yield {
                "id": f"{action}/{target}",
                "group": group,
                "label": _PREFIXES.get(action, "") + name.place(action, target) if target else "Rest",
                "words": deed_of(Order("", action, target), name),
                "about": visible(one_line(about.get((action, target)) or about[action, ""])),
                "details": DETAILS_OF[action],
            }


def _descriptions(state: State) -> dict[tuple[str, str], str]:
    season, rules, announced = state.mystery_men, state.rules.mystery_men, notice(state)
    offers = zip((*season.postings(), *season.projects()), (*announced.missions, *announced.projects), strict=True)
    return {
        **{(each.kind, id): f"{each.headline and sentence(each.headline)} {terms_of(each)}" for id, each in offers},
        **{
            ("patrol", id): f"Crime level {each.level}. Reward: {reward_in_words(each.reward) or 'none'}."
            for id, each in rules.districts.items()
        },
        ("publicity", ""): f"The team gains a point if a die plus Wits makes {rules.publicity_needs}.",
        ("rest", ""): "No risk and no reward. It removes a point of neglect.",
    }


def _team(state: State, team: Team, name: Glossary) -> Data:
    usual, heading = usual_orders(state, team), heading_for(team.name, state.issue)
    suggested = {order.hero: order for order in usual}
    return {
        "id": team.id,
        "name": team.name,
        "heading": heading,
        "has": {currency.title(): amount for currency, amount in team.clout.items()},
        "heroes": [_hero(hero, suggested.get(hero.id), name) for hero in state.mystery_men.members(team.id)],
        "byHand": "\n".join([heading, "", *sentences_for(state, usual)]),
    }


def _hero(hero: Hero, usual: Order | None, name: Glossary) -> Data:
    """A captive has no `usual` order, and can only spend XP."""
    details = [each for each in DETAILS if usual and getattr(usual, each)]
    facts = [f"{rating.title()} {hero.ratings.of(rating)}" for rating in RATINGS]
    facts += [f"{readable_number(hero.xp)} XP", *([f"{hero.neglect} neglect"] if hero.neglect else [])]
    return {
        "id": hero.id,
        "name": hero.name,
        "written": as_written(hero.name),
        "facts": " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts),
        "budget": int(hero.xp),
        "usual": usual and {"assignment": f"{usual.action}/{usual.target}", "details": details},
        "raises": [
            {"rating": rating.title(), "now": hero.ratings.of(rating), "steps": steps}
            for rating in RATINGS
            if (steps := list(_affordable(hero, rating, name)))
        ],
    }


def _affordable(hero: Hero, rating: str, name: Glossary) -> Iterator[Data]:
    now = hero.ratings.of(rating)
    for to in range(now + 1, limits.RATING + 1):
        if (cost := raise_cost(now, to)) > hero.xp:
            return
        yield {"to": to, "cost": cost, "words": deed_of(Order(hero.id, "raise", rating, to), name)}
