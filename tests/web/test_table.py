"""The desk's page that plays any game."""

import io
import random

import pytest

from tests.campaigns import stored_rows
from tests.games.by_the_list import answer
from tests.web.room import Table, add_holders, keys_on, move, start_fight

GAMES = ("story_points", "six_siders", "spite", "funnel", "in_force")


def as_sent(field, chance):
    given = answer(field, chance)
    if field.kind == "file":
        return f"answer.{field.name}", (io.BytesIO(given.encode()), "sheet.toml")
    if field.kind == "choices":
        return f"ticked.{field.name}", given
    return f"answer.{field.name}", "\r\n".join(given) if field.kind == "lines" else str(given)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_played_through_its_forms_at_the_desk_and_from_the_seats(campaign, visit, name):
    table, game, chance, slug = Table(visit()), getattr(campaign, name), random.Random(3), name.replace("_", "-")
    for _ in range(14):
        moves = [each for each in game.moves().moves if each.key not in ("abandon", "remove", "retire")]
        chosen = chance.choice([each for each in moves if each.due] or moves)
        seat = chance.choice([None, *chosen.by])
        page = table.phone(seat, slug).get() if seat else table.referee.get(f"/table/{slug}")
        listed, before = {each.key: each for each in game.moves(seat=seat).moves}, campaign.revision()
        assert sorted(keys_on(page)) == sorted(listed)
        typed = dict(as_sent(field, chance) for field in listed[chosen.key].fields if field.required)
        assert all(page.html.css(f'[id="move-{chosen.key}"] [name="{control}"]') for control in typed)
        assert page.submit(f"move-{chosen.key}", **typed).fault is None
        assert campaign.revision() != before
    campaign.verify()


def test_the_tab_leads_to_the_one_game_in_play(campaign, visit):
    desk = visit()
    assert "Which game?" in desk.get("/table").text
    add_holders(campaign)
    assert desk.get("/table").url.endswith("/table/story-points")
    assert desk.get("/table/verify").status == 404


def test_due_moves_come_first_and_those_of_a_phone_are_folded_away(campaign, visit):
    start_fight(campaign)
    table = Table(visit())
    table.phone("ann").get()
    page = table.referee.get("/table")

    def within(selector):
        return [node.attributes["id"] for node in page.html.css(f"{selector} form")]

    assert within("#due >") == ["move-share:bob", "move-share:dusk"]
    assert within("#on-phones") == ["move-share:ann"]
    assert ("move-spend:cyd" in within("#moves-for-cyd"), "move-award" in within("#moves-own")) == (True, True)
    assert move(page, "share:ann", points="2").fault is None


def test_real_dice_are_typed_and_a_slip_keeps_what_was_typed(campaign, visit):
    campaign.six_siders.start("Ann", "Bob", "Cyd")
    refused = visit().get("/table").submit("move-foes", faces="1 2 9")
    assert (bool(refused.fault), refused.fields("move-foes")["faces"]) == (True, ["1 2 9"])
    assert refused.submit("move-foes", faces="1, 2, 6").fault is None
    assert [die.face for roll in campaign.rolls() for die in roll.dice] == [1, 2, 6]


def test_a_second_click_repeats_no_move_and_no_undo(campaign, visit):
    add_holders(campaign)
    page = visit().get("/table")
    for text in ("Flies", "Swims"):
        earlier, page = page, move(page, "spend:ann", type="feat", text=text)
    assert "already been made" in move(earlier, "spend:ann", type="feat", text="Swims").fault
    assert "Taken back" in page.submit("undo").text
    assert "nothing was undone" in page.submit("undo").fault
    assert [scene.title for scene in campaign.story_points.scenes()] == ["Flies"]


def test_a_move_with_no_token_or_with_every_tick_cleared_is_refused(campaign, visit):
    add_holders(campaign)
    page, before = visit().get("/table"), stored_rows()
    assert page.submit("move-conflict", token=None, **{"answer.title": "Bang"}).fault
    assert "Nothing is ticked" in page.submit("move-conflict", **{"answer.title": "Bang", "ticked.heroes": None}).fault
    assert stored_rows() == before


def test_the_referee_is_stopped_before_publishing_a_mail_address(campaign, visit):
    add_holders(campaign)
    refused = move(visit().get("/table"), "award", name="ann", points="1", reason="ask pat@example.org")
    assert "mail address" in refused.fault
    assert refused.submit("move-award", insist="on").fault is None


def test_a_poll_is_empty_until_the_ledger_or_the_seating_changes(campaign, visit):
    add_holders(campaign)
    table = Table(visit())
    for path in ("/table/story-points", "/table/story-points/seats"):
        for change in (lambda: campaign.story_points.award("Ann", 1, reason="Wit"), lambda: table.room.revoke("ann")):
            table.link("ann")
            seen = {"seen": table.referee.get(path).html.css_first("#table").attributes["data-seen"]}
            assert table.referee.get(path, query_string=seen).status == 204
            change()
            assert table.referee.get(path, query_string=seen).status == 200


def test_without_a_room_the_desk_says_how_to_open_one(campaign, visit):
    add_holders(campaign)
    assert "campaign serve --table" in visit().get("/table").follow("Seat the players").text
