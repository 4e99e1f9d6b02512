"""What the examples in the commands' help need first."""

STARTED = ["funnel start"]
ENROLLED = [*STARTED, "funnel enrol Ann Bloodhound --faces 2,3,4,5,1", "funnel enrol Bob Mint"]
LAID = [*ENROLLED, "funnel strip Bank --worth 5 --panel hostages --panel bomb=2 --panel robbers"]
ROLLED = [*LAID, "funnel roll Bloodhound team --faces 4,6,1,2,5"]
PROPOSED = [*LAID, "funnel propose Bloodhound 'Throw it'"]
FIRST = {
    **{f"funnel {verb}": STARTED for verb in ("draw", "enrol")},
    **{f"funnel {verb}": ENROLLED for verb in ("strip", "award", "penalty", "eliminate", "finish")},
    **{f"funnel {verb}": LAID for verb in ("roll", "page", "end", "panel", "surprise", "cost", "close", "propose")},
    **{f"funnel {verb}": ROLLED for verb in ("take", "danger", "show")},
    **{f"funnel {verb}": PROPOSED for verb in ("allow", "decline")},
    "funnel judge": [*ROLLED, "funnel danger Bloodhound bomb --faces 4,3"],
}
TYPED = {"funnel play": "\n12\nhero\nquit\n"}
