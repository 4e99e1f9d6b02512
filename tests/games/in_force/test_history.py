"""The chronicle, the views, and other histories."""

import json
import random
from pathlib import Path

import pytest

from events.codec import encode
from events.in_force.levels import SceneCredited
from events.kinds import kinds_of
from ledger import Campaign, LedgerError
from ledger.games.in_force.demo import SUGGESTIONS
from tests.campaigns import position_of
from tests.games.in_force.random_play import random_move
from tests.games.in_force.table import edited, score, sheet, sheet_file
from tests.internals import state_of
from tests.timelines.test_retcon import verified


def conflicts(comic, timeline):
    return [each.summary for each in comic.diff("main", timeline).conflicts]


def test_the_chronicle_tells_one_characters_story_up_to_any_point(comic, game):
    game.credit("Bob", 5, scene="Ann")
    game.credit(["Ann", "Bob"], 20, scene="The siege")
    for face in (20, 1, 1):
        game.stunt("Ann", "Bubbles", "Lens", faces=[face])
    comic.issue.resolve()
    game.train("Ann", stunt="Lens")
    assert [(each.issue, each.summary) for each in game.sheet("Ann").chronicle] == [
        (1, "Ann joins at level 1, with 0 pages and 40 Vitality"),
        (1, 'Ann earns 20 pages for "The siege", and has 20'),
        (1, "Ann reaches level 2"),
        (1, 'Ann pulls off a new stunt, "Lens" (Bubbles)'),
        (2, 'Ann makes the stunt "Lens" permanent'),
    ]
    earlier = game.sheet("Ann", at="issue:1")
    assert (earlier.chronicle, earlier.sheet.powers[0].stunts) == (game.sheet("Ann").chronicle[:-1], ["Raft"])


def test_the_state_does_not_grow_with_the_chronicle(comic, game):
    def size():
        return len(encode(state_of(comic)))

    before = size()
    for _ in range(19):
        game.credit(["Ann", "Bob"], 1, scene="A long and eventful scene")
    assert size() == before


def test_a_forced_failure_makes_the_training_that_built_on_it_a_named_conflict(comic, game):
    game.credit("Ann", 20)
    game.stunt("Ann", "Bubbles", "Lens", faces=[1])
    game.train("Ann", stunt="Lens", size="up")
    comic.what_if("slip", rolls={"1/in-force/ann/stunt/1": [20]})
    assert conflicts(comic, "slip") == [
        'Conflict: Ann has never pulled off the stunt "lens". Not played: Ann trains in the stunt "Lens"'
    ]
    assert (sheet(game, timeline="slip").size, sheet(game, timeline="slip").training["mastery"]) == (4, 1)


def test_without_one_character_the_rest_keep_their_pages_and_dice(comic, game):
    game.save("Ann", "str")
    game.save("Bob", "str")
    game.credit(["Ann", "Bob"], 20)
    game.train("Ann", size="up")
    comic.what_if("solo", drop=[position_of(comic, "in-force-character-added", 0)])
    assert [(each.character, each.pages) for each in game.show(timeline="solo").characters] == [("Bob", 20)]
    assert [roll.dice for roll in comic.rolls(timeline="solo")] == [comic.rolls()[1].dice]
    assert [each.partition(". Not")[0] for each in conflicts(comic, "solo")] == [
        'Conflict: no character has the id "ann"',
        "Ann is not in play, and is left out",
        'Conflict: no character has the id "ann"',
    ]


def test_a_replayed_correction_changes_only_what_it_corrected(comic, game):
    game.credit("Ann", 20)
    game.train("Ann", basic="strength", knowledge="baking")
    game.edit("Ann", edited(game, "Ann", "agility = 15", "agility = 16", "vitality = 4\n", ""), reason="Misread")
    comic.what_if("idle", drop=[position_of(comic, SceneCredited.kind)])
    ann = sheet(game, timeline="idle")
    assert (ann.pages, ann.knowledge[1].bonus, ann.powers[0].vitality, sum(ann.training.values())) == (0, 2, 0, 0)
    assert [score(game, each, timeline="idle") for each in ("strength", "agility")] == [10, 16]


def test_a_replayed_correction_that_overfills_a_list_is_a_conflict(comic, game):
    game.add(sheet_file("Cy", inventions=[f"G{n}" for n in range(100)]))
    game.give("Cy", "G0", "Bob")
    game.edit("Cy", edited(game, "Cy", '"G1",', '"G1", "Wand",'), reason="Forgotten")
    comic.what_if("kept", drop=[position_of(comic, "in-force-invention-given")])
    assert "would be past the limit of 100" in conflicts(comic, "kept")[0]


def test_a_what_if_on_a_house_rule_changes_the_saves(comic, game):
    game.save("Ann", "int", "hard", using="Baking", faces=[6])
    comic.what_if("keen", from_=2, rules=["knowledge_bonuses.hobby=3"])
    told = [
        [each.summary for each in comic.log(kind="in-force-save-rolled", timeline=t)][-1][:9] for t in ("main", "keen")
    ]
    assert told == ["Ann fails", "Ann makes"]


def test_a_character_may_be_called_after_one_of_the_games_words(comic, game):
    game.add(sheet_file("Hard"), sheet_file("Size"))
    game.credit("Ann", 20, scene="hard")
    game.save("Ann", "int", "hard")
    game.train("Ann", size="up")
    assert [len(comic.log(about=name)) for name in ("Hard", "Size")] == [2, 2]


@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_the_invariants_verifies_and_replays_unchanged(comic, game, seed):
    chance, made = random.Random(seed), 0
    for turn in range(1, 121):
        try:
            move = random_move(comic, chance) if turn % 40 else comic.issue.resolve()
            made += 1
        except LedgerError:
            continue
        for each in getattr(move, "table", game.show()).characters:
            assert 0 <= each.vitality <= each.full_vitality
            assert each.level == max(n for n in range(1, 11) if 10 * n * (n - 1) <= each.pages)
            assert 2 <= each.size <= 5
            assert all(1 <= area.bonus <= 5 for area in each.knowledge)
            assert max(each.training.values()) < each.level
    assert made > 90
    for each in game.show().characters:
        for balance in ("pages", "vitality"):
            assert sum(row.change for row in comic.explain(each.character, balance)) == getattr(each, balance)
    assert [entry for entry in comic.log() if entry.summary == entry.kind] == []
    comic.what_if("again", from_=chance.randint(2, 100))
    assert (game.show(timeline="again"), conflicts(comic, "again")) == (game.show(), [])
    assert verified(comic).events > 200


def test_the_demo_verifies_and_its_suggestions_work(cli):
    assert cli("demo . --game in-force").status == 0
    assert [cli(line).status for line in (*SUGGESTIONS, "verify", "luck")] == [0] * 5
    assert json.loads(cli("audit 1/in-force/captain-kelp/save/1 --format json").out)["verdict"] == "proved"
    assert "Captain Kelp reaches level 2." in Path("bulletins/issue-1.txt").read_text("utf-8")
    with Campaign.open("campaign.db") as campaign:
        assert len({each.kind for each in campaign.log()} & {each.kind for each in kinds_of("in_force").values()}) > 25


def test_every_format_of_every_view(game, cli):
    game.add(sheet_file("=Cy|<b>"))
    assert cli("in-force show --format csv").out.splitlines()[::3] == [
        "character,player,level,pages,vitality,full_vitality,size,strength,endurance,agility,intelligence,charisma,retired",
        "'=Cy|<b>,,1,0,40,40,3,10,12,15,13,8,false",
    ]
    assert json.loads(cli("in-force sheet Ann --format json").out)["sheet"]["characteristics"]["intelligence"] == {
        "score": 13, "challenging": 8, "hard": 3, "weakness": False, "heightened": None,
    }  # fmt: skip
    for view in ("show", "sheet Cy", "to-hit Cy 2"):
        table, markdown, csv, data = (
            cli(f"in-force {view} --format {f}").out for f in ("table", "markdown", "csv", "json")
        )
        assert ["=Cy|<b>" in each for each in (table, markdown, csv, data)] == [True, False, True, True]
    assert cli("in-force show --at 1").out == "Nobody has an In Force sheet at this point.\n"


def test_a_repeated_option_is_never_lost(game, cli):
    game.credit("Ann", 60)
    assert cli("in-force train Ann --characteristic str --characteristic agi").out.count("Ann raises") == 2
    assert "only one Knowledge Area" in cli("in-force save Ann int --using xeno --using baking").err
