"""No sentence of a bulletin says what did not happen."""

import re
from collections import Counter

import pytest

from events.mystery_men import turn as happened
from ledger.games.mystery_men.pages.fight_lines import LINES
from ledger.games.mystery_men.pages.turn_report import FOILED
from tests.campaigns import Clock, text
from tests.games.mystery_men.pages.claims import fights_in, is_true, paragraphs, turn_of, turning_points
from tests.games.mystery_men.random_play import RandomSeason, announcement

SEASONS, ISSUES = 5, 6
HERO = r"\w+ (?:Yak|Zebra|Walrus|Vole)"
_FOILED = re.compile("|".join(re.sub(r"\\{\w+\\}", ".*?", re.escape(line)) for line in FOILED))


class SeasonWithStakes(RandomSeason):
    """Its missions also rescue captives, cost something if lost, and have foes with an edge or a weakness."""

    def announce(self):
        captives = [hero.hero for hero in self.campaign.roster() if hero.status == "captive"]
        file = announcement(self.random).replace('name = "Volcano"', f'name = "Volcano"\ncaptives = {captives}')
        file = file.replace('name = "Eclipse"', 'name = "Eclipse"\ncost = { fame = 1 }')
        special = 'speciality = { strong_against = "yak", weak_against = "zebra", degree = 2 }\ntags = ["imp"]'
        self.campaign.issue.announce(text(file.replace("wits = 2", f"wits = 2\n{special}")))


def random_turns(folder, seeds):
    for seed in seeds:
        with SeasonWithStakes(folder / f"{seed}.db", seed, Clock(), teams=5) as season:
            for team in season.teams:
                sheet = season.campaign.template("team", team=team)
                tagged = re.sub(r'(name = "\w+ (Yak|Zebra)"\n)', r'\1tags = ["\2"]\n', sheet)
                special = 'speciality = { strong_against = "imp", weak_against = "fire", degree = 1 }'
                tagged = re.sub(r'name = "\w+ Vole"\n', rf"\g<0>{special}\n", tagged)
                season.campaign.team.edit(text(tagged), reason="Tags")
            if seed % 2:
                season.campaign.rules.set("season_length=3", reason="Short")
            campaign = season.play(ISSUES)
            for issue in range(1, ISSUES + 1):
                turn = turn_of(campaign, issue)
                turn.told = paragraphs(campaign, issue)
                turn.ids = {hero.name: id for id, hero in turn.before.mystery_men.heroes.items()}
                yield turn


@pytest.fixture(scope="module")
def turns(tmp_path_factory):
    return list(random_turns(tmp_path_factory.mktemp("seasons"), range(SEASONS)))


def of(turn, kind, **fields):
    found = (event for event in turn.events if isinstance(event, kind))
    return [event for event in found if all(getattr(event, name) == value for name, value in fields.items())]


def named(turn, pattern):
    """The ids of the heroes in the first group of each match."""
    return sorted(
        turn.ids[name] for each in re.findall(pattern, "\n".join(turn.told)) for name in re.findall(HERO, each)
    )


def foes_meant(fight, name):
    foes = fight.began.foes
    if "/mission/" in fight.began.scene:
        return [foe.id for foe in foes if foe.name == name]
    strongest = max(foes, key=lambda foe: foe.ratings.value)
    return [foe.id for foe in foes if (foe is strongest) != name.endswith("n accomplice")]


def test_every_fight_is_told_once_and_by_a_turning_point_that_it_had(turns):
    kinds = Counter()
    for turn in turns:
        for fight, (paragraph, _, kind, said) in zip(fights_in(turn), turning_points(turn.told), strict=True):
            hero, friend = turn.ids.get(said.get("hero")), turn.ids.get(said.get("friend"))
            foes = foes_meant(fight, said["foe"]) if "foe" in said else [None]
            assert any(is_true(kind, fight, hero, foe, friend, said) for foe in foes), (paragraph, fight)
            is_won = "Mission accomplished!" in paragraph or bool(_FOILED.match(paragraph))
            assert is_won == (fight.ended.result == "won"), paragraph
            fallen = "".join(re.findall(r"([^.]*) knocked out along the way", paragraph))
            assert {turn.ids[name] for name in re.findall(HERO, fallen)} <= set(fight.ended.downed)
            kinds[kind] += 1
    assert len(kinds) >= len(LINES) - 4, set(LINES) - set(kinds)


def test_captives_are_where_it_says(turns):
    freed_after_failing = 0
    for turn in turns:

        def heroes(kind, turn=turn, **fields):
            return sorted(event.hero for event in of(turn, kind, **fields))

        assert named(turn, r"([^.!\n]*) (?:is|are) captured!") == heroes(happened.HeroCaptured)
        assert named(turn, r"([^.!\n]*) (?:is|are) rescued!") == heroes(happened.HeroFreed, how="rescue")
        assert named(turn, r"([^.!\n]*) round in time to slip away") == heroes(happened.CaptureEvaded)
        assert named(turn, r"Escaped, (.*)") == heroes(happened.HeroFreed, how="escape")
        assert named(turn, r"Let go as the season ends(.*)") == heroes(happened.HeroFreed, how="season-end")
        failed, freed = set(heroes(happened.EscapeFailed)), set(heroes(happened.HeroFreed))
        assert named(turn, r"(.*) still (?:a captive|captives)") == sorted(failed - freed)
        assert named(turn, r"(.*), and sits this one out") == heroes(happened.FocusChecked, result="sidetracked")
        freed_after_failing += len(failed & freed)
    assert freed_after_failing


def test_rewards_and_losses_are_those_paid_and_an_uneven_share_is_explained(turns):
    uneven = 0
    for turn in turns:
        teams = {team.name: id for id, team in turn.before.mystery_men.teams.items()}
        said = Counter()
        for paragraph in (each for each in turn.told if each.startswith(("Rewards", "The price of failure"))):
            shares = {}
            for part in paragraph.partition(": ")[2].partition(". ")[0].split("; "):
                amounts = re.findall(r"([+-]\d+) (\w+)", part)
                shares |= {teams[name]: amounts for name in re.findall(r"\w+ League", part)}
            said += Counter((team, kind.lower(), int(by)) for team, amounts in shares.items() for by, kind in amounts)
            if paragraph.startswith("Rewards") and len(set(map(tuple, shares.values()))) > 1:
                assert "will not split" in paragraph
                uneven += 1
        paid = (each for each in of(turn, happened.CloutChanged) if each.cause in ("mission", "mission-lost"))
        assert said == Counter((each.team, each.currency, each.change) for each in paid)
    assert uneven


def party(turn, words):
    """The heroes whom some words name, one by one or as a whole team."""
    season = turn.before.mystery_men
    whole = [team for team in season.active_teams() if team.name == words]
    heroes = [hero.id for hero in season.members(whole[0].id)] if whole else map(turn.ids.get, re.findall(HERO, words))
    return sorted(heroes)


def said_in(turn, pattern):
    return [found.groups() for each in turn.told if (found := re.fullmatch(pattern, each))]


def test_projects_stand_where_it_says(turns):
    seen = Counter()
    for turn in turns:
        teams = {team.name: id for id, team in turn.before.mystery_men.teams.items()}
        winners = [won.team for won in of(turn, happened.ProjectWon)]
        finished = said_in(turn, r"Zeppelin is finished, by (.+) \(\+(\d+) (\w+)\)!")
        assert [teams[team] for team, _, _ in finished] == winners
        assert [(teams[team], int(by), kind.lower()) for team, by, kind in finished] == [
            (paid.team, paid.change, paid.currency) for paid in of(turn, happened.CloutChanged, cause="project")
        ]
        advanced = said_in(turn, r"Zeppelin: (.+) brings? it to (\d+) of 9(, only to lose the tie-break)?\.")
        assert [(party(turn, who), int(progress), bool(pipped)) for who, progress, pipped in advanced] == [
            (sorted(work.heroes), work.progress, work.progress >= 9)
            for work in of(turn, happened.ProjectAdvanced)
            if work.team not in winners
        ]
        seen.update(finished=len(finished), advanced=len(advanced))
    assert all(seen.values())


def test_publicity_brings_what_it_says(turns):
    gains = set()
    for turn in turns:
        tried, paid = [], Counter()
        for who, kind, gain in said_in(turn, r"(.+) works? on the team's (\w+)(?:: \+(\d+)|, in vain)\."):
            heroes = party(turn, who)
            tried += [(hero, kind.lower()) for hero in heroes]
            paid[turn.before.mystery_men.heroes[heroes[0]].team, kind.lower()] += int(gain or 0)
            gains.add(gain)
        assert sorted(tried) == sorted((each.hero, each.currency) for each in of(turn, happened.PublicitySought))
        changes = of(turn, happened.CloutChanged, cause="publicity")
        assert +paid == {(each.team, each.currency): each.change for each in changes}
    assert gains == {"1", None}


def test_training_and_random_events_are_as_it_says(turns):
    for turn in turns:
        trained = re.findall(rf"({HERO}) \((\w+) (\d+)\)", "\n".join(turn.told))
        assert [(turn.ids[hero], rating.lower(), int(to)) for hero, rating, to in trained] == [
            (each.hero, each.rating, each.to) for each in of(turn, happened.RatingRaised)
        ]
        teams = {team.name: id for id, team in turn.before.mystery_men.teams.items()}
        fates = said_in(turn, r"(\w+ League): .+ \(([+-]\d+) (\w+)\)\.")
        assert [(teams[team], int(by), kind.lower()) for team, by, kind in fates] == [
            (each.team, each.change, each.currency) for each in of(turn, happened.CloutChanged, cause="event")
        ]


def leaders(state):
    fame = {team.name: team.clout["fame"] for team in state.mystery_men.active_teams()}
    return sorted(name for name in fame if fame[name] == max(fame.values()) > 0), sorted(fame.values())


def headline_is_true(headline, turn):
    (were, _), (are, _) = leaders(turn.before), leaders(turn.after)
    heroes, teams = turn.after.mystery_men.heroes, turn.after.mystery_men.teams
    wins = [each for each in fights_in(turn) if "/mission/" in each.began.scene and each.ended.result == "won"]
    lost = [each.mission for each in of(turn, happened.MissionClosed, winners=())]

    def won_by(who, fight):
        winners = {teams[heroes[hero].team].name for hero in fight.began.heroes}
        return len(winners) > 2 if who == "United heroes" else set(who.split(" and ")) == winners

    def is_outgunned(fight):
        ours = sum(heroes[hero].ratings.power for hero in fight.began.heroes)
        return ours < sum(foe.ratings.power for foe in fight.began.foes)

    def are_all(who, events):
        return who == f"{len(events)} heroes" or set(who.split(" and ")) == {heroes[e.hero].name for e in events}

    def stands_alone(who, fight):
        return fight.ended.downed and set(fight.began.heroes) - set(fight.ended.downed) == {turn.ids[who]}

    tests = {
        "Season finale: (.+) on top!": lambda who: of(turn, happened.SeasonEnded) and are == [who],
        "Season finale: (a dead heat)!": lambda _: of(turn, happened.SeasonEnded) and len(are) != 1,
        "(.+) take the lead!": lambda who: are == [who] != were,
        "(Neck and neck)!": lambda _: len(are) > 1,
        "Upset! (.+) topple .+!": lambda who: any(won_by(who, each) and is_outgunned(each) for each in wins),
        "(.+) defeat .+!": lambda who: any(won_by(who, each) for each in wins),
        "(.+) stands alone!": lambda who: any(stands_alone(who, each) for each in wins),
        "(.+) in the clutches of .+!": lambda who: are_all(who, of(turn, happened.HeroCaptured)),
        "(.+) rescued!": lambda who: are_all(who, of(turn, happened.HeroFreed, how="rescue")),
        "(.+): the city pays!": lambda id: of(turn, happened.CloutChanged, cause="mission-lost", subject=id.lower()),
        "(.+): heroes foiled!": lambda id: id.lower() in lost and of(turn, happened.AttemptEnded, mission=id.lower()),
        "(.+) completed!": lambda id: of(turn, happened.ProjectWon, project=id.lower()),
        "(Crime does not pay)!": lambda _: of(turn, happened.CrimeThwarted),
        "(Slow news day)!": lambda _: not wins and not of(turn, happened.CrimeThwarted),
    }
    return any(test(found[1]) for pattern, test in tests.items() if (found := re.fullmatch(pattern, headline)))


def test_the_lead_story_and_its_teasers_are_true(turns):
    for turn in turns:
        headline, story = turn.told[2:4]
        inside = "".join(each.removeprefix("Also inside:") for each in turn.told if each.startswith("Also inside:"))
        for each in (headline, *re.findall(r" ((?:Upset! )?[^!]+!)", inside)):
            assert headline_is_true(each, turn), each
        are, fames = leaders(turn.after)
        for fame, margin in re.findall(r"on (\d+) Fame(?: each)?, (\d+) ahead", story):
            assert (int(fame), int(margin)) == (fames[-1], fames[-1] - fames[-1 - len(are)])
        assert ("Season finale" in headline) == bool(of(turn, happened.SeasonEnded))
