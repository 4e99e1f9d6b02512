"""What the examples in the commands' help need first."""

READY = [
    "spite add Wren Bram --side Delvers --hp 20 --shield",
    "spite add Goblin --count 2 --side Goblins --hp 20",
]
FIGHTING = [*READY, "spite start"]
FIRST = {
    **{f"spite {verb}": READY for verb in ("edit", "remove", "heal", "hurt", "start")},
    **{f"spite {verb}": FIGHTING for verb in ("act", "round", "end")},
    **{f"spite {verb}": [*FIGHTING, "spite round --faces 1,1,5,5"] for verb in ("spread", "shield")},
}
TYPED = {"spite play": "Wren\nDelvers\n7\n\n\n\n\nquit\n"}
