"""The rules of story points, as a player needs them."""

from events.story_points.rules import Rules, TierCosts
from projections.rulebook import Line, Rulebook, fixed
from projections.words import counted


def _has_colours(rules: Rules) -> bool:
    return rules.colors != "none"


def _tier(tier: str) -> Line:
    article = "An" if tier[0] in "aeiou" else "A"
    return Line(f"tier_costs.{tier}", lambda cost: f"{article} {tier} change costs {counted(cost, 'story point')}.")


def _black(issues: int) -> str:
    return f"Black points refresh {'every issue' if issues == 1 else f'once in {issues} issues'}."


# fmt: off
_POINTS = (
    Line("story_pool", lambda size: f"A new holder has a pool of {counted(size, 'story point')}."),
    fixed("Pools are topped up to their size as each issue ends."),
    Line("awards_carry_over", {
        True: "What is left of an issue's awards comes on top of the next refresh.",
        False: "An issue's awards count toward the next refresh.",
    }),
    Line("colors", {
        "none": "Story points have no colours: they are all alike.",
        "four": "Heroes split each refreshed pool into red, blue, yellow and Black, and may swap two for one.",
        "five": "Heroes have white points, which pay for anything. One white swaps for two red, blue, yellow or Black.",
    }),
    fixed("A change to the comic takes Black. Anything else takes the colour that the Narrator names.", _has_colours),
    Line("black_refresh_every", _black, lambda rules: rules.colors == "four"),
    Line("support_price", lambda price: f"One Fanboy Support costs {counted(price, 'story point')}."),
    Line("icon_support", "A hero with {} Fanboy Support and a nickname is an Icon, whose points count double."),
)
_CHANGES = (
    *map(_tier, TierCosts.__struct_fields__),
    Line("bullpen_divisor", "A Bullpen Specialty divided by {}, rounded up, counts toward a change or a bid for one."),
    Line("specialty_by_color", {
        True: "Gestalt and Theme count for red, blue and yellow, and Artist and Writer only for yellow.",
        False: "Artist and Writer count for a change of any colour, and Gestalt and Theme for none.",
    }, _has_colours),
    fixed("A change to the comic is free if every hero consents, unless it is a reboot."),
    fixed("A contested change goes to auction. Only the winning side pays, and if a challenger wins it is not made."),
    fixed("Changing history costs at least a minor change for a scene, and a major one for an issue or a retcon."),
)
_CONFLICTS = (
    fixed("In a conflict each holder commits up to a quarter of their points, rounded up."),
    fixed("In each panel both sides bid blind, and both lose the bid. A tied panel goes to nobody."),
    Line("least_panel_bid", "A side bids at least {} in a panel, or all that it has left."),
    Line("panel_specialty", {
        "each": "Everyone who bids in a panel adds a quarter of their Gestalt or Theme, rounded up.",
        "leader": "Only a side's leader adds a quarter of their Gestalt or Theme, rounded up, to its bid.",
    }),
    Line("gimmick_bonus", "Supporting Cast in the plot adds {} to each bid of a conflict."),
    fixed("When a side has nothing left, the one with more panels wins. Each pays half of what they committed, "
          "rounded down."),
)
# fmt: on
RULEBOOK = Rulebook({"Points": _POINTS, "Changes": _CHANGES, "Conflicts": _CONFLICTS})
