import json
from pathlib import Path

import pytest

from tests.games.six_siders.table import column, fight

ROUND = ["foes --faces 2,5,3", "bid Ann 1", "pass Cy Bob", "feat --faces 4", "headline News", "danger --faces 6"]


def play(cli, lines):
    for line in lines:
        ran = cli(f"six-siders {line}")
        assert ran.status == 0, ran.err
    return ran.out if lines else ""


@pytest.mark.parametrize(
    ("made", "line", "message"),
    [
        (0, "start Di Ed", "game 1 is not over"),
        (0, "bid Ann 0", "it is not the time for a bid; next, everyone rolls for the foes of round 1"),
        (0, "danger", "it is not the time for the Danger roll"),
        (0, "foes --faces 1,2", "the roll needs 3 faces, and got 2\nHint: give one each for Ann, Bob and Cy"),
        (0, "foes --faces 1,2,7", "a d6 has no face 7"),
        (0, "abandon --reason ' '", "the reason is empty"),
        (1, "foes", "it is not the time for the foe rolls"),
        (1, "bid Bob 1", "it is not the turn of Bob; next, Ann opens the bidding, with 0 to 3"),
        (1, "bid Ann 4", "Ann has 3 Power Tokens, and cannot bid 4"),
        (1, "bid Ann -1", "-1 is less than 0"),
        (1, "bid Ann 1000001", "past the limit"),
        (1, "bid Anne 1", "did you mean Ann?"),
        (2, "pass Cy Ann", "it is not the turn of Ann"),
        (2, "feat", "it is not the time for the feat"),
        (3, "headline Early", "it is not the time for a headline"),
        (3, "feat --faces 1,2", "the roll needs 1 face, and got 2"),
        (4, "feat", "it is not the time for the feat"),
        (4, "headline News --clever Ann", "only the other players judge"),
        (4, "headline ' '", "the headline is empty"),
        (4, f"headline {'x' * 501}", "past the limit of 500 characters"),
        (5, "headline Again --unanimous", "it is not the time for a headline"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_move_is_refused_and_records_nothing(night, game, cli, made, line, message):
    play(cli, ROUND[:made])
    before, ran = night.log(), cli(f"six-siders {line}")
    assert (ran.status, ran.out) == (1, "")
    assert message in ran.err
    assert night.log() == before


def test_no_move_is_taken_before_a_game_or_after_its_end(night, cli):
    def refusals():
        before, lines = night.log(), [*ROUND, "abandon --reason Late"]
        errors = {cli(f"six-siders {line}").err.partition("\n")[0] for line in lines}
        assert night.log() == before
        return errors

    assert refusals() == {"Error: no game of Six-Siders has been started"}
    night.rules.set("winning_score=8", reason="Short")
    assert play(cli, ["start Ann Bob Cy", *ROUND]).splitlines()[-2] == "Ann wins game 1, with 8 points."
    assert refusals() == {"Error: game 1 is over: Ann has won"}
    play(cli, ["start", ROUND[0], "abandon --reason Late"])
    assert refusals() == {"Error: game 2 is over: it was abandoned"}


def test_each_move_says_whose_is_next(game, cli):
    lines = [ROUND[0], "bid Ann 2", "bid Cy 3", "pass Bob Ann", *ROUND[3:]]
    assert [play(cli, [line]).splitlines()[-1] for line in lines] == [
        "Next: Ann opens the bidding, with 0 to 3.",
        "Next: Cy bids 3, or passes.",
        "Next: Bob cannot top 3, and must pass.",
        "Next: Cy rolls for the feat.",
        "Next: Cy gives a headline, or faces the Danger without one.",
        "Next: Cy rolls against Danger 5.",
        "Next: everyone rolls for the foes of round 2.",
    ]


def test_show_as_json_at_an_earlier_point(night, game, cli):
    play(cli, [*ROUND[:2], "pass Cy"])
    point = night.log()[-1].position
    play(cli, ["pass Bob", *ROUND[3:]])
    seats = [("Ann", 2, "transdimensional imp"), ("Bob", 5, "mad dictator"), ("Cy", 3, "drooling monster")]
    assert json.loads(play(cli, [f"show --at {point} --format json"])) == {
        "game": 1,
        "round": 1,
        "phase": "bidding",
        "turn": "Bob",
        "players": [
            {"seat": seat, "player": name, "score": 0, "tokens": 3, "foe_roll": roll, "foe": foe}
            | {"passed": name == "Cy", "wins": 0}
            for seat, (name, roll, foe) in enumerate(seats, 1)
        ],
        "winning_score": 50,
        "danger": 5,
        "leader": "Ann",
        "bid": 1,
        "next": "Bob bids 2 or 3, or passes.",
        "voters": [],
        **dict.fromkeys(("feat_roll", "feat", "headline", "winner")),
    }


def test_show_works_at_every_position_even_inside_a_move(night, game, cli):
    night.rules.set("winning_score=8", reason="Short")
    play(cli, ROUND)
    shown = [play(cli, [f"show --at {each.position}"]) for each in night.log()]
    assert shown[0].startswith("No game") and shown[-1].startswith("Game 1 was won by Ann, in 1 round.")


def test_names_and_headlines_stay_text(night, cli):
    game = night.six_siders
    game.start("=A|nn", "<b>Bob")
    play(cli, ["foes --faces 1,2", "bid =A|nn 0", "pass <b>Bob", "feat"])
    assert "\x1b" not in play(cli, ["headline '\x1b[2J<i>'"]) + play(cli, ["show"])
    assert "1,'=A|nn,0,3,1,corrupt meter maid,false,0" in play(cli, ["show --format csv"])
    assert "=A\\|nn" in play(cli, ["show --format markdown"])
    assert "&lt;i>" in (page := night.bulletin(format="markdown")) and "<b>Bob" not in page


def test_a_referees_own_tables_are_used_and_the_past_keeps_its_words(night, game):
    fight(game, [1, 2, 3], 1, 1)
    Path("foe.toml").write_text('name = "Foe"\nentries = ["Mime: silent", "b", "c", "d", "e", "f"]')
    night.table.add("foe.toml", replace=True)
    game.foes(faces=[1, 2, 3])
    assert [each.summary for each in night.log(kind="six-siders-foe-cornered", about="Ann")] == [
        "Ann corners foe 1: corrupt meter maid",
        "Ann corners foe 1: Mime (silent)",
    ]


def test_a_table_must_have_six_entries(night, game, cli):
    Path("foe.toml").write_text('name = "Foe"\nentries = ["Mime"]')
    night.table.add("foe.toml", replace=True)
    assert "the table Foe has 1 entry, and the game needs 6" in cli("six-siders foes").err


def test_explain_traces_score_and_tokens_across_games(night, game):
    fight(game, [2, 6, 6], 4, 6)
    fight(game, [1, 6, 6], 1, 1, bid=2)
    board = fight(game, [6, 1, 6], 1, 6).table
    assert (column(board, "score"), column(board, "tokens")) == ([8, 1, 0], [2, 3, 3])
    game.abandon(reason="Late")
    game.start()
    assert [each.balance for each in night.explain("Ann", "score")] == [8, 0]
    assert [each.balance for each in night.explain("Ann", "tokens")] == [3, 1, 2, 3]
