"""Steps that record play, on canon or on a side timeline."""

from contextlib import suppress

from events.errors import LedgerError
from events.ids import REFEREE
from projections.beacon import due_at
from projections.cast import cast_of
from tests.campaigns import team_file, text
from tests.games.by_the_list import play_by_the_list
from tests.games.mystery_men.random_play import PRIVATE
from tests.simulator.beacon import round_file
from tests.simulator.games import INVARIANTS, MOVES, view_of

RULES = """
    missing_orders=idle creation_costs=flat focus_check=roll-under capture_on=6 round_limit=2 season_length=2
    mistaken_identity_on=6 districts.airport=false districts.downtown=false most_heroes=3
    colors=none colors=four colors=five story_pool=40 least_panel_bid=0 black_refresh_every=2
    panel_specialty=leader specialty_by_color=false awards_carry_over=false
    bid_order=clockwise power_tokens=1 power_tokens=5 winning_score=12 clever_votes=all
    weapon_die=2 spite_on_a_tie=false spite_ignores_armour=false
    level_pages=[5,10,15] failure_costs_vitality=false knowledge_bonuses.hobby=5
    starting_hero_points=2 strip_extra_dice=0 least_success_face=2
""".split()  # noqa: SIM905


def play(world, game, timeline=None):
    """Several moves in a row, so that a game gets past its opening."""
    timeline = timeline or world.canon_or_side()
    for _ in range(world.chance.randint(1, 12)):
        with suppress(LedgerError):
            MOVES[game](world.on(timeline), world.chance)
    INVARIANTS[game].of_view(view_of(world.campaign, game, timeline=timeline))


def resolve(world):
    timeline, locked = world.canon_or_side(), world.lock()
    campaign = world.on(timeline)
    if locked and not timeline:
        world.clock.now = max(world.clock.now, due_at(locked.round))
        campaign.issue.resolve(beacon=round_file(locked.round))
    else:
        campaign.issue.resolve(force=world.chance.random() < 0.9)
    campaign.bulletin()


def lock(world):
    world.on().issue.lock(wait=world.chance.choice([1, 15, 3000]), force=world.chance.random() < 0.9)


def by_the_list(world, game):
    # A lock refuses every move, though they are still listed.
    if not world.lock():
        play_by_the_list(world, game)


def run_the_campaign(world):
    """What a referee of Mystery Men does now and then."""
    campaign, pick = world.on(world.canon_or_side()), world.chance.choice
    pick(
        [
            lambda: campaign.contact(address=pick(["", "referee@example.org"]), site=pick([None, "example.org/city"])),
            lambda: campaign.season.start(reset=pick([True, False]), number=pick([None, None, 5])),
            lambda: _end_the_season(world, campaign),
            lambda: _take_a_break(world, campaign),
            lambda: campaign.team.add(_veterans(world.chance), carried_over=True),
            lambda: campaign.issue.announce(campaign.issue.draft(missions=1, seed=str(pick(range(99)))).data),
            lambda: _end_the_world(world, campaign),
        ]
    )()


def _end_the_season(world, campaign):
    resolve(world)
    campaign.season.end()


def _take_a_break(world, campaign):
    """The last team sits out an issue."""
    for team in campaign.standings()[-1:]:
        campaign.team.retire(team.team)
        resolve(world)
        campaign.team.restore(team.team)


def _end_the_world(world, campaign):
    if world.chance.random() < 0.5:
        campaign.ruling.world_end(reason="A comet")
    else:
        campaign.issue.announce(
            {"title": "Doom", "missions": [{"name": "Comet", "fame": 1, "wits_test": 9, "ends_world": True}]}
        )
        resolve(world)
    campaign.season.start(reset=True)


def _veterans(chance):
    colour = chance.choice(["Mauve", "Navy"])
    past = 'arrests = 9\nprojects = ["Zeppelin: 5 of 9"]\nawards = ["Season 1: Saved the World"]'
    heroes = ("Yak 4/3/2/2\ncaptive = true", "Zebra 3/3/3/3\nneglect = 1", "Vole 2/5/2/2")
    sheets = (f'{colour} {hero}\nsecret_identity = "{PRIVATE} Smith"' for hero in heroes)
    return team_file(f"{colour} League", *sheets, more=past)


def change_rule(world):
    world.on(world.canon_or_side()).rules.set(world.chance.choice(RULES), reason="Ours")


def roll(world):
    timeline, pick = world.canon_or_side(), world.chance.choice
    campaign, cast = world.on(timeline), cast_of(world.line(timeline).state())
    by, table = pick([REFEREE, *(names[0] for names in cast.values())]), pick(campaign.table.list()).table
    entries = [f"Entry {number}" for number in range(pick([1, 3, 7]))]
    file = text(f'name = "{pick([table, "Weather"])}"\nrepeats = {pick(["true", "false"])}\nentries = {entries}')
    pick(
        [
            lambda: campaign.roll(pick(["3d6!", "d20+1", "5d6>=4"]), by=by, stir=pick(["", "Luck"])),
            lambda: campaign.table.roll(table, count=pick([1, 3]), repeats=pick([None, False]), by=by),
            lambda: campaign.table.roll(table, faces=[pick([1, 2, 3])], by=by),
            lambda: campaign.table.add(file, replace=True),
        ]
    )()


def dispute(world):
    chance, timeline = world.chance, world.canon_or_side()
    campaign = world.on(timeline)
    if waiting := [each.number for each in campaign.dispute.list() if each.status == "open"]:
        remedy = chance.choice([None, *world.timelines()[-2:]])
        campaign.dispute.settle(waiting[0], upheld=chance.random() < 0.7, reason="So ruled", retcon=remedy)
    elif rolls := campaign.rolls():
        campaign.dispute.open(chance.choice(rolls).address, reason="It was cocked")


def rekey(world):
    if world.chance.random() < 0.4:
        world.trail.append("# the key file is lost")
        world.key.unlink()
    world.on().rekey(reason="To be safe")
