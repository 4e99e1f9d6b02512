"""The lock on the door, tried on every route that the desk has."""

import http.client
import re
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from ledger import LedgerError
from ledger.web.desk import Desk
from ledger.web.serving import DeskServer
from tests.campaigns import stored_rows
from tests.web.client import ORIGIN, PORT, every_route


@pytest.fixture
def desk(played, visit):
    visitor = visit()
    before = stored_rows()
    yield visitor
    assert stored_rows() == before


def refused(desk, client, methods=("GET", "POST"), **options):
    routes = [(method, path) for method, path in every_route(desk.app) if method in methods]
    assert routes
    answers = {route: client.open(route[1], method=route[0], **options) for route in routes}
    assert [route for route, answer in answers.items() if "Test" in answer.text] == []
    return {answer.status_code for answer in answers.values()} == {403}


def test_without_the_cookie_every_route_refuses(desk):
    stranger = desk.app.test_client()
    assert refused(desk, stranger)
    assert refused(desk, stranger, query_string={"token": "wröng"})
    stranger.set_cookie(f"desk-{PORT}", desk.door.token, domain="127.0.0.1")
    assert refused(desk, stranger)


def test_the_token_is_traded_for_a_cookie_that_no_script_or_other_site_gets(desk, visit):
    answer = desk.app.test_client().get(f"/?token={desk.door.token}")
    cookie = answer.headers["Set-Cookie"]
    assert (answer.location, "HttpOnly" in cookie, "SameSite=Strict" in cookie) == ("/", True, True)
    assert desk.door.token not in cookie
    assert desk.app.test_client().get(f"/?token={visit().door.token}").status_code == 403


@pytest.mark.parametrize("host", ["evil.example", f"evil.example:{PORT}", f"127.0.0.1:{PORT + 1}", "127.0.0.1"])
def test_a_foreign_host_is_refused_even_with_the_cookie(desk, host):
    cookie = desk.client.get_cookie(f"desk-{PORT}", domain="127.0.0.1")
    headers = {"Host": host, "Cookie": f"{cookie.key}={cookie.value}"}
    assert refused(desk, desk.app.test_client(use_cookies=False), headers=headers)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://evil.example"},
        {"Origin": f"http://127.0.0.1:{PORT + 1}"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_post_from_another_origin_or_another_port_is_refused(desk, played, headers):
    assert refused(desk, desk.client, ["POST"], headers=headers, data={"point": played.about().point})


def test_every_answer_has_a_strict_policy_and_a_get_records_nothing(desk):
    for path in (path for method, path in every_route(desk.app) if method == "GET"):
        with desk.client.get(path) as answer:
            policy = answer.headers["Content-Security-Policy"]
            assert answer.status_code < 500, path
        assert ("default-src 'none'" in policy, "frame-ancestors 'none'" in policy, "unsafe" in policy) == (
            True,
            True,
            False,
        )


def test_no_route_records_a_decision_from_a_stale_form_or_one_with_no_point(played, visit):
    desk, stale = visit(), played.about().point
    played.story("Meanwhile")
    before = played.about(), played.timelines()
    typed = dict.fromkeys(("reason", "text", "name", "title"), "Words") | {"force": "on", "insist": "on"}
    for path in (path for method, path in every_route(desk.app) if method == "POST"):
        for point in ({"point": stale}, {}):
            assert desk.post(path, typed | point).status < 500, path
    assert (played.about(), played.timelines()) == before


def test_an_upload_past_the_limit_is_refused_unread(desk):
    path = next(path for method, path in every_route(desk.app) if method == "POST")
    answer = desk.client.post(path, headers={"Origin": ORIGIN}, data={"text": "x" * 27_000_000})
    assert (answer.status_code, "past the limit of 25 MB" in answer.text) == (413, True)


def test_a_port_in_use_gets_a_plain_message(played):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(LedgerError, match=r"port \d+ is in use"):
        DeskServer(Desk("campaign.db"), taken.getsockname()[1])


def listening(pid):
    """The addresses on which a process listens, in the kernel's hex."""
    sockets = {path.readlink().name for path in Path(f"/proc/{pid}/fd").iterdir()}
    rows = (row.split() for table in ("tcp", "tcp6") for row in Path(f"/proc/net/{table}").read_text().splitlines()[1:])
    return [row[1].partition(":")[0] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets]


def test_serve_prints_its_address_first_listens_on_loopback_only_and_loses_nothing_when_killed(played):
    command = [sys.executable, "-m", "ledger.cli", "serve", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = urlsplit(server.stdout.readline().strip())
            assert re.fullmatch(r"token=[\w-]{32}", address.query)
            with closing(http.client.HTTPConnection("127.0.0.1", address.port, timeout=20)) as connection:
                connection.request("GET", f"/?{address.query}")
                with connection.getresponse() as admitted:
                    cookie = admitted.headers["Set-Cookie"].partition(";")[0]
                    admitted.read()
                headers = {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
                connection.request(
                    "POST", "/issue/resolve", urlencode({"point": played.about().point, "force": "on"}), headers
                )
                assert connection.getresponse().status == 303
            assert listening(server.pid) == ["0100007F"]
        finally:
            server.kill()
    assert played.about().issue == 3
    played.verify()
