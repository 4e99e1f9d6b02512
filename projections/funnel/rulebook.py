"""The rules of the Superhero Funnel, as a player needs them."""

from projections.rulebook import Line, Rulebook, fixed
from projections.words import counted

_LINES = (
    Line("heroes_per_draw", lambda number: f"A player draws {counted(number, 'hero', 'heroes')} at a time."),
    fixed("A hero has five abilities, of 1d6 each: SHOW, TEAM, WILL, TECH and EXAM."),
    Line("starting_hero_points", lambda number: f"A hero starts with {counted(number, 'Hero Point')}."),
    Line("strip_extra_dice", "Once in each Strip, a hero rolls a d6 for each point of one ability, and {} more."),
    Line("least_success_face", "Each die that shows {} or more is a success."),
    fixed("Successes pay for Panels, one Panel a hero on each Page. Those left over end with the Strip."),
    fixed(
        "For a Danger Panel a hero pays half, rounded up, and rolls 2d6. "
        "Two successes complete it, with one the referee judges, and with none it fails."
    ),
    fixed("A hero is out at 0 Hero Points, or on the referee's word. Those still in who have the pass mark pass."),
)
RULEBOOK = Rulebook({"The exam": _LINES})
