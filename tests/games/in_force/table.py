"""Sheets for tests, and reading the table."""

from tests.campaigns import text

_USUAL = {"strength": 10, "endurance": 12, "agility": 15, "intelligence": 13, "charisma": 8, "size": 3, "vitality": 40}
GIFTS = """
[[knowledge]]
name = "Xeno-biology"
type = "career"
expertise = "scientific"

[[knowledge]]
name = "Baking"
type = "hobby"

[[powers]]
name = "Bubbles"
characteristic = "agility"
vitality = 4
stunts = ["Raft"]
used_stunts = ["Bubble Wrap"]
"""


def sheet_text(name, more="", **keys):
    """Each key's value is TOML."""
    return "\n".join([f'name = "{name}"', *(f"{key} = {value}" for key, value in (_USUAL | keys).items()), more])


def sheet_file(name, more="", **keys):
    return text(sheet_text(name, more, **keys))


def sheet(game, name="Ann", **where):
    return game.sheet(name, **where).sheet


def score(game, characteristic, name="Ann", **where):
    return sheet(game, name, **where).characteristics[characteristic].score


def said(move, kind):
    return [event.summary for event in move.events if event.kind == f"in-force-{kind}"]


def edited(game, name, *swaps):
    """The character's own file, with each piece of text swapped for the one after it."""
    form = game.template(name)
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in form
        form = form.replace(old, new)
    return text(form)
