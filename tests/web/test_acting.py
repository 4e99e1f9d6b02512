"""What every form gets from the frame, shown with one that tells a story."""

import pytest
from flask import render_template_string, request

from ledger import Campaign, LedgerError
from ledger.web.acting import action, blaming, say
from ledger.web.context import about, campaign
from tests.campaigns import refusal, stored_rows, team_file
from tests.web import client

PAGE = """{% extends "base.html" %}{% import "forms.html" as f %}{% block main %}
{% call f.form("tell", "/tell") %}{{ f.textarea("text", "Story") }}{{ f.input("by", "By") }}{% endcall %}
{% endblock %}"""


def tell():
    with blaming("by"):
        campaign().story(request.form["text"], by=request.form["by"] or None)
    say("told")


@pytest.fixture
def desk(played, visit, monkeypatch):
    def with_a_story_page(*arguments):
        app = create_app(*arguments)
        app.add_url_rule("/story", "story", lambda: about() and render_template_string(PAGE))
        app.add_url_rule("/tell", "tell", action(tell), methods=["POST"])
        return app

    create_app = client.create_app
    monkeypatch.setattr(client, "create_app", with_a_story_page)
    return visit()


def test_a_refusal_stands_beside_its_field_and_what_was_typed_stays(desk):
    page = desk.get("/story").submit("tell", text="\nIt <b>rained</b>", by="Wolfgril")
    assert page.fault == 'No team or hero is called "Wolfgril". Did you mean Wolfgirl?'
    assert page.html.css_first("[aria-invalid]").attributes["name"] == "by"
    assert page.fields("tell")["text"] == ["\nIt <b>rained</b>"]
    assert page.submit("tell", by="Wolfgirl").text.startswith("Told.")


def test_a_second_click_repeats_nothing_and_says_what_happened(desk, played):
    page = desk.get("/story")
    page.submit("tell", text="Once")
    assert "Referee, for issue 2: Once" in page.submit("tell", text="Once").fault
    assert len(played.log(kind="story")) == 1


def test_a_form_from_before_a_retcon_is_stale(desk, played):
    page = desk.get("/story")
    played.undo()
    assert "Canon moves to undo-1" in page.submit("tell", text="Late").fault


def test_a_writer_who_gets_in_during_the_action_stops_it(played):
    def overtake(_caution):
        played.story("Meanwhile")

    with (
        Campaign.open(caution=overtake) as other,
        other.as_of(other.about().point),
        pytest.raises(LedgerError, match="moved on"),
    ):
        other.story("Write to me@example.org")
    assert [entry.summary[-9:] for entry in played.log(kind="story")] == ["Meanwhile"]


def test_ones_own_decisions_do_not_make_a_point_stale(played):
    with played.as_of(played.about().point):
        played.story("One")
        played.undo()
        played.story("Two")
    assert "no point" in refusal(played.as_of("yesterday").__enter__)


def test_what_no_undo_could_mend_must_be_insisted_on(desk, played):
    played.team.add(team_file("Sparks", 'Spark 3/3/3/3\nsecret_identity = "Zoe Parker"', "B 3/3/3/3", "C 3/3/3/3"))
    before, page = stored_rows(), desk.get("/story").submit("tell", text="Zoe Parker flies")
    assert ("secret identity of Spark" in page.fault, stored_rows()) == (True, before)
    assert page.submit("tell", insist="on").text.startswith("Told.")


@pytest.mark.parametrize("page", ["//evil.example", "/\\evil.example", "https://evil.example/", "/\t/evil.example"])
def test_a_form_leads_only_to_the_desk(desk, page):
    assert desk.client.post("/tell", data={"page": page}).location.startswith("/?reply=")
