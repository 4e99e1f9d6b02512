import socket
import stat
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import send_sample_orders, stored_rows
from tests.internals import store_of
from tests.postgres import PASSWORD
from tests.store.fixtures import only_on_a_server
from tests.store.relay import relay


def failure(action, *arguments):
    """The cause and hint, after checking that even the traceback lacks the password."""
    with pytest.raises(LedgerError) as raised:
        action(*arguments)
    assert PASSWORD not in "".join(traceback.format_exception(raised.value)) + repr(raised.value)
    return f"{raised.value.message}\nHint: {raised.value.hint}"


@pytest.mark.parametrize("where", ["user part", "query", "PGPASSWORD", ".pgpass"])
def test_the_password_may_be_in_any_usual_place_and_is_never_printed(hosted, home, cli, monkeypatch, where):
    bare = hosted.location.replace(f":{PASSWORD}", "")
    url = {"user part": hosted.location, "query": f"{bare}&password={PASSWORD}"}.get(where, bare)
    if where == "PGPASSWORD":
        monkeypatch.setenv(where, PASSWORD)
    if where == ".pgpass":
        (home / where).touch(0o600)
        (home / where).write_text(f"127.0.0.1:*:club:referee:{PASSWORD}\n")
    commands = ("standings", "new Test", "new Again", "story Hello", "verify", "backup copy", f"backup '{url}'")
    ran = [cli(f"--ledger '{url}' {command}") for command in commands]
    assert [each.status for each in ran] == [1, 0, 1, 0, 0, 0, 1]
    assert PASSWORD not in repr(ran)
    [key] = (home / ".campaign-ledger").iterdir()
    assert ran[1].out == f"Created {bare} and its key, {key}. Issue 1 is open.\n"
    assert [stat.S_IMODE(path.stat().st_mode) for path in (key.parent, key)] == [0o700, 0o600]


@pytest.mark.parametrize(
    ("change", "more", "said"),
    [
        ({"password": f"not-{PASSWORD}"}, "", "password authentication failed"),
        ({"database": "nowhere"}, "", "have the server's keeper create it"),
        ({}, "", "there is no ledger at postgresql://referee@127.0.0.1"),
        ({}, "&sslmode=require", "server does not support SSL"),
        ({}, f"&pasword={PASSWORD}", "a setting that PostgreSQL cannot use"),
        ({}, "&connect_timeout=soon", "a setting that PostgreSQL cannot use"),
    ],
)
def test_a_failure_to_open_gives_its_cause(cluster, change, more, said):
    assert said in failure(Campaign.open, cluster.url("absent", **change) + more)


def test_a_server_that_is_down_is_reported_and_new_leaves_no_key(cluster, home):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = cluster.url("any", port=deaf.getsockname()[1])
        assert "Connection refused\nHint: check the host and the port" in failure(Campaign.new, "Test", url)
    assert not list(home.rglob("*.key"))


def test_the_extra_is_named_if_it_is_not_installed(cluster, monkeypatch):
    monkeypatch.delitem(sys.modules, "ledger.store.postgres", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "needs the extra postgres" in failure(Campaign.open, cluster.url("any"))


def test_the_environment_cannot_send_a_url_elsewhere(hosted, monkeypatch):
    for name in ("PGHOSTADDR", "PGPORT", "PGDATABASE", "PGUSER", "PGOPTIONS", "PGCLIENTENCODING"):
        monkeypatch.setenv(name, "nonsense")
    Campaign.new("Señor", hosted.location).close()
    assert len(hosted.rows()) == 3


@only_on_a_server
def test_campaigns_share_a_database_and_nothing_else(place, campaign):
    with place.locked(), Campaign.new("Other", f"{place.location}-Señor") as other:
        other.story("Hello")
        assert (other.standings(), other.verify().events, other.key_path == campaign.key_path) == ([], 3, False)
    assert (len(campaign.standings()), campaign.verify().events) == (3, 8)


def test_of_several_who_start_one_campaign_at_once_one_succeeds(hosted, home):
    def start(title):
        with suppress(LedgerError), Campaign.new(title, hosted.location):
            return title

    with ThreadPoolExecutor(4) as pool:
        [winner] = filter(None, pool.map(start, ["Ann", "Bob", "Cy", "Di"]))
    with hosted.open() as campaign:
        assert campaign.log()[0].summary.startswith(winner)
        assert list(home.rglob("*.key")) == [campaign.key_path]


def test_a_campaign_moves_to_a_server_and_back_with_its_seals(hosted, demo_folder):
    with Campaign.open(demo_folder / "campaign.db") as original:
        Path("before.txt").write_text(original.bulletin(), "utf-8")
        assert PASSWORD not in repr(original.backup(hosted.location))
    assert hosted.rows() == stored_rows(demo_folder / "campaign.db")
    with hosted.open() as moved:
        moved.issue.resolve(force=True)
        moved.rekey()
        Path("after.txt").write_text(moved.bulletin(), "utf-8")
        back = moved.backup("back")
    assert stored_rows(back.ledger) == hosted.rows()
    with Campaign.open(back.ledger) as returned:
        found = returned.verify(seals=["before.txt", "after.txt"])
        assert (len(found.seals), found.snapshots > 8, returned.story("Hello")[0].kind) == (2, True, "story")


@only_on_a_server
def test_a_campaign_that_returns_to_a_server_with_a_new_key_plays_on(place, campaign):
    with Campaign.open(campaign.backup("away").ledger) as away:
        away.rekey()
        assert "already exists" in place.refusal(away.backup, place.location)
        away.backup(f"{place.location}-2")
    with Campaign.open(f"{place.location}-2") as returned:
        assert returned.story("Hello")[0].kind == campaign.story("Hello")[0].kind == "story"


@only_on_a_server
def test_a_copy_that_fails_part_way_leaves_no_campaign(place, campaign, monkeypatch):
    pages = type(store_of(campaign).database.backend).pages

    def failing(backend):
        yield next(pages(backend))
        raise LedgerError("the source is gone", "try again")

    monkeypatch.setattr("ledger.store.postgres.Postgres.pages", failing)
    assert "the source is gone" in failure(campaign.backup, f"{place.location}-2")
    assert place.sql("SELECT 1 FROM pg_namespace WHERE nspname = ?", f"{place.schema}_2") == []


@only_on_a_server
def test_a_role_that_may_only_read_gets_views_and_a_clear_refusal(place, campaign):
    role = place.campaign
    place.cluster.as_keeper(f"CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}'")
    url = place.cluster.url(place.campaign, user=role)
    assert "permission denied" in failure(Campaign.open, url)
    place.sql(f"GRANT USAGE ON SCHEMA {place.schema} TO {role}")
    place.sql(f"GRANT SELECT ON ALL TABLES IN SCHEMA {place.schema} TO {role}")
    with Campaign.open(url) as reader:
        assert (len(reader.standings()), reader.verify().events) == (3, 8)
        assert "use the role that owns the campaign" in place.refusal(reader.story, "Hello")


@only_on_a_server
@pytest.mark.parametrize("hang_up", [True, False], ids=["hung up", "silent"])
def test_a_commit_whose_answer_is_lost_is_not_made_twice(place, campaign, monkeypatch, hang_up):
    campaign.close()
    with (
        relay(place.cluster.port, b"INSERT INTO", hang_up) as port,
        Campaign.open(place.cluster.url(place.campaign, port=port)) as far,
    ):
        monkeypatch.setattr("ledger.store.server.SILENCE_SECONDS", 1)
        assert "see which with campaign log" in failure(far.story, "Hello")
    place.settle()
    assert place.sql("SELECT count(*) FROM stored_events WHERE topic = 'story.1'") == [(1,)]


def test_a_new_campaign_whose_answer_is_lost_keeps_its_key(hosted):
    with relay(hosted.cluster.port, b"INSERT INTO.*COMMIT", hang_up=True) as port:
        assert "lost the connection" in failure(Campaign.new, "Test", hosted.cluster.url(hosted.campaign, port=port))
    with hosted.open() as campaign:
        assert campaign.story("Hello")[0].kind == "story"


@only_on_a_server
def test_a_campaign_that_is_kept_open_connects_again(place, campaign):
    [(pid,)] = place.clients()
    place.sql("SELECT pg_terminate_backend(?)", pid)
    place.settle()
    assert "lost the connection" in failure(campaign.standings)
    send_sample_orders(campaign)
    assert campaign.issue.resolve().issue == 1
