"""What a seat can see and do, and what it cannot."""

import errno
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Barrier
from unittest.mock import MagicMock

import pytest

from ledger import LedgerError
from ledger.web.desk import Desk
from ledger.web.room import MOST_WRONG_TRIES
from ledger.web.seats import address
from ledger.web.serving import DeskServer
from tests.campaigns import stored_rows
from tests.web.client import every_route
from tests.web.room import HOST, Phone, Table, add_holders, keys_on, move, start_fight, stirs_of
from tests.web.test_door import listening


@pytest.fixture
def table(campaign, visit):
    start_fight(campaign)
    return Table(visit())


def everything(page):
    return page.status, sorted(page.response.headers), page.response.text


def test_no_answer_to_another_seat_or_the_desk_changes_with_the_size_of_a_bid(campaign, visit):
    start_fight(campaign)
    seen, own = [], []
    for points in "14":
        table = Table(visit(campaign.backup(points).ledger))
        ann, bob, cyd = map(table.phone, ("ann", "bob", "cyd"))
        own.append(ann.move("share:ann", points=points, says=f"Take {points}!").text)
        pages = [move(table.referee.get("/table"), "share:dusk", points=points)]
        pages += [bob.get(), cyd.get(), bob.move("share:bob", points="99"), table.referee.get("/table")]
        pages += [cyd.get(query_string={"seen": "old"}), table.referee.get("/table").submit("undo")]
        seen.append([re.sub(r"/seat/[\w-]+", "", str(everything(page))) for page in pages])
        assert "Ann is in" in pages[1].text
    assert seen[0] == seen[1]
    assert ["share of this panel is 1." in own[0], "share of this panel is 4." in own[1]] == [True, True]


def test_a_player_of_another_game_with_a_villains_name_does_not_see_its_bid(campaign, table):
    campaign.six_siders.start("Dusk", "Eve", "Fay")
    campaign.story_points.share("Dusk", 3)
    namesake = table.phone("dusk", "six-siders")
    page = namesake.get(namesake.path.replace("six-siders", "story-points"))
    assert ("not in this game" in page.text, "Your share" in page.text, keys_on(page)) == (True, False, [])


def test_the_narrators_refused_bid_is_not_shown_again(table):
    refused = move(table.referee.get("/table"), "share:dusk", points="4321", says="Boo")
    assert (bool(refused.fault), "4321" in refused.response.text) == (True, False)
    assert refused.fields("move-share:dusk")["answer.says"] == ["Boo"]


def test_all_see_the_bids_once_the_last_is_in_and_a_phone_has_its_receipt(table):
    ann, bob, cyd = map(table.phone, ("ann", "bob", "cyd"))
    fingerprint = ann.move("share:ann", points="3", says="Hah!").html.css_first("#parts pre").text()
    bob.move("share:bob", points="1")
    assert "Hah!" not in cyd.get().text
    desk = move(table.referee.get("/table"), "share:dusk", points="2")
    assert all("Dusk bid 2" in page.text and "Hah!" in page.text for page in (desk, ann.get(), bob.get(), cyd.get()))
    receipt = ann.get().html.css_first("#kept pre").text()
    assert (fingerprint in receipt, "BEGIN SEAL" in receipt, fingerprint in bob.get().text) == (True, True, False)


def test_bids_sent_at_the_same_moment_and_twice_over_are_recorded_once_each(campaign, visit):
    heroes = [f"Hero {letter}" for letter in "ABCDEF"]
    add_holders(campaign, heroes)
    campaign.story_points.conflict("Rush", side=dict.fromkeys(heroes, 5), against={"Dusk": 5})
    table, ids, before = Table(visit()), [each.id for each in campaign.story_points.moves().seats], campaign.about()
    pages, together = [(id, table.phone(id).get()) for id in ids * 2], Barrier(2 * len(ids))

    def bid(id, page):
        together.wait()
        move(page, f"share:{id}", points="2")

    with ThreadPoolExecutor(len(pages)) as pool:
        list(pool.map(bid, *zip(*pages, strict=True)))
    assert [each.key for each in campaign.story_points.moves().moves if each.due] == ["share:dusk"]
    # A decision, and the outcome that seals it.
    assert campaign.about().position - before.position == 2 * len(ids)
    campaign.verify()


def test_a_seat_cannot_move_for_another_or_for_the_referee(table):
    ann, before = table.phone("ann"), stored_rows()
    assert {key.partition(":")[2] for key in keys_on(ann.get())} == {"ann"}
    desk = table.referee.get("/table")
    for key, answers in {"share:bob": {}, "share:dusk": {}, "end": {"answer.reason": "Won"}}.items():
        sent = desk.fields(f"move-{key}") | (answers or {"answer.points": "1"}) | {"seat": "bob"}
        assert ann.post(ann.path, sent).fault
    assert stored_rows() == before


def test_a_seat_cannot_name_another_mover_or_type_dice_and_its_words_stir_its_roll(campaign, visit):
    campaign.six_siders.start("Ann", "Bob", "Cyd")
    ann = Table(visit()).phone("ann", "six-siders")
    assert "Only the referee types real dice" in ann.get().submit("move-foes", faces="6 6 6").fault
    assert 'no field "who"' in ann.move("foes", who="bob").fault
    ann.get().submit("move-foes", stir="comet zap")
    assert stirs_of(campaign) == {"comet zap"}


def test_one_link_serves_each_game_that_its_player_is_in(campaign, table):
    campaign.six_siders.start("Ann", "Eve", "Fay")
    assert "foes" in keys_on(table.phone("ann").get().follow("Six-Siders"))
    assert table.phone("bob").get().html.css("nav a") == []


def test_a_seat_reaches_no_route_of_the_desk_and_its_token_does_not_open_the_desk(table):
    ann = table.phone("ann")
    root, token = ann.path.rpartition("/")[0], ann.path.split("/")[2]
    assert all(rule.rule.startswith("/seat/<token>/") for rule in table.app.url_map.iter_rules())
    for method, path in [*every_route(table.referee.app), ("GET", "/verify"), ("GET", "/files/history.js")]:
        for prefix in ("", root):
            assert ann.client.open(prefix + path, method=method).status_code in (403, 404), path
    assert table.referee.app.test_client().get(f"/?token={token}").status_code == 403


def test_a_wrong_or_revoked_token_gets_nothing(table):
    old = table.phone("ann")
    page, before = old.get(), stored_rows()
    table.referee.get("/table/story-points/seats").submit("revoke-ann")
    answers = [move(page, "share:ann", points="1"), old.get(), old.get("/seat/wröng/story-points")]
    answers += [old.get(old.path.replace("story-points", "files/table.js")), old.get("/")]
    assert {(each.status, each.response.text) for each in answers} == {
        (403, "This link opens no seat. Ask the referee to show your code again.")
    }
    assert (stored_rows(), table.phone("ann").get().status) == (before, 200)


def test_tries_are_limited_and_shut_out_nobody_who_is_seated_or_elsewhere(table, monkeypatch):
    ann, stranger = table.phone("ann"), Phone(table.app, "/seat/guess/story-points")
    ann.get()
    assert [stranger.get().status for _ in range(MOST_WRONG_TRIES + 2)] == [403] * MOST_WRONG_TRIES + [429] * 2
    assert (ann.get().status, table.phone("bob", caller="127.0.0.2").get().status) == (200, 200)
    # Or the limit would not slow a guesser at all.
    assert table.phone("cyd").get().status == 429
    monkeypatch.setattr("ledger.web.room._SECONDS_SHUT_OUT", 0)
    assert table.phone("cyd").get().status == 200


def test_a_foreign_host_or_origin_or_a_large_body_is_refused_and_every_answer_has_a_strict_policy(table):
    ann, before = table.phone("ann"), stored_rows()
    sent = ann.get().fields("move-share:ann") | {"answer.points": "1"}
    answers = [
        ann.client.get(ann.path, headers={"Host": "evil.example:8438"}),
        ann.client.post(ann.path, data=sent, headers={"Origin": "http://127.0.0.1:8437"}),
        ann.client.post(ann.path, data=sent | {"more": "x" * 70_000}, headers={"Origin": f"http://{HOST}"}),
        ann.client.get(ann.path),
    ]
    assert ([each.status_code for each in answers], stored_rows()) == ([403, 403, 413, 200], before)
    assert all("default-src 'none'" in each.headers["Content-Security-Policy"] for each in answers)
    assert {each.headers["Cache-Control"] for each in answers} == {"no-store"}


def test_a_players_words_stay_text_and_test_no_secret(campaign, table):
    words = "<img src=x> pat@example.org"
    assert table.phone("cyd").move("spend:cyd", type="feat", text=words).fault is None
    for page in (table.phone("ann").get(), table.referee.get("/table")):
        assert (words in page.text, page.html.css("img")) == (True, [])


def test_a_missing_key_is_told_without_its_path(table):
    page = table.phone("ann").get()
    Path("campaign.key").unlink()
    assert move(page, "share:ann", points="1").fault == "The referee's desk cannot record. Tell the referee."


@pytest.mark.parametrize(
    ("own", "guess"), [("192.168.1.7", "192.168.1.7"), ("8.8.8.8", None), ("127.0.0.1", None), (OSError(), None)]
)
def test_the_guess_at_the_address_sends_nothing_and_is_never_a_public_one(monkeypatch, own, guess):
    fake = MagicMock()
    used = fake.socket.return_value.__enter__.return_value
    used.getsockname.side_effect = own if isinstance(own, OSError) else [(own, 0)]
    monkeypatch.setattr(address, "socket", fake)
    if guess:
        assert address.room_address(None) == guess
    else:
        with pytest.raises(LedgerError) as refused:
            address.room_address(None)
        assert "--table-address" in refused.value.hint
    fake.socket.assert_called_once_with(fake.AF_INET, fake.SOCK_DGRAM)
    assert [call[0] for call in used.method_calls] == ["connect", "getsockname"]


@pytest.mark.parametrize("given", ["0.0.0.0", "laptop", "192.168.1", "255.255.255.255"])
def test_an_address_that_no_phone_could_call_is_refused(given):
    with pytest.raises(LedgerError, match=re.escape(given)):
        address.room_address(given)


def test_seats_that_cannot_be_opened_say_why(campaign, cli, monkeypatch):
    assert "need --table" in cli("serve --table-address 127.0.0.1").err
    with closing(DeskServer(Desk("campaign.db"))) as server:
        with pytest.raises(LedgerError, match="in use") as refused:
            server.open_seats("127.0.0.1", server.door.port)
        assert "--table-port" in refused.value.hint
        monkeypatch.setattr(socket, "create_server", MagicMock(side_effect=OSError(errno.EADDRNOTAVAIL, "")))
        with pytest.raises(LedgerError, match="not an address of this computer"):
            server.open_seats("127.0.0.1")


def test_serve_with_a_table_prints_the_desk_first_and_listens_only_where_it_is_told(campaign):
    command = [sys.executable, "-m", "ledger.cli", "serve", "--no-browser", "--table", "--table-address", "127.0.0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            lines = [server.stdout.readline() for _ in range(3)]
            assert listening(server.pid) == ["0100007F", "0100007F"]
        finally:
            server.kill()
    assert ("/?token=" in lines[0], "seats at 127.0.0.1:" in lines[2]) == (True, True)
