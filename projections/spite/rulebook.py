"""The rules of spite combat, as a player needs them."""

from projections.rulebook import Line, Rulebook, fixed

_LINES = (
    fixed("In each round both sides add up their weapon dice, and the lower side takes the difference as damage."),
    Line("weapon_die", "A standard weapon rolls a d{}."),
    Line("small_weapon_die", "A small weapon rolls a d{}."),
    Line("ranged_weapon_die", "A ranged weapon rolls a d{}."),
    fixed("A die at its highest face is spite: it deals its whole value even though its side lost."),
    Line("spite_on_a_tie", {True: "On a tie, both sides deal their spite.", False: "On a tie, nobody deals spite."}),
    Line("spite_ignores_armour", {True: "Spite ignores armour.", False: "Armour counts against spite too."}),
    fixed("Damage is spread evenly over a side, unless the referee says otherwise. Armour comes off each share."),
    fixed("A fighter may give up a shield to cancel all their damage in a round."),
    fixed("At 0 hit points a fighter is down until healed. Wounds carry over to the next fight."),
)
RULEBOOK = Rulebook({"Fighting": _LINES})
