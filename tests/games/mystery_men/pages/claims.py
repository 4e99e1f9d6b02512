"""Reading a bulletin's sentences back, and what each kind of sentence about a fight claims."""

import html
import re
from types import SimpleNamespace

from events.dice import Rolled
from events.mystery_men.fights import BlowStruck, FightBegan, FightEnded
from events.records import readable
from ledger.games.mystery_men.pages.fight_lines import LINES
from tests.internals import timeline_of

_NAME = r"(?:[Aa]n accomplice|[A-Z][\w'-]*\.?(?: [A-Z\d][\w'-]*)*)"
_FIELDS = {
    **{field: f"(?P<{field.lower()}>{_NAME})" for field in ("hero", "friend", "foe", "Foe")},
    **{field: rf"(?P<{field}>\d+)" for field in ("round", "damage")},
    **dict.fromkeys(("points", "blows", "foes", "rounds"), r"(?P<count>\d+) \w+"),
    "number": r"(?P<count>\d+)",
    "times": r"(?P<count>once|twice|\d+)(?: times)?",
}


def _pattern(line):
    seen = set()

    def group(found):
        name = found[1].lower()
        is_repeat = name in seen
        seen.add(name)
        return f"(?P={name})" if is_repeat else _FIELDS[found[1]]

    return re.compile(r'(?<=[.!"] )' + re.sub(r"\\{(\w+)\\}", group, re.escape(line)))


PATTERNS = {line: (kind, _pattern(line)) for kind, lines in LINES.items() for line in lines}


def paragraphs(campaign, issue):
    """The headings, paragraphs and bullets of an issue's story, each on one line."""
    page = campaign.bulletin(issue, format="html").partition("<h2>The rankings")[0]
    return [html.unescape(each) for each in re.findall(r"<(?:p|li|h\d)>(.*?)</", page)]


def turning_points(told):
    """For each paragraph that tells a fight: the paragraph, its line, the line's kind, and what fills the line."""
    for paragraph in told:
        for line, (kind, pattern) in PATTERNS.items():
            if found := pattern.search(paragraph):
                yield paragraph, line, kind, found.groupdict()


def turn_of(campaign, issue):
    line = timeline_of(campaign)
    commit = line.commit_at(line.end_of_issue(issue))
    events = [event for _, event in readable(commit.outcomes)]
    return SimpleNamespace(before=line.state(commit.position - 1), after=line.state(commit.end), events=events)


def fights_in(turn):
    """A turn's fights, in the order that a bulletin tells them."""
    fights, fight, roll = [], None, None
    for event in turn.events:
        if isinstance(event, FightBegan):
            fight = SimpleNamespace(began=event, blows=[], edges={})
        elif isinstance(event, Rolled):
            roll = event
        elif isinstance(event, BlowStruck) and fight:
            fight.blows.append(event)
            fight.edges[event] = {reason for reason, amount in roll.modifiers if amount}
        elif isinstance(event, FightEnded):
            fights.append(SimpleNamespace(**vars(fight), ended=event))
            fight = None
    order = [mission.posting.id for mission in turn.before.mystery_men.missions]
    places = [fight.began.scene.split("/")[1:3] for fight in fights]
    keys = [order.index(place) if kind == "mission" else len(order) for kind, place in places]
    return [fight for _, fight in sorted(zip(keys, fights, strict=True), key=lambda pair: pair[0])]


def is_true(kind, fight, hero, foe, friend, said):
    """Whether a line of this kind is true of these fighters, with the numbers that it `said`."""
    blows, heroes, ended = fight.blows, fight.began.heroes, fight.ended
    count = int({"once": 1, "twice": 2}.get(said.get("count"), said.get("count", 0)))
    if kind == "stalemate":
        return (ended.result, ended.rounds) == ("got-away", count)
    winner, loser = (hero, foe) if ended.result == "won" else (foe, hero)
    knockout = next((b for b in blows if (b.attacker, b.target, b.left) == (winner, loser, 0)), None)
    if not knockout or any(getattr(knockout, each) != int(said[each]) for each in ("round", "damage") if each in said):
        return False
    felled = [b.target for b in blows if b.attacker == winner and not b.left]
    hits = sum(b.target == loser and b.damage > 0 for b in blows)
    left = [b.left for b in blows if b.target == winner]
    is_last, is_counted = knockout is blows[-1], lambda actual: count in (0, actual)
    down = {b.target for b in blows if not b.left}
    ours = [b for b in blows if b.attacker in heroes]
    claims = {
        "won": {
            "last-standing": len(heroes) > 1 and set(heroes) - down == {hero} and is_last,
            "on-the-ropes": left[-1:] == [count] and is_last,
            "avenged": any((b.attacker, b.target, b.left) == (foe, friend, 0) for b in blows),
            "weak-spot": "speciality" in fight.edges[knockout],
            "achilles-heel": "vulnerability" in fight.edges[knockout],
            "dodged": any((b.attacker, b.target, b.saved) == (foe, hero, True) for b in blows),
            "reinforced": knockout.reinforcing,
            "sweep": len(felled) == count > 1 and felled[-1] == foe,
            "no-reply": ours == blows and is_last,
            "one-blow": hits == 1,
            "too-quick": knockout.doubled,
            "slippery": 0 < count == sum(b.saved for b in blows if b.target == foe),
            "worn-down": hits == count > 1,
        },
        "lost": {
            "so-close": left[-1:] == [count] and {each.id for each in fight.began.foes} - down == {foe},
            "nemesis": bool({"speciality", "vulnerability"} & fight.edges[knockout]),
            "never-swung": not ours,
            "all-missed": ours and all(b.saved for b in ours),
            "mown-down": len(felled) == count > 1 and felled[-1] == hero,
            "took-some": 0 < count == len(down - set(heroes)) and is_last,
            "flattened": hits == 1,
            "outlasted": hits > 1 and is_counted(hits),
        },
    }
    return bool(claims.get(ended.result, {}).get(kind))
