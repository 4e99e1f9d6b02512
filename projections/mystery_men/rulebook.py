"""The rules of Mystery Men, as a player needs them. `docs/referees/rules.md` has the referee's finer points."""

from collections.abc import Callable

from events.mystery_men.rules import Rules
from projections.mystery_men import rule_phrases as phrases
from projections.rulebook import Line, Rulebook, fixed
from projections.words import counted

CHAMPION_INDEX = "The Champion Index is a team's Fame + Fortune + Luck + the best single rating of any of its heroes."
RAISES = "A hero spends XP to raise a rating. Each step costs the new rating: 3 to 4 costs 4 XP, and 3 to 5 costs 9."
SAVES = (
    "A save dodges a whole blow. The target rolls d6, adds any lead in Speed over the attacker, and needs 6 or more. "
    "A 1 or 2 on the die always fails."
)
AWARDS = {
    "Saved the World": "the team with the most Fame, which wins the game",
    "World's Greatest Superheroes": "the team with the highest Champion Index",
    "Best Average Rank": "the team with the best average of its ranks in Fame, Fortune and Luck",
    "America's Greatest Hero": "the hero whose four ratings add up to the most",
    "Largest Arrest Record": "the team that has beaten the most foes",
    "Mightiest Villain Defeated": "the team that beat the foe whose four ratings add up to the most",
    "Most Effective Street Crime Fighters": "the team that has thwarted the most crimes",
}


def _costs_are(sort: str) -> Callable[[Rules], bool]:
    return lambda rules: rules.creation_costs == sort


# fmt: off
_TEAMS = (
    fixed("A hero has four ratings: Power to hit and to last, Speed to strike first and to dodge, Wits to find crime "
          "and to work, and Focus to turn up at all."),
    Line("fewest_heroes", lambda number: f"A new team has at least {counted(number, 'hero', 'heroes')}."),
    Line("most_heroes", lambda number: f"A new team has at most {counted(number, 'hero', 'heroes')}."),
    Line("creation_points", lambda number: f"A new team has {counted(number, 'point')} to spend on ratings."),
    Line("creation_costs", {
        "schedule": "A new hero's ratings are bought from a list of costs.",
        "flat": "A new hero's rating costs its own number, any rating but Power may be 0, and crooks are weaker.",
    }),
    Line("schedule_costs", phrases.costs, _costs_are("schedule")),
    fixed("The heroes of a new team must cost within 1 point of each other."),
    fixed("A speciality adds 1 or 2 to each of a hero's blows against foes with one tag. Foes with a second tag get "
          "the same against the hero."),
    fixed("A team's Fame, Fortune and Luck start at 0 and never go below it."),
    fixed(RAISES),
    fixed("A raise that cannot be paid in full fails, and the hero's assignment stands."),
)
_ORDERS = (
    fixed("Each hero has one assignment in an issue: a patrol, a mission, a project or publicity. A hero with none "
          "rests. A team's heroes with the same assignment act as one unit, unless sent to patrol alone."),
    fixed("A later message changes only the heroes that it names. Late orders count only if the referee accepts them."),
    Line("missing_orders", {
        "repeat": "A team that sends no orders repeats its last patrols, projects and publicity, and spends nothing.",
        "idle": "A team that sends no orders rests.",
    }),
    fixed("A turn goes in this order: raises, escapes, Focus checks, spending, patrols, missions, projects and "
          "publicity, random events, and then all rewards at once."),
    fixed("A tie between teams goes to the one with more Luck, and then to a roll-off. Writing first gains nothing."),
    Line("require_lock", {
        False: "The referee may play a turn without locking it first.",
        True: "Every turn is locked before it is played, and a public beacon stirs its dice.",
    }),
)
_FOCUS = (
    Line("focus_check", {
        "five-plus": "A hero with an assignment needs d6 + Focus of 5 or more, or sits the issue out.",
        "roll-under": "A hero with an assignment needs a d6 at or under their Focus, or sits the issue out.",
    }),
    fixed("The hero with a unit's highest Focus leads it, and gives what their check had to spare to any who failed."),
    fixed("A hero told to ignore private life acts despite a failed check and gains 1 neglect, while neglect is below "
          "Focus. An issue spent resting or sitting out removes 1."),
    Line("neglect_penalty", "Each point of neglect counts {} against a hero's Focus checks."),
)
_PATROLS = (
    Line("crimes_per_district", {
        "level": "In each issue a district has as many crimes as its level.",
        "d3": "In each issue a district has 1 to 3 crimes, by a roll of d3.",
    }),
    fixed("Each unit in a district rolls d6 + its best Wits. The highest takes the first crime, the next the second, "
          "and so on. A win pays the district's whole reward, and a loss costs nothing."),
    Line("headquarters_bonus", "A unit adds {} to find crime in the district of its headquarters."),
    Line("tipster_bonus", "A unit that pays tipsters 1 Fortune adds {} to find crime."),
    Line("mistaken_identity_on", phrases.on_low_faces(
        "Two teams' units that find no crime mistake each other for crooks on {} of d6. They trade one harmless blow.",
        "Units that find no crime never mistake each other for crooks.",
    )),
)
_CROOKS = (
    fixed("A crook rated 2 has 2 in all four ratings, and so on."),
    Line("crooks.tag", 'Every ordinary crook has the tag "{}".'),
    *(Line(f"crooks.{costs}.level_{level}", phrases.gangs(level), _costs_are(costs))
      for costs in ("schedule", "flat") for level in (1, 2, 3)),
)
_FIGHTS = (
    fixed("Fighters strike in order of Speed. A blow deals one d6 for each point of Power, and a fighter is out at 5 "
          "times their Power in damage. Damage heals after the fight."),
    Line("double_strike", {
        "pooled": "A fighter with at least twice the target's Speed strikes one blow with twice the dice.",
        "separate": "A fighter with at least twice the target's Speed strikes two blows, each with its own save.",
    }),
    fixed(SAVES),
    Line("foes_save", {
        True: "Foes can save against a blow, as heroes can.",
        False: "Only heroes can save against a blow.",
    }),
    fixed("Heroes take the foes that they were told to, and the rest pair off by a roll. A fighter whose target is "
          "down turns on an attacker, or else goes to help a friend."),
    Line("reinforcement_penalty", "A fighter who goes to help a friend strikes with {} less Speed in that round."),
    Line("round_limit", lambda rounds: f"After {counted(rounds, 'round')} the foes get away."),
    fixed("A win brings XP, split evenly among the heroes: 1 for a weaker foe, 2 for an equal, 3 for a stronger, and 4 "
          "for one with twice the heroes' average ratings."),
    Line("equal_within", "A foe is an equal if its four ratings add up to within {} of the heroes' average."),
)
_MISSIONS = (
    fixed("A mission's reward is public, and its foes are hidden. It lapses with its issue unless announced again."),
    fixed("Teams on a mission cooperate as one party, unless they race. A party splits the reward equally by team."),
    fixed("A unit that spends 1 Luck goes first, alone. On the Mayor's call the most famous team is next. The rest go "
          "by d6 + their slowest Speed. Foes heal between attempts, and the first win takes all."),
    fixed("A mission may need a Wits test (d6 + the best Wits), or a finished project. It may also have a cost, which "
          "every team pays if nobody wins it."),
    Line("capture_on", phrases.on_low_faces(
        "A hero who goes down on a failed mission is captured on {} of d6.", "A failed mission takes no captives.",
    )),
    Line("escape_needs", "From the next issue, a captive escapes on d6 + Wits of {} or more."),
    fixed("A rescue or the end of the season also frees a captive. A freed hero acts from the next issue."),
)
_WORK = (
    fixed("Each hero on a project adds their Wits to the team's progress. The first team to reach the target is paid."),
    Line("publicity_needs", "A hero's publicity gains 1 Fame, Fortune or Luck on d6 + Wits of {} or more."),
    Line("publicity_cap", "Publicity gains a team at most {} each of Fame, Fortune and Luck in an issue."),
    Line("misfortune_on", phrases.random_event("loses", "misfortune")),
    Line("windfall_on", phrases.random_event("gains", "windfall")),
)
_WINNING = (
    Line("season_length", lambda issues: f"A season lasts {counted(issues, 'issue')}."),
    fixed("Awards are made as a season ends, and ties are shared. If the world is destroyed, everyone loses."),
    *(fixed(f'"{award}" goes to {winner}.') for award, winner in AWARDS.items()),
    fixed(CHAMPION_INDEX),
)
RULEBOOK = Rulebook(
    {
        "Teams and heroes": _TEAMS, "Orders": _ORDERS, "Focus": _FOCUS, "Patrols": _PATROLS, "Crooks": _CROOKS,
        "Fights": _FIGHTS, "Missions": _MISSIONS, "Projects, publicity and chance": _WORK, "Winning": _WINNING,
    },
    phrases.district,
)
# fmt: on
