"""What the examples in the commands' help need first."""

import shlex
from importlib.resources import files


def _add_from_the_demo(file):
    return f"in-force add {shlex.quote(str(files('ledger.games.in_force') / 'demo_inputs' / file))}"


ADDED = ["in-force add kelp.toml", _add_from_the_demo("static-cling.toml")]
_VERBS = ("sheet", "template", "give", "to-hit", "save", "use", "push", "stunt", "rest", "drain", "credit", "retire")
FIRST = {
    **{f"in-force {verb}": ADDED for verb in _VERBS},
    "in-force restore": [*ADDED, "in-force retire Kelp"],
    "in-force train": [*ADDED, "in-force credit Kelp 20"],
    "in-force edit": [_add_from_the_demo("captain-kelp.toml")],
}
FILES = {"kelp.toml": "in-force"}
TYPED = {"in-force play": "kelp.toml\nquit\n"}
