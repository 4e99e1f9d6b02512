"""The list of legal moves, and making one: what holds for every game."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import msgspec
import pytest

from ledger import Campaign, LedgerError
from tests.games.by_the_list import listed_move

# How each game shows that it has been played to an end.
ENDS = {
    "six_siders": lambda board: board.winner,
    "spite": lambda field: field.fight and field.fight.winner,
    "in_force": lambda view: any(each.level > 3 for each in view.characters),
    "funnel": lambda exam: exam.over and any(each.status == "passed" for each in exam.heroes),
}


@pytest.fixture
def night(clock):
    with Campaign.new("Game night", secret="test", clock=clock) as campaign:
        yield campaign


@pytest.fixture
def sixes(night):
    night.six_siders.move("start", {"players": "Ann\r\n\r\n Bob\nCy\nDi\n"})
    return night.six_siders


@pytest.fixture
def voting(sixes):
    sixes.move("foes", faces="1, 2 3 4")
    sixes.move("bid", {"tokens": " 3"}, seat="ann")
    for seat in ("bob", "cy", "di"):
        sixes.move("pass", seat=seat)
    sixes.move("feat", seat="ann")
    sixes.move("announce", {"text": "Imp foiled"}, seat="ann")
    return sixes


def token(game, key, **where):
    return next(each.token for each in game.moves(**where).moves if each.key == key)


@pytest.mark.parametrize("name", ENDS)
def test_play_that_uses_only_the_list_reaches_the_end(night, name):
    night.rules.set("winning_score=20", reason="Short")
    night.rules.set("level_pages=[5,10,15]", reason="Short")
    game, chance = getattr(night, name), Random(1)
    assert any(
        listed_move(game, chance, haste=1 if name == "funnel" else 0.05) and ENDS[name](game.show()) for _ in range(600)
    )
    night.verify()


def test_every_listed_move_is_accepted_after_each_demo(evening, game):
    chance, group = Random(2), getattr(evening, game)
    for _ in range(40):
        table = group.moves()
        msgspec.json.encode(table)
        assert len({each.key for each in table.moves}) == len(table.moves)
        assert {id for each in table.moves for id in each.by} <= {each.id for each in table.seats}
        listed_move(group, chance)
    evening.verify()


def test_the_games_are_listed_and_the_revision_follows_each_change(night):
    seen = [night.revision()]
    night.six_siders.start("Ann", "Bob")
    seen.append(night.revision())
    assert seen[-1] == night.six_siders.moves().revision
    assert [(each.name, each.title) for each in night.games() if each.in_play] == [("six_siders", "Six-Siders")]
    night.six_siders.undo()
    assert len({*seen, night.revision()}) == 3


def test_a_seat_has_only_its_own_moves(night, sixes):
    sixes.foes(faces=[1, 2, 3, 4])
    listed = {seat: [each.key for each in sixes.moves(seat=seat).moves] for seat in (None, "ann", "bob", "", "nobody")}
    assert listed == {None: ["bid", "abandon"], "ann": ["bid"], "bob": [], "": [], "nobody": []}
    before, anns = night.revision(), token(sixes, "bid", seat="ann")
    for key, values, how in (
        ("bid", {"tokens": 1}, {"seat": "bob"}),
        ("bid", {"tokens": 1}, {"seat": "bob", "token": anns}),
        ("abandon", {"reason": "Losing"}, {"seat": "ann"}),
    ):
        with pytest.raises(LedgerError):
            sixes.move(key, values, **how)
    assert night.revision() == before


def test_a_seat_cannot_name_another_or_type_its_dice(night, voting):
    with pytest.raises(LedgerError, match='no field "who"'):
        voting.move("vote", {"who": ["cy"], "clever": True}, seat="bob")
    voting.move("vote", {"clever": "no"})
    with pytest.raises(LedgerError, match="only the referee types"):
        voting.move("danger", seat="ann", faces=[6])
    voting.move("danger", seat="ann", stir="From the phone")
    assert night.audit(night.rolls()[-1].address).stir == "From the phone"


@pytest.mark.parametrize("values", [{}, {"tokens": 4}, {"tokens": "two"}, {"tokens": True}, {"tokens": [1]}])
def test_an_answer_outside_its_field_is_refused_by_its_label(sixes, values):
    sixes.foes(faces=[1, 2, 3, 4])
    with pytest.raises(LedgerError, match=r"^Power Tokens: "):
        sixes.move("bid", values)


def test_a_missing_answer_says_what_would_do(night):
    for game, hint in ((night.in_force, "give a file"), (night.spite, "give a text of at most 200 characters")):
        with pytest.raises(LedgerError, match="an answer is needed") as raised:
            game.move("add")
        assert raised.value.hint == hint


def test_a_second_tap_does_not_repeat_a_move_that_could_be_made_again(night):
    night.spite.add("Wren", side="Delvers", hp=9)
    tap = {"values": {"names": ["Wren"], "hp": 2, "reason": "A pit"}, "token": token(night.spite, "hurt")}
    assert night.spite.move("hurt", **tap).happened
    night.spite.heal("Wren")
    with pytest.raises(LedgerError, match="already been made"):
        night.spite.move("hurt", **tap)
    night.spite.move("hurt", tap["values"], token=token(night.spite, "hurt"))
    assert night.spite.show().fighters[0].hp == 7


def test_a_token_lapses_with_its_moment_and_with_an_undo(sixes):
    sixes.foes(faces=[1, 2, 3, 4])
    sixes.bid("Ann", 0)
    stale = token(sixes, "pass", seat="bob")
    sixes.pass_("Bob", "Cy")
    sixes.bid("Di", 1)
    sixes.pass_("Ann")
    with pytest.raises(LedgerError, match="moved on"):
        sixes.move("pass", seat="bob", token=stale)
    stale = token(sixes, "abandon")
    sixes.undo()
    with pytest.raises(LedgerError, match="moved on"):
        sixes.move("abandon", {"reason": "Late"}, token=stale)


def test_moves_sent_at_the_same_moment_all_count_once_each(night, voting, clock):
    taps = [(seat, token(voting, "vote", seat=seat)) for seat in ("bob", "cy", "di")] * 2
    together = Barrier(len(taps))

    def tap(seat, its_token):
        with Campaign.open(clock=clock) as own:
            together.wait(30)
            try:
                return bool(own.six_siders.move("vote", {"clever": seat != "di"}, seat=seat, token=its_token))
            except LedgerError:
                return False

    with ThreadPoolExecutor(len(taps)) as pool:
        assert sum(pool.map(tap, *zip(*taps, strict=True))) == 3
    assert len(night.log(kind="six-siders-vote-cast")) == 3
    assert (voting.show().phase, voting.show().danger) == ("danger", 3)
    night.verify()


def test_the_danger_waits_for_the_votes(voting):
    voting.vote("Bob", clever=True)
    for move in (voting.danger, lambda: voting.vote("Bob", clever=True), lambda: voting.vote("Ann", clever=True)):
        with pytest.raises(LedgerError, match="next, Cy and Di vote on the headline"):
            move()


def test_many_rolls_are_one_step_that_is_stored_and_undone_whole(night):
    funnel = night.funnel
    funnel.move("start")
    funnel.enrol("Ann", "Mint", faces=[1] * 5)
    funnel.enrol("Bob", "Kafka", faces=[2] * 5)
    funnel.move("strip", {"title": "Bank", "panels": ["Bomb=2"]})
    before, abilities = funnel.show(), {"mint": "will", "kafka": "team"}
    with pytest.raises(LedgerError):
        funnel.move("rolls", abilities, faces=[6, 6, 1, 4, 4, 4, 7])
    assert funnel.show() == before
    assert funnel.move("rolls", abilities, faces=[6, 6, 1, 4, 4, 4, 1]).happened == [
        "Mint rolls 6 6 1 with WILL 1: 2 successes.",
        "Kafka rolls 4 4 4 1 with TEAM 2: 3 successes.",
    ]
    after = funnel.show()
    funnel.undo()
    assert funnel.show() == before
    night.redo()
    assert funnel.show() == after
    night.verify()


def test_undo_takes_back_only_its_own_games_move_on_canon(night, sixes):
    night.what_if("rehearsal")
    with pytest.raises(LedgerError, match="only a move on canon"):
        sixes.undo(timeline="rehearsal")
    night.story("Meanwhile")
    with pytest.raises(LedgerError, match="no move of Six-Siders"):
        sixes.undo()


def test_a_move_on_a_side_timeline_stays_there(night, sixes):
    night.what_if("rehearsal")
    with pytest.raises(LedgerError, match="moved on"):
        sixes.move("foes", token=token(sixes, "foes"), timeline="rehearsal")
    sixes.move("foes", token=token(sixes, "foes", timeline="rehearsal"), timeline="rehearsal")
    assert (sixes.show().phase, sixes.show(timeline="rehearsal").phase) == ("foes", "bidding")


def test_the_table_says_what_just_happened(voting):
    table = voting.moves(seat="bob")
    assert (table.recent[-1], table.next) == (
        'Headline from Ann: "Imp foiled".',
        "Bob, Cy and Di vote on the headline.",
    )
    assert next(part for part in table.parts if part.kind == "table").rows[1][:4] == ["2", "Bob", "0", "3"]
