"""What the examples in the commands' help need first."""

STARTED = ["six-siders start Sunbeam 'Tin Terrier' 'Captain Custard'"]
CORNERED = [*STARTED, "six-siders foes --faces 2,5,3"]
OPENED = [*CORNERED, "six-siders bid Sunbeam 1"]
FIGHTING = [*OPENED, "six-siders pass Custard Terrier"]
ATTACKED = [*FIGHTING, "six-siders feat"]
FIRST = {
    **{f"six-siders {verb}": STARTED for verb in ("show", "foes", "abandon", "play")},
    "six-siders bid": CORNERED,
    "six-siders pass": OPENED,
    "six-siders feat": FIGHTING,
    **{f"six-siders {verb}": ATTACKED for verb in ("headline", "announce", "danger")},
    "six-siders vote": [*ATTACKED, "six-siders announce News"],
}
# What is typed at the terminal, for a command that needs one.
TYPED = {"six-siders play": "2 5 3\n1\nquit\n"}
