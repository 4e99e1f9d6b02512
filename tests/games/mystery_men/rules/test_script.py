"""The other tests lean on the script's strictness."""

import pytest

from tests.given import given, hero, team
from tests.script import Script, resolve


def test_a_scripted_roll_that_is_never_made_fails_the_test():
    with pytest.raises(AssertionError, match="never rolled"):
        resolve(given(team("Reds", hero("Ace"))), {"focus/ace": 1})


def test_a_roll_outside_the_script_fails_the_test():
    with pytest.raises(pytest.fail.Exception, match="not in the script"):
        Script(1).throw("1/focus/ace", (6,))


def test_an_address_rolled_twice_fails_the_test():
    dice = Script(1, {"focus/ace": 1})
    dice.throw("1/focus/ace", (6,))
    with pytest.raises(AssertionError, match="rolled twice"):
        dice.throw("1/focus/ace", (6,))
