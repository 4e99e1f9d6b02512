import re
from pathlib import Path

import pytest

from ledger.games.mystery_men.orders.setting import Setting
from tests.games.mystery_men.orders.table import FLAGS, GANG, STATE, brief, read

PAGE = (Path(__file__).parents[4] / "docs/players/orders.md").read_text("utf-8")
NAMES = {id: name for (_, id), name in Setting(STATE, GANG).names.shown.items()}


def examples(heading):
    table = PAGE.split(f"| You write | {heading} |\n|---|---|\n")[1].split("\n\n")[0]
    return [tuple(row.strip("| ").split(" | ")) for row in table.splitlines()]


def in_words(order):
    target = NAMES.get(order.target, order.target.title()) + (f" to {order.to}" if order.to else "")
    details = [flag.replace("_", " ") for flag in FLAGS if getattr(order, flag)]
    details += [f"engages {order.engages}"] if order.engages else []
    return ", ".join([f"{NAMES[order.hero]}: {order.action} {target}".strip(), *details])


def test_the_opening_example_is_read_whole():
    reading = read(re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1], team=None)
    assert brief(reading) == "spleen focus; spleen downtown alone; baby pirates; knight pirates"
    assert (reading.team, reading.notes) == (GANG, ("the Silver Knight has a new helmet.",))


@pytest.mark.parametrize(("text", "meaning"), examples("It is read as"))
def test_each_example_is_read_as_the_page_says(text, meaning):
    reading = read(text)
    assert ("; ".join(map(in_words, reading.orders)), reading.is_sure) == (meaning, True)


@pytest.mark.parametrize(("text", "message"), examples("The receipt says"))
def test_each_problem_is_worded_as_the_page_says(text, message):
    reading = read(text)
    assert (reading.orders, [problem.message for problem in reading.problems]) == ((), [message])
