"""Where a clause sends its heroes, and with which details."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from events.mystery_men.orders import Action, Order
from ledger.games.mystery_men.orders.kinds import ASSIGNING, ASSIGNMENTS, INERT, TARGETS, Kind, Kinds
from ledger.games.mystery_men.orders.setting import Setting
from ledger.games.mystery_men.orders.terms import Term, Unclear, after, at, has, means, of_kind
from ledger.games.mystery_men.rules.orders import target_exists

Duty = tuple[Action, str]

_ACTIONS: dict[Kind, Action] = {"district": "patrol", "mission": "mission", "project": "project"}
_FITTING_VERBS: dict[Action, tuple[Kind, ...]] = {
    "patrol": ("patrol", "go", "engage", "work"),
    "mission": ("pursue", "engage", "go", "work"),
    "project": ("work", "go", "stay", "engage"),
    "publicity": ("publicity", "work", "raise", "go", "stay"),
    "rest": ("rest", "stay", "go"),
}
DETAILS: dict[str, tuple[tuple[Action, ...], str]] = {
    "alone": (("patrol",), 'only patrols go alone; on a mission, say "racing to be first"'),
    "tipsters": (("patrol",), "tipsters help only on patrol"),
    "racing": (("mission",), "only a mission can be raced for"),
    "spends_luck": (("mission",), "Luck is spent only to reach a mission first"),
    "foe": (("mission",), "a foe can be picked only on a mission"),
    "ally": (("mission",), "teams join forces only on missions"),
    "ignores_life": (("patrol", "mission", "project", "publicity"), "a resting hero sees to private life"),
}
_BESIDE_A_VERB: Kinds = frozenset({"flag", "foe", "ally", "together", "there", "too", "each", "his", "him"})
_IN_AN_ASSIGNMENT = INERT | ASSIGNING | ASSIGNMENTS | _BESIDE_A_VERB | {"with", "send", "colon", "raise", "keep"}
_IN_A_LIST = (
    "to at on in for of into onto against -> => --> → @ mission missions case project district area streets beat"
)


def duty_named(terms: Sequence[Term], setting: Setting) -> Duty | None:
    for index, term in enumerate(terms):
        # A preposition with no object turns the sense: "is through with", "the patrol is over".
        stranded = term.kind == "preposition" and at(terms, index - 1).kind == "auxiliary"
        stranded = stranded and at(terms, index + 1).kind in ("with", "stop", "filler", "courtesy")
        if term.kind not in _IN_AN_ASSIGNMENT or stranded:
            raise Unclear(f'cannot tell what "{term.text}" means here', "say it more plainly")
    # Staying at headquarters and acting "for Fame" yield to any other assignment.
    found = of_kind(terms, *ASSIGNMENTS - {"repeat"})
    motives = [
        term for index, term in enumerate(terms) if term.kind == "currency" and at(terms, index - 1).said == "for"
    ]
    firm = [term for term in found if term.kind != "stay" and term not in motives]
    named = {duty_of(term, setting): term.text for term in firm or motives or found}
    for first, second in pairwise(named.values()):
        raise Unclear(f'"{first}" and "{second}" are two assignments', "give a hero one assignment an issue")
    return next(iter(named), None)


def duty_of(term: Term, setting: Setting) -> Duty:
    if term.kind != "home":
        return ("rest", "") if term.kind in ("rest", "stay") else (_ACTIONS.get(term.kind, "publicity"), term.value)
    if setting.team.sheet.headquarters not in setting.districts:
        raise Unclear("the team's home district is closed", "name another district")
    return "patrol", setting.team.sheet.headquarters


def check_fit(parts: Sequence[Sequence[Term]], duty: Duty, setting: Setting) -> None:
    """The words around an assignment must be ones that could order it."""
    terms = [term for part in parts for term in part]
    misfits = [term for index, term in enumerate(terms) if not _fits(terms, index, duty[0])]
    if not has(terms, *ASSIGNING, "raise", "send", "with"):
        listed = [part for part in parts if has(part, *ASSIGNMENTS, "adjective")]
        misfits += [term for part in listed for i, term in enumerate(part) if not _fits_a_list(part, i)]
    if misfits:
        raise Unclear(f'"{misfits[0].text}" does not go with {described(duty, setting)}', "give one plain assignment")
    if duty[0] == "publicity" and has(terms, "currency") and not has(terms, "publicity", "work", "raise", "colon"):
        raise Unclear(f"cannot tell what is done with {duty[1].title()}", f'say "works on {duty[1].title()}"')


def _fits(terms: Sequence[Term], index: int, action: Action) -> bool:
    term = terms[index]
    if (term.kind == "with" or term.value == "protect") and after(terms, index).kind == "mission":
        # "Helps the Pirates" takes the foes' side. "Joins the Pirates mission" does not.
        return after(terms, index, ("the", "adjective", "mission")).said == "mission"
    if term.said == "against" or (term.kind, term.value) == ("engage", "fight"):
        return action in ("patrol", "mission")
    if (term.kind, term.value) == ("engage", "foe"):
        return after(terms, index).kind in TARGETS and action != "project"
    if term.kind in ASSIGNING or term.kind == "raise":
        return term.kind in _FITTING_VERBS[action]
    return term.kind != "noun" or action != "rest"


def _fits_a_list(part: Sequence[Term], index: int) -> bool:
    """With no verb, "A is on the Docks" is an order and "A is the hero of the Docks" is none."""
    term = part[index]
    if term.kind in ("preposition", "noun"):
        return term.said.split()[-1] in _IN_A_LIST.split()
    if term.kind == "adjective":
        return after(part, index, ("adjective",)).kind in TARGETS | {"noun"}
    if term.kind == "courtesy":
        return index == len(part) - 1
    return term.kind != "aside" and term.said not in ("did", "well", "those", "that", "some")


def with_details(order: Order, terms: Sequence[Term], setting: Setting) -> Order:
    # Being first is what Luck buys, so "spends Luck to get there first" does not also race.
    bought = [t for t in terms if t.value == "racing" and "rac" not in t.said and means(terms, "spends_luck")]
    for term in (term for term in of_kind(terms, "flag", "foe", "ally") if term not in bought):
        actions, hint = DETAILS[term.value if term.kind == "flag" else term.kind]
        if order.action not in actions:
            raise Unclear(f'"{term.text}" does not go with {described((order.action, order.target), setting)}', hint)
        if term.kind == "foe" and order.engages not in ("", term.value):
            raise Unclear(f'"{order.engages}" and "{term.value}" are two foes', "pick one foe for a hero")
        if term.kind != "ally":
            order = replace(order, **({"engages": term.value} if term.kind == "foe" else {term.value: True}))
    if (order.alone and has(terms, "together")) or (order.racing and has(terms, "ally")):
        raise Unclear("a hero who goes alone or races cannot also go with others", "choose one")
    return order


def missing_target(terms: Sequence[Term], heroes: str) -> Unclear:
    if has(terms, "publicity"):
        return Unclear("this does not say what the publicity is for", "say Fame, Fortune or Luck")
    if has(terms, "patrol"):
        return Unclear("this does not say which district is patrolled", "name the district")
    if has(terms, "pursue", "engage", "foe"):
        return Unclear("this does not name a mission of this issue", "name the mission as the bulletin does")
    return Unclear(f"this gives {heroes} no assignment", 'name one, or move the remark to a "Note:" line')


def described(duty: Duty, setting: Setting) -> str:
    action, target = duty
    if action == "patrol":
        return f"a patrol of {setting.districts[target].name}"
    if action in ("mission", "project"):
        return f"the {action} {(setting.postings if action == 'mission' else setting.projects)[target].name}"
    return "rest" if action == "rest" else f"publicity for {target.title()}"


def last_assignment(hero: str, setting: Setting) -> Order | None:
    """What the hero was assigned last issue, which must still be possible."""
    order = next((o for o in setting.team.last_orders if o.hero == hero and o.action != "raise"), None)
    if order and not target_exists(setting.state, order):
        message = f"{setting.listed([hero])}'s {order.action} of last issue is no longer open"
        raise Unclear(message, "give that hero a new assignment")
    return order
