import random

import pytest

from events.errors import LedgerError
from ledger.dice.notation import read_faces, read_formula
from ledger.dice.sources import TypedDice
from ledger.rules.formulas import roll_formula


def rolled(expression, *faces):
    return roll_formula(read_formula(expression), "1/table/referee/1", "referee", TypedDice(faces))


@pytest.mark.parametrize(
    ("expression", "faces", "sides", "total"),
    [
        ("3d6+2", [1, 2, 3], [6, 6, 6], 8),
        (" 3 D 6 − 2 ", [1, 2, 3], [6, 6, 6], 4),
        ("d20", [17], [20], 17),
        ("d%", [100], [100], 100),
        ("4d6kh3", [1, 6, 2, 5], [6] * 4, 13),
        ("4d6k3", [1, 6, 2, 5], [6] * 4, 13),
        ("2d20kl1", [17, 3], [20, 20], 3),
        ("2d20kh", [17, 3], [20, 20], 17),
        ("5d6>=4", [4, 6, 1, 2, 5], [6] * 5, 3),
        ("5d6>4", [4, 6, 1, 2, 5], [6] * 5, 2),
        ("3d6!", [6, 2, 6, 6, 1, 3], [6] * 6, 24),
        ("d6!+d4!", [6, 4, 1, 2], [6, 4, 6, 4], 13),
        ("2d6!kh2", [6, 1, 5], [6] * 3, 11),
        ("d8-d4+1-3", [5, 4], [8, 4], -1),
    ],
)
def test_a_formula_gives_its_total_with_exploded_dice_last(expression, faces, sides, total):
    roll = rolled(expression, *faces)
    assert (list(roll.sides), list(roll.faces), roll.total) == (sides, faces, total)


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("", "cannot read"),
        ("7", "no dice"),
        ("3d", 'cannot read "d"'),
        ("3d6 2", "no sign between"),
        ("3d6*2", 'cannot read "*2"'),
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
        ("d1!", "for ever"),
        ("2d6kh3", "cannot keep 3 of 2"),
        ("3d6>=12", "never does"),
        ("1001d6", "limit of 1,000 dice"),
        ("600d6+600d6", "limit of 1,000 dice"),
        ("d1000001", "limit of 1,000,000 sides"),
        ("d6+9999999", "limit of 1,000,000"),
        ("d6" + "+1" * 200, "limit of 200"),
        ("٣d6", "cannot read"),
    ],
)
def test_bad_notation_names_its_cause(expression, cause):
    with pytest.raises(LedgerError) as raised:
        read_formula(expression)
    assert cause in raised.value.message


def test_explosions_count_toward_the_limit():
    with pytest.raises(LedgerError, match="exploded ones included"):
        rolled("1000d2!", *[2] * 1000)


@pytest.mark.parametrize("written", ["4,6,1", "4 6 1", " 4, 6 ,1 "])
def test_faces_may_be_parted_by_commas_or_spaces(written):
    assert read_faces(written) == (4, 6, 1)


def test_any_text_is_a_formula_or_a_clear_error():
    chance, read = random.Random(1), 0
    for _ in range(5000):
        try:
            formula = read_formula("".join(chance.choices([*"dd1236+-!%k hl>=", "d6", "20"], k=chance.randint(1, 6))))
        except LedgerError:
            continue
        read += 1
        assert read_formula(formula.text) == formula
    assert read > 50


@pytest.mark.parametrize(
    ("written", "plainly"),
    [
        ("1d6 + -1", "1d6-1"),
        ("1d6 - -1", "1d6+1"),
        ("1d6 + +1", "1d6+1"),
        ("1d6 - +1", "1d6-1"),
        ("1d6 + (−1) + (2)", "1d6-1+2"),
        ("(-1) + 1d6", "-1+1d6"),
        ("1d6 + -1d4", "1d6-1d4"),
        ("1d6 - (-1d4)", "1d6+1d4"),
    ],
)
def test_a_signed_term_is_read_as_in_arithmetic(written, plainly):
    assert read_formula(written) == read_formula(plainly)


@pytest.mark.parametrize("written", ["d6+-", "d6+2(3)", "d6+(1)2", "d6-(1+2)", "d6(-1)", "d6+(1)d4", "d6+()"])
def test_other_brackets_and_loose_signs_are_refused(written):
    with pytest.raises(LedgerError, match="cannot read"):
        read_formula(written)


@pytest.mark.parametrize(
    ("expression", "meaning"),
    [
        ("3d6-d4+2", ""),
        ("5d6>4", "Roll 5d6, and count the dice that show 5 or more."),
        ("5d6>=6", "Roll 5d6, and count the dice that show 6."),
        ("3d6!>4", "Roll 3d6, roll one more d6 for every 6, and count the dice that show 5 or more."),
        ("2d20kl1+d4", "Roll 2d20, keep the lowest 1, and take the sum. Then roll 1d4, and add the sum."),
        (
            "4d6kh3-2d6>=5-1",
            "Roll 4d6, keep the highest 3, and take the sum."
            " Then roll 2d6, count the dice that show 5 or more, and subtract that number. Then subtract 1.",
        ),
    ],
)
def test_a_roll_and_its_odds_say_what_the_dice_mean(campaign, cli, expression, meaning):
    roll = campaign.roll(expression, by="referee")
    assert roll.meaning == campaign.odds.dice(expression).meaning == meaning
    assert roll == campaign.rolls()[-1]
    assert cli("roll --by referee", expression).out.splitlines()[2:] == ([f"  {meaning}"] if meaning else [])
