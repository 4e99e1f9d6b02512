"""A slip is not a headline, and a real retcon is told once, in the players' words."""

from tests.campaigns import position_of, text
from tests.timelines.test_retcon import CLUMSY, prose

HEADLINE = "Retcon! History has changed"


def test_undoing_what_no_bulletin_reported_takes_one_line_without_figures(played):
    played.ruling.adjust("Goodguy Gang", fame=777, reason="A gift")
    played.undo(reason="Wrong team")
    played.story("Oops")
    played.undo()
    told = prose(played.bulletin())
    assert "A correction: the referee took back 2 decisions (Wrong team)." in told
    assert [words for words in (HEADLINE, "+777", "Oops", "undo-") if words in told] == []


def test_a_turn_that_is_taken_back_is_always_named(played):
    played.undo()
    played.redo()
    assert "the referee took back the turn of issue 1 and put back the turn of issue 1." in prose(played.bulletin())


def test_undoing_what_the_players_have_seen_is_a_real_retcon(played):
    played.ruling.adjust("Goodguy Gang", fame=777, reason="A gift")
    played.mail.send(out="mailed")
    played.undo()
    assert "This never happened: Ruling, +777 Fame" in prose(played.bulletin())
    played.story("By word of mouth")
    played.undo(reported=True)
    assert played.bulletin().count(HEADLINE) == 2


def test_so_is_a_redo_once_the_undo_has_been_mailed(played):
    played.ruling.adjust("Goodguy Gang", fame=777, reason="A gift")
    played.undo()
    played.mail.send(out="mailed")
    played.redo()
    assert "This did happen: Ruling, +777 Fame" in prose(played.bulletin())


def test_a_retcon_is_in_one_issues_bulletin_and_names_no_timeline(played):
    played.what_if("zebra", rolls=CLUMSY, rules=["foes_save=false"])
    played.retcon("zebra", reason="He was busy")
    notice = prose(played.bulletin()).partition(HEADLINE)[2][:900]
    assert "He was busy" in notice
    assert [name for name in ("zebra", " main", "1/focus") if name in notice.partition("---------- ")[2][:330]] == []
    for _ in range(2):
        played.issue.resolve(force=True)
    assert [played.bulletin(issue).count(HEADLINE) for issue in (1, 2, 3)] == [0, 1, 0]


def test_a_retcon_that_was_mailed_at_once_is_not_mailed_again(played):
    played.what_if("clumsy", rolls=CLUMSY)
    played.retcon("clumsy", reason="He was busy")
    played.mail.send(out="mailed")
    assert HEADLINE in played.bulletin()
    played.issue.resolve(force=True)
    played.mail.send(out="mailed")
    assert HEADLINE not in played.bulletin()


def test_a_retcon_says_who_won_and_not_only_the_balances(campaign):
    campaign.issue.announce(text('[[projects]]\nname = "Kite"\ntarget = 1\nfame = 1'))
    campaign.orders.submit(text("Goodguy Gang\nEveryone works on the Kite."))
    campaign.issue.resolve(force=True)
    campaign.what_if("idle", drop=[position_of(campaign, "orders")])
    lost = "No longer so: Goodguy Gang completes Kite (issue 1)"
    assert campaign.retcon("idle", reason="They never wrote").results == [lost]
    assert lost in prose(campaign.bulletin())


def test_the_demos_retcon_is_in_one_of_the_bulletins_that_went_out(demo_folder):
    told = [path.name for path in (demo_folder / "bulletins").iterdir() if HEADLINE in path.read_text("utf-8")]
    assert told == ["issue-5.txt"]
