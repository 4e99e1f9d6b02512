from fractions import Fraction

import pytest

from projections.words import readable_number, signed, told_apart


@pytest.mark.parametrize(
    ("exact", "shown"), [("169/30", "5.6"), ("399/100", "3.9"), ("4", "4"), ("121/30", "4.0"), ("-7/3", "-2.3")]
)
def test_xp_is_a_decimal_rounded_down(exact, shown):
    assert readable_number(Fraction(exact)) == shown


def test_a_gain_has_its_sign():
    assert [signed(Fraction(each, 3)) for each in (7, -7)] == ["+2.3", "-2.3"]


def test_numbers_that_differ_never_look_the_same_side_by_side():
    assert told_apart(Fraction(7, 3), Fraction(47, 20)) == ("2.33", "2.35")
    assert told_apart(Fraction(7, 3), Fraction(7, 3)) == ("2.3", "2.3")
