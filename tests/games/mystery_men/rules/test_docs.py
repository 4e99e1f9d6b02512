"""The rules page agrees with the default house rules."""

from pathlib import Path

import pytest

from tests.given import DEFAULT_RULES

PAGE = (Path(__file__).parents[4] / "docs/referees/rules.md").read_text("utf-8")


def table(first_heading):
    [block] = [block for block in PAGE.split("\n\n") if block.startswith(f"| {first_heading} |")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in block.splitlines()[2:]]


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


@pytest.mark.parametrize(
    "sentence",
    [
        "A new team has {fewest_heroes} to {most_heroes} heroes and {creation_points} points",
        "Each point is -{neglect_penalty} on later checks",
        "+{headquarters_bonus} in its headquarters' district and +{tipster_bonus} for paying tipsters",
        "On 1 or {mistaken_identity_on} of d6 they mistake",
        "at -{reinforcement_penalty} Speed",
        "After {round_limit} rounds",
        "within {equal_within} is equal",
        "captured on 1 to {capture_on} of d6",
        "escapes on d6 + Wits of {escape_needs} or more",
        "of {publicity_needs} or more. A team gains at most {publicity_cap} of each",
        "loses a random point on {misfortune_on}, and gains one on {windfall_on}",
    ],
)
def test_the_numbers_on_the_page_are_the_defaults(sentence):
    assert sentence.format(**DEFAULT_RULES) in " ".join(PAGE.split())


def test_sharing_a_reward_by_team_is_marked_as_ours():
    [line] = [line for line in PAGE.splitlines() if "splits equally by team" in line]
    assert line.startswith("- (H) ")
