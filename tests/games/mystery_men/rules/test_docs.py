"""The rules page agrees with the default house rules."""

import json
import re
from importlib.resources import files
from pathlib import Path

from tests.given import DEFAULT_RULES

PAGE = (Path(__file__).parents[4] / "docs/rules.md").read_text("utf-8")
TEMPLATE = files("ledger.games.mystery_men").joinpath("house_rules.toml").read_text("utf-8")
SETTINGS = {key: value for key, value in DEFAULT_RULES.items() if not isinstance(value, dict)}


def table(first_heading):
    [block] = [block for block in PAGE.split("\n\n") if block.startswith(f"| {first_heading} |")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in block.splitlines()[2:]]


def keys():
    return {key.strip("`"): (default.strip("`"), meaning) for key, default, meaning in table("Key")}


def test_every_key_is_on_the_page_with_its_default():
    assert list(keys()) == list(DEFAULT_RULES)
    assert {key: json.loads(keys()[key][0]) for key in SETTINGS} == SETTINGS


def test_the_page_and_the_template_mark_the_same_keys_as_ours():
    marked = re.findall(r"^(\w+) = .*# \(H\)", TEMPLATE, re.MULTILINE)
    assert [key for key in SETTINGS if keys()[key][1].startswith("(H)")] == marked


def test_the_table_of_costs_is_the_schedule():
    assert table("Rating") == [["Cost (H)", *map(str, DEFAULT_RULES["schedule_costs"])]]


def test_the_table_of_districts_is_the_default_city():
    assert table("District") == [
        [
            district["name"] + "".join(f" ({alias})" for alias in district.get("aliases", ())),
            *(str(district[column] or "") for column in ("level", "fame", "fortune", "luck")),
        ]
        for district in DEFAULT_RULES["districts"].values()
    ]


def test_the_table_of_crooks_is_the_default_underworld():
    def written(gang):
        return ", ".join(str(each) if isinstance(each, int) else "({}/{}/{}/{})".format(*each) for each in gang)

    crooks = DEFAULT_RULES["crooks"]
    columns = [crooks[costs][f"level_{level}"] for costs in ("schedule", "flat") for level in (1, 2, 3)]
    assert table("d6") == [[str(face), *map(written, row)] for face, row in enumerate(zip(*columns, strict=True), 1)]
    assert f"`{crooks['tag']}`" in PAGE


def test_sharing_a_reward_by_team_is_marked_as_ours():
    [line] = [line for line in PAGE.splitlines() if "splits equally by team" in line]
    assert line.startswith("- (H) ")
