"""What the examples in the commands' help need first."""

FOUR = ["rules set colors=four --reason Ours", "story-points allocate Moth blue=20"]
ALLOCATED = [*FOUR, "story-points allocate Forklift red=10,blue=10"]
PROPOSED = ["story-points propose Away --by Forklift --type storyline"]
AT_AUCTION = [*PROPOSED, "story-points auction Moth"]
FIGHTING = ["story-points conflict Roof --side Forklift=5 --against Narrator=4"]
FIRST = {
    "story-points allocate": FOUR,
    **{f"story-points {verb}": ALLOCATED for verb in ("swap", "trade")},
    **{f"story-points {verb}": PROPOSED for verb in ("consent", "veto", "auction", "close")},
    **{f"story-points {verb}": AT_AUCTION for verb in ("bid", "contribute", "pass")},
    **{f"story-points {verb}": FIGHTING for verb in ("panel", "share", "modify", "end")},
    "story-points commit": ["story-points conflict Roof --side Forklift --against Narrator=4"],
    "story-points gimmick": ["story-points edit Forklift --cast 'Aunt Pallet'", *FIGHTING],
    "story-points reveal": [
        *FIGHTING,
        "story-points share Forklift 1",
        "what-if aside",
        "story-points share Narrator 1 --timeline aside",
        "retcon aside --reason Both",
    ],
    "story-points redo": ["story-points spend 'Lifts the whole bridge' --by Forklift --type stunt"],
}
TYPED = {"story-points play": "quit\n"}
