"""The rules of In Force, as a player needs them."""

from collections.abc import Sequence

from projections.rulebook import Line, Rulebook, fixed
from projections.words import listed


def _levels(pages: Sequence[int]) -> str:
    each = listed(f"{needed:,} for level {level}" for level, needed in enumerate(pages, 2))
    return f"The pages that a character needs in all are {each}." if pages else "Nobody rises above level 1."


_FAILURE = {
    True: "A push, full power or a stunt costs its Vitality even if its save fails.",
    False: "A push, full power or a stunt costs no Vitality if its save fails.",
}
_SAVES = (
    fixed("A save is a d20 at or under a characteristic: all of it if Standard, 3/5 if Challenging, and 1/5 if Hard."),
    Line("knowledge_bonuses.career", "A Career adds {} to a save that it bears on."),
    Line("knowledge_bonuses.hobby", "A Hobby adds {} to a save that it bears on."),
    Line("knowledge_bonuses.interest", "An Interest adds {} to a save that it bears on."),
    fixed("Only one Knowledge Area counts for a save, and none helps with a power."),
    fixed("A push multiplies a power by 5, for twice its cost and at least 5. In combat it takes a Challenging save."),
    fixed(
        "Full power multiplies it by 50, for three times its cost and at least 10. "
        "It takes a Challenging save under pressure, and a Hard one in combat."
    ),
    fixed("A stunt costs the same as its power, and takes a Standard save until it is made permanent."),
    Line("failure_costs_vitality", _FAILURE),
    fixed("Vitality comes back only with rest."),
)
_LEVELS = (
    Line("level_pages", _levels),
    fixed("An attacker adds their level to hit, and takes off the defender's."),
    fixed(
        "Each new level offers each kind of training once: basic, improvement, mastery and size. It can be saved up."
    ),
)
RULEBOOK = Rulebook({"Saves and powers": _SAVES, "Levels": _LEVELS})
