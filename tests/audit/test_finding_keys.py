"""A key that is declared lost stays so in public, so `rekey` looks for it first."""

import shutil
from pathlib import Path

import pytest

from ledger import Campaign


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path_factory.mktemp("home")))


@pytest.mark.parametrize(
    ("given", "really"),
    [
        ("campain.key", "campaign.key"),
        ("kyes/campaign.key", "keys/campaign.key"),
        ("campaign.key", "campaign.key.txt"),
        ("campaign.key", "Campaign (1).KEY"),
        ("campaign.key", "backups/issue-3/campaign.key"),
        ("~/usb/secrte", "~/usb/secret"),
        ("campaign.key", "~/.campaign-ledger/0a1b.key"),
    ],
)
def test_rekey_is_refused_if_the_key_is_only_somewhere_else(campaign, cli, given, really):
    given, really, before = Path(given).expanduser(), Path(really).expanduser(), campaign.log()
    really.parent.mkdir(parents=True, exist_ok=True)
    shutil.move("campaign.key", really)
    ran = cli("--key", given, "rekey")
    assert (ran.status, f'--key "{really}"' in ran.err, given.exists(), campaign.log()) == (1, True, False, before)


def test_the_key_is_found_beside_a_far_ledger_or_by_the_variable(campaign, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(Path.home())
    line = f"--ledger {tmp_path / 'campaign.db'} --key slip.key rekey"
    assert f"{tmp_path / 'campaign.key'} is the right key" in cli(line).err
    monkeypatch.setenv("CAMPAIGN_KEY", str(shutil.move(tmp_path / "campaign.key", tmp_path / "hidden")))
    assert "hidden is the right key" in cli(line).err


def test_any_command_that_needs_the_key_says_where_it_is(campaign, cli):
    Campaign.new("Other", "other.db").close()
    for key in ("campain.key", "other.key"):
        assert "but campaign.key is the right key" in cli(f"--key {key} story Hello").err


def test_a_key_that_was_since_changed_does_not_stand_in_the_way(campaign):
    campaign.backup("old")
    campaign.rekey()
    Path("campaign.key").unlink()
    assert not campaign.rekey().endorsed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_key_file_that_was_saved_again_on_windows_takes_a_new_key(campaign, encoding):
    key = campaign.key_path
    key.write_text("\ufeff" + key.read_text("ascii"), encoding)
    campaign.rekey()
    campaign.story("On the new key")
    assert campaign.log()[-1].kind == "story"
