import io
import os
import select
import sys
import time

import pytest

from ledger import LedgerError
from tests.games.six_siders.table import column
from tests.games.six_siders.terminal import Terminal

ROUND = ["2 5 3", "1", "pass", "P", "4", "Imp foiled", "y", "YES", "4"]


@pytest.fixture
def play(cli, monkeypatch):
    """Types these lines, and then Ctrl-D."""

    def typing(*lines, options=""):
        monkeypatch.setattr("sys.stdin", Terminal("".join(f"{line}\n" for line in lines)))
        return cli(f"six-siders play {options}")

    return typing


def test_it_does_not_prompt_without_a_terminal(night, cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("Ann\nBob\n\n"))
    ran = cli("six-siders play")
    assert (ran.status, ran.out, night.six_siders.show().game) == (1, "", 0)
    assert "standard input is not a terminal" in ran.err


def test_it_leads_a_table_from_the_seating_to_the_win_and_then_offers_a_rematch(night, play):
    night.rules.set("winning_score=16", reason="Short")
    ran = play("Ann", "Bob", "Cy", "", *ROUND, *ROUND, "never read")
    assert (ran.status, ran.err) == (0, "")
    assert "Ann wins game 1, with 16 points." in ran.out
    assert sys.stdin.read() == "never read\n"
    assert "(Enter for Ann, Bob and Cy again)" in play("", "quit").out
    assert night.six_siders.show().game == 2


def test_it_can_be_left_after_each_move_and_picked_up(game, play):
    phases = []
    for answers in (*([each] for each in ROUND[:5]), ROUND[5:7], ROUND[5:8], ROUND[8:]):
        ran = play(*answers, " Quit ")
        assert ran.status == 0 and "Run the same command" in ran.err
        phases.append(game.show().phase)
    assert phases == [*["bidding"] * 3, "feat", "headline", "headline", "danger", "foes"]
    assert column(game.show(), "score") == [8, 0, 0]


def test_a_wrong_answer_is_explained_and_asked_again(night, play):
    wrong = {0: ["", "Referee"], 1: ["ann", ""], 4: ["1 2", "roll"], 5: ["pass", "4", "", "two"], 6: ["1"], 8: ["7"]}
    wrong |= {9: ["", "x" * 501, "caf\udce9"], 11: ["maybe"]}
    answers = ["Ann", "Bob", "Cy", "", *ROUND]
    ran = play(*(each for place, right in enumerate(answers) for each in (*wrong.get(place, ()), "show", right)))
    assert ran.err.count("Error:") == ran.err.count("Hint:") == sum(map(len, wrong.values()))
    assert column(night.six_siders.show(), "score") == [8, 0, 0]


def test_a_player_with_no_choice_is_not_asked(night, game, play):
    play("1 6 6", "3", "1", "none", "6", "1 6 6")
    assert [each.summary for each in night.log(kind="six-siders-bid-made")][-1] == "Ann bids 0 Power Tokens"
    assert len(night.log(kind="six-siders-bid-passed")) == 2
    assert (game.show().turn, column(game.show(), "tokens")) == ("Bob", [0, 3, 3])


def test_the_ledger_rolls_unless_faces_are_typed(night, game, play):
    play("Stir: lucky socks", "3", "")
    assert [roll.source for roll in night.rolls()] == ["derived"] * 4
    assert [night.audit(roll.address).stir for roll in night.rolls()[2:]] == ["lucky socks", ""]


def test_it_plays_on_a_side_timeline(night, game, play):
    night.what_if("rehearsal")
    play(*ROUND, options="--timeline rehearsal")
    assert (game.show().round, column(game.show(timeline="rehearsal"), "score")) == (0, [8, 0, 0])


def test_an_answer_is_not_used_if_the_game_moved_on_meanwhile(game):
    game.foes(faces=[1, 2, 3])
    asked = []

    def ask(question):
        asked.append(question)
        return (game.bid("Ann", 0) and "3") if len(asked) == 1 else None

    assert game.play(ask, pytest.fail).bid == 0
    assert asked[1].text.startswith("Bob") and "moved on" in asked[1].problem.message


def test_nothing_is_asked_if_the_ledger_cannot_be_written(game, tmp_path):
    (tmp_path / "campaign.key").unlink()
    with pytest.raises(LedgerError, match="key"):
        game.play(pytest.fail, pytest.fail)


@pytest.mark.parametrize("key", [b"\x03", b"\x04"], ids=["ctrl-c", "ctrl-d"])
def test_a_key_leaves_a_real_terminal_with_the_game_kept(game, key):
    pty = pytest.importorskip("pty")
    child, terminal = pty.fork()
    if not child:
        # A runner that was started in the background ignores Ctrl-C, and so would its child.
        interruptible = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        program = f"{interruptible}; from ledger.cli.main import main; main()"
        os.execv(sys.executable, [sys.executable, "-c", program, "six-siders", "play"])
    try:
        for prompt, typed in ((b"by seat): ", b"2 5 3\n"), (b"(0 to 3): ", key), (b"pick it up.", b"")):
            seen = b""
            while prompt not in seen:
                assert select.select([terminal], [], [], 60)[0], seen
                seen += os.read(terminal, 4096)
            # Python misses a signal that lands between its prompt and its read, which no finger is quick enough for.
            time.sleep(0.5)
            os.write(terminal, typed)
        assert os.waitpid(child, 0)[1] == 0
    finally:
        os.close(terminal)
    assert game.show().turn == "Ann"


def test_a_list_is_no_name_and_undo_is_no_headline(night, play):
    ran = play("Ann, Bob", "Ann", "Bob", "Cy", "", *ROUND[:5], "Undo")
    assert "looks like several heroes" in ran.err and "Taken back: POW! Ann" in ran.out
    board = night.six_siders.show()
    assert (column(board, "player"), board.phase) == (["Ann", "Bob", "Cy"], "feat")
