from ledger.web.screen import Screen
from tests.release.surface import recorded, surface


def test_nothing_that_was_released_is_gone_or_changed():
    assert sorted(recorded() - surface()) == []


def test_nothing_is_public_by_accident():
    assert sorted(surface() - recorded()) == [], "make it private, or promise it with python -m tests.release.surface"


def test_a_route_that_goes_away_is_missed(monkeypatch):
    monkeypatch.setattr("ledger.web.screens.review.screen", Screen("review"))
    assert ("desk /review", "GET") in recorded() - surface()
