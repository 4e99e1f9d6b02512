"""Putting a backup back at the desk."""

from pathlib import Path

from ledger import Campaign
from tests.campaigns import new_campaign, stored_rows


def backed_up(folder, visit):
    """A desk whose campaign has one backup, and a story that is not in it."""
    new_campaign(folder).close()
    desk = visit()
    desk.get("/settings").submit("backup")
    rows = stored_rows()
    desk.get("/rulings?kind=story").submit("ruling", text="Later")
    assert stored_rows() != rows
    return desk, rows


def test_the_newest_backup_is_offered_and_what_it_replaces_can_be_put_back_in_turn(tmp_path, visit):
    desk, rows = backed_up(tmp_path, visit)
    later, home = stored_rows(), desk.get("/settings").follow("Put a backup back").submit("restore")
    assert ("back in place, with issue 1 open" in home.text, stored_rows()) == (True, rows)
    assert "Later" not in desk.get("/history").text
    [kept] = Path().glob("campaign-replaced-*")
    desk.get("/restore").submit("restore", other=f'"{kept.resolve()}"')
    assert stored_rows() == later


def test_a_stale_page_or_a_wrong_folder_takes_nothing_away(tmp_path, visit):
    desk, _ = backed_up(tmp_path, visit)
    page = desk.get("/restore")
    with Campaign.open() as terminal:
        terminal.story("Meanwhile")
    before, page = stored_rows(), page.submit("restore")
    assert "moved on" in page.fault
    assert page.submit("restore", other="nowhere").fault.endswith("Name the folder of one backup.")
    assert (stored_rows(), desk.get("/").status) == (before, 200)


def test_a_ledger_that_is_lost_or_damaged_is_restored_from_the_page_that_says_so(tmp_path, visit):
    desk, rows = backed_up(tmp_path, visit)
    for harm in (Path.unlink, lambda ledger: ledger.write_bytes(ledger.read_bytes()[:5000])):
        desk.close()
        harm(Path("campaign.db"))
        assert desk.get("/").follow("Put a backup back").submit("restore").html.css(".steps")
        assert stored_rows() == rows


def test_no_page_opens_the_ledger_while_it_is_being_replaced(campaign, visit):
    desk = visit()
    with desk.desk.shut("a backup is being put back"):
        assert "Wait until that is done" in desk.get("/").fault
    assert desk.get("/").status == 200
