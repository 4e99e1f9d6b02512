import random
from contextlib import suppress

import pytest

from ledger import Campaign, LedgerError
from tests.games.six_siders.random_play import random_move
from tests.games.six_siders.table import column, fight

ROUND_1 = "1/six-siders/game-1/round-1"


def test_forcing_a_foe_roll_so_that_another_player_opens_gives_named_conflicts(night, game, cli):
    fight(game, [2, 5, 3], 4, 6)
    fight(game, [2, 5, 3], 4, 6)
    diff = night.what_if("other", rolls={f"{ROUND_1}/foe/bob": [1]}).diff
    due = "next, Bob opens the bidding, with 0 to 3"
    assert [each.summary for each in diff.conflicts[:4]] == [
        f"Conflict: it is not the turn of Ann; {due}. Not played: Ann bids 0 Power Tokens",
        f"Conflict: it is not the turn of Cy; {due}. Not played: Cy passes",
        "Conflict: Bob opens the bidding, and cannot pass. Not played: Bob passes",
        f"Conflict: it is not the time for the feat; {due}. Not played: Ann attacks",
    ]
    assert len(diff.conflicts) == 13
    assert diff.games == {"Six-Siders": ["Ann: 0 points and 3 tokens in game 1, not 16 points and 3 tokens in game 1."]}
    assert "Not played: Ann bids" in " ".join(cli("diff main other").out.split())

    assert game.bid("Bob", 1, timeline="other").table.turn == "Ann"
    night.retcon("other", reason="A misread die")
    assert game.pass_("Ann", "Cy").table.phase == "feat"
    assert cli("verify").status == 0


def test_a_fighters_dice_never_go_to_somebody_else(night, game):
    game.foes(faces=[1, 2, 3])
    game.bid("Ann", 0)
    game.pass_("Bob")
    raised = game.bid("Cy", 1)
    game.pass_("Ann", "Bob")
    game.feat()
    night.what_if("meek", from_=raised.events[0].position - 1, stop=True)
    game.pass_("Cy", timeline="meek")
    conflicts = night.what_if("meek", resume=True).diff.conflicts
    assert conflicts[-1].summary.startswith("Conflict: it is not the turn of Cy; next, Ann rolls for the feat")
    assert len(night.rolls(timeline="meek")) == 3


def test_a_forced_roll_that_changes_no_turn_gives_a_new_score_and_no_conflict(night, game):
    fight(game, [2, 5, 3], 4, 6)
    fight(game, [2, 5, 3], 4, 6)
    assert night.what_if("mighty", rolls={f"{ROUND_1}/feat/ann": [6]}).diff.conflicts == []
    assert column(game.show(timeline="mighty"), "score") == [20, 0, 0]


def test_a_game_goes_on_across_an_issue_and_its_dice_are_proved(night, game, cli):
    board = game.foes(stir="for luck").table
    assert night.audit(f"{ROUND_1}/foe/ann").verdict == "pending"
    night.issue.resolve()
    assert game.show() == board
    board = game.bid(board.turn, 0).table
    game.pass_(game.pass_(board.turn).table.turn)
    game.feat()
    assert night.audit(f"{ROUND_1}/foe/ann").verdict == "proved"
    assert night.rolls()[-1].address == f"2/six-siders/game-1/round-1/feat/{board.leader.lower()}"
    assert "Game 1 of Six-Siders seats Ann, Bob and Cy." in night.bulletin(1)
    assert sum(row.rolls for row in night.luck()) == 4


def test_undo_takes_back_a_mistyped_bid(night, game):
    before = game.foes(faces=[1, 2, 3]).table
    game.bid("Ann", 3)
    night.undo()
    assert game.show() == before


@pytest.mark.parametrize(("seed", "order"), [(1, "foe-roll"), (2, "clockwise"), (3, "foe-roll")])
def test_random_games_end_keep_their_invariants_and_replay(night, cli, seed, order):
    night.rules.set(f"bid_order={order}", reason="Ours")
    chance, board = random.Random(seed), night.six_siders.show()
    for _ in range(2_000):
        with suppress(LedgerError):
            before, board = board, random_move(night, chance).table
            _check(before, board)
        if chance.random() < 0.02:
            night.issue.resolve()
        if board.winner:
            break
    assert board.winner and board == night.six_siders.show()
    addresses = [roll.address for roll in night.rolls()]
    assert len(set(addresses)) == len(addresses)
    assert night.what_if("same", from_=chance.randint(2, 60)).diff.conflicts == []
    assert night.six_siders.show(timeline="same") == board
    assert cli("verify").status == 0


def _check(before, board):
    assert all(0 <= seat.tokens <= 3 for seat in board.players)
    assert [seat.player for seat in board.players if seat.score >= 50] == ([board.winner] if board.winner else [])
    assert all(seat.tokens >= board.bid for seat in board.players if seat.player == board.leader)
    for old, new in zip(before.players, board.players, strict=True) if before.game == board.game else ():
        is_fighter = old.player == before.leader and before.feat is not None
        assert new.score - old.score in ({0, old.foe_roll * before.feat_roll} if is_fighter else {0})
        assert new.tokens - old.tokens in ({0, -before.bid} if is_fighter else {0, 1})


def test_the_demo_is_a_whole_game_that_verifies_and_its_suggestions_work(cli):
    suggestions = [
        line.split(None, 1)[1] for line in cli("demo d --game six-siders").out.splitlines() if "--ledger" in line
    ]
    assert [cli(line).status for line in (*suggestions, "--ledger d/campaign.db verify")] == [0, 0, 0, 0]
    with Campaign.open("d/campaign.db") as demo:
        assert demo.six_siders.show().phase == "won"
        assert [each for each in demo.log() if each.summary == each.kind] == []


def test_rerolling_one_players_real_die_leaves_the_others_their_own(night, game):
    game.foes(faces=[2, 5, 3])
    night.what_if("other", rerolls=[f"{ROUND_1}/foe/ann"])
    assert [(roll.source, roll.dice[0].face) for roll in night.rolls(timeline="other")[1:]] == [
        ("typed", 5),
        ("typed", 3),
    ]


def test_a_round_does_not_begin_until_all_its_foes_are_rolled(night, game, cli):
    before, shown = night.log(limit=1)[0].position, cli("six-siders show").out
    last = game.foes(faces=[2, 5, 3]).events[-1].position
    assert {cli(f"six-siders show --at {at}").out for at in range(before, last)} == {shown}
    assert (game.show(at=last).round, game.show(at=last).danger) == (1, 5)
