"""Orders in our own words, which the reader always reads back as the same orders, whatever the names in them."""

import re
from collections.abc import Iterable, Mapping

from events.mystery_men.orders import Order
from ledger.files.escapes import visible_lines
from ledger.games.mystery_men.orders.kinds import Named
from projections.glossary import Glossary
from projections.state import State

START_OVER = "Start over."
DEEDS = {
    "patrol": "patrols {}",
    "mission": "takes the mission {}",
    "project": "works on the project {}",
    "publicity": "works on the team's {}",
    "rest": "rests",
}
DETAILS = {
    "alone": " alone",
    "tipsters": ", paying tipsters 1 Fortune",
    "racing": ", racing to be first",
    "spends_luck": ", spending 1 Luck to go first",
    "ignores_life": ", ignoring private life",
}
# What would make a line a quote, a note, a question or a list item, or a name a mail address.
_MISLEADING = re.compile(r'[<>＞@:|\[\]~?"]|--+|^[^\w&]+|^(\d+|[ivx]+|[a-h])(?:\)|\.(?= |$)|(?<=\d)\.)', re.IGNORECASE)


def sentences_for(
    state: State, orders: Iterable[Order], saving: Iterable[str] = (), start_over: bool = False
) -> list[str]:
    """One sentence for each order. Each belongs on a line of its own."""
    name = Glossary(state)
    return [
        *([START_OVER] if start_over else []),
        *(f"{as_written(name(hero))} spends no XP." for hero in saving),
        *(f"{as_written(name(order.hero))} {deed_of(order, name)}." for order in orders),
    ]


def as_written(name: str) -> str:
    """A name that is safe on a line of orders. Only its punctuation may differ."""
    plain = _MISLEADING.sub(r"\1 ", " ".join(visible_lines(name)))
    safe = " ".join(plain.split())
    return name if safe == name else as_written(safe)


def heading_for(team: str, issue: int) -> str:
    return f"{as_written(team)}, issue {issue}"


def deed_of(order: Order, name: Glossary) -> str:
    """An order's sentence, less the hero's name and the full stop."""
    target = as_written(name.place(order.action, order.target))
    if order.action == "raise":
        return f"raises {target} " + ("by one" if order.to is None else f"to {order.to}")
    details = "".join(words for detail, words in DETAILS.items() if getattr(order, detail))
    foe = order.engages.replace('"', "")
    return DEEDS[order.action].format(target) + details + (f', engaging "{foe}"' if foe else "")


def pattern_of(spellings: Mapping[Named, str]) -> re.Pattern[str]:
    """Matches a line of `sentences_for`, or a heading such as "Night Shift, issue 2". Each group is a name."""

    def any_of(*kinds: str) -> str:
        names = (re.escape(name).replace(r"\ ", r"\s") for (kind, _), name in spellings.items() if kind in kinds)
        return f"(?P<{kinds[0]}>{'|'.join(names) or '(?!)'})"

    targets = {"patrol": any_of("district"), "mission": any_of("mission"), "project": any_of("project")}
    deeds = [
        deed.replace(" ", r"\s").format(targets.get(action, "(?:Fame|Fortune|Luck)")) for action, deed in DEEDS.items()
    ]
    deeds += [r"spends\sno\sXP", r"raises\s(?:Power|Speed|Wits|Focus)\s(?:by\sone|to\s\d+)"]
    details = "".join(f"(?:{words})?" for words in DETAILS.values()).replace(" ", r"\s")
    order = rf'{any_of("hero", "rival")}\s(?:{"|".join(deeds)}){details}(?:,\s(?P<foe>engaging\s"[^"]{{1,200}}"))?\.'
    return re.compile(rf"(?:Start over\.|{order}|{any_of('team', 'other-team')},\sissue\s\d+)$", re.MULTILINE)
