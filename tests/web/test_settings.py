"""House rules, the mailbox and the key, at the desk."""

from pathlib import Path

import pytest

from tests.campaigns import refusal
from tests.mail import servers
from tests.mail.fixtures import certificate, dovecot, inbox, postbox  # noqa: F401
from tests.mail.scripted import Smtp, serving


@pytest.fixture(autouse=True)
def no_password(monkeypatch):
    monkeypatch.delenv("CAMPAIGN_MAIL_PASSWORD", raising=False)


def test_a_house_rule_is_changed_with_a_reason(campaign, visit):
    page = visit().get("/rules/foes_save")
    assert "no reason" in page.submit("rule", value="false").fault
    listed = page.submit("rule", value="false", reason="Too slow")
    [changed] = [rule for rule in campaign.rules.show() if rule.changed]
    assert (changed.key, changed.value, changed.words in listed.text) == ("foes_save", False, True)
    assert listed.html.css('a[href="/timelines/new?rule=foes_save"]')


def test_each_kind_of_rule_is_offered_in_a_form_that_reads_back_the_same(campaign, visit):
    desk, before = visit(), campaign.rules.show()
    for rule in {(type(each.value), bool(each.choices)): each for each in before}.values():
        fault = desk.get(f"/rules/{rule.key}").submit("rule", reason="The same").fault
        assert not fault or "already" in fault
    assert campaign.rules.show() == before


def test_a_preset_is_saved_without_the_password(campaign, visit):
    desk = visit()
    desk.desk.mail_password = "for another server"
    page = desk.get("/settings")
    assert "choose your provider" in page.submit("mail", "Only save", address="ref@example.org").fault.lower()
    refused = page.submit("mail", "Only save", address="referee", provider="gmail")
    assert refused.html.css_first("[aria-invalid]").attributes["name"] == "address"
    saved = page.submit("mail", "Only save", address="ref@example.org", provider="icloud", password="hunter2")
    smtp = {"host": "smtp.mail.me.com", "port": 587, "security": "starttls"}
    assert (campaign.mail.settings().values["smtp"], saved.fields("mail")["provider"]) == (smtp, ["icloud"])
    assert ("hunter2" in Path("campaign.mail.toml").read_text(), desk.desk.mail_password) == (False, None)


@pytest.mark.parametrize("service", ["inbox", "postbox"])
def test_the_mailbox_is_tested_and_saving_keeps_what_the_file_said(campaign, visit, request, service):
    request.getfixturevalue(service)
    before, page = campaign.mail.settings(), visit().get("/settings")
    assert "refused the password" in page.submit("mail", "Save and test", password="a guess").fault
    assert "It works" in page.submit("mail", "Save and test", password=servers.PASSWORD).text
    assert campaign.mail.settings() == before


def test_the_providers_and_their_advice_are_the_librarys(campaign, visit):
    page = visit().get("/settings")
    assert [each.name for each in campaign.mail.providers() if each.advice[1:] not in page.text] == []
    saved = page.submit("mail", "Only save", address="ref@example.org", provider="icloud")
    assert campaign.mail.settings().values["smtp"] == {"host": "smtp.mail.me.com", "port": 587, "security": "starttls"}
    assert saved.html.css_first("select[name=provider] [selected]").text() == "iCloud"


def test_a_busy_server_is_named_as_that_and_the_password_is_kept(campaign, visit):
    with serving(Smtp({"^AUTH": "454 4.7.0 Too many login attempts"})) as server:
        page = visit().get("/settings")
        fault = page.submit("mail", "Save and test", password=servers.PASSWORD).fault
        assert ("try later: 454 4.7.0" in fault, "command" in fault) == (True, False)
        server.answers.clear()
        assert "It works" in page.submit("mail", "Save and test").text


def test_the_library_writes_no_password_and_no_unencrypted_server(campaign):
    address = {"address": "ref@example.org"}
    assert "hunter2" not in refusal(campaign.mail.configure, address | {"password": "hunter2"})
    plain = {"imap": {"host": "imap.example.org", "security": "none"}}
    assert "unencrypted" in refusal(campaign.mail.configure, address | plain)
    assert campaign.mail.settings() is None


def test_settings_that_cannot_be_read_break_no_page(campaign, visit):
    Path("campaign.mail.toml").write_text("address = ")
    Path("campaign.desk.json").write_text("[")
    desk = visit()
    assert ("cannot be read" in desk.get("/").text, "replaces that file" in desk.get("/settings").text) == (True, True)


def test_a_missing_key_is_replaced_only_once_it_is_declared_lost(played, visit):
    desk = visit()
    assert "The new key is in" in desk.get("/settings").submit("rekey", reason="Seen").text
    Path("campaign.key").unlink()
    page = desk.get("/settings")
    assert ("put that file back" in page.text, desk.get("/").status) == (True, 200)
    assert "missing" in page.submit("rekey").fault
    assert not Path("campaign.key").exists()
    page.submit("rekey", lost="on")
    assert played.about().has_key


def test_the_public_addresses_are_published_and_withdrawn(campaign, visit):
    page = visit().get("/settings")
    assert "not a mail address" in page.submit("contact", contact="referee").fault
    page = page.submit("contact", contact="ref@example.org", site="https://example.org/city/")
    page.submit("contact", contact="")
    assert (campaign.contact().address, campaign.contact().site) == ("", "https://example.org/city/")
