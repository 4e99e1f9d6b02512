from events.games import GAMES
from projections.rulebook import rulebook_of


def rules_of(campaign):
    return {rule.key: rule for rule in campaign.rules.show()}


def test_every_setting_of_every_game_has_a_sentence_of_its_own(campaign):
    rules = rules_of(campaign)
    written = {line.key for game in GAMES for lines in rulebook_of(game).topics.values() for line in lines}
    assert written - {""} == {key for key in rules if not key.startswith("districts.")}
    for rule in rules.values():
        assert rule.words.endswith(".") and not set("[]{}_") & set(rule.words), rule
        assert not rule.words.startswith("Districts,")


def test_a_rule_with_a_few_options_offers_each_and_says_only_the_one_in_force(campaign):
    for rule in campaign.rules.show():
        assert bool(rule.choices) == (isinstance(rule.value, bool | str) and not rule.key.endswith((".name", ".tag")))
        for choice in rule.choices:
            campaign.rules.set(f"{rule.key}={choice.value}".lower(), reason="To try it")
            assert rules_of(campaign)[rule.key].words == choice.words


def test_the_sentences_have_the_numbers_in_force(campaign):
    for setting in ("capture_on=0", "mistaken_identity_on=4", "districts.airport.fame=2", "creation_costs=flat"):
        campaign.rules.set(setting, reason="To try it")
    rules = rules_of(campaign)
    assert (rules["capture_on"].game, rules["capture_on"].words) == (
        "Mystery Men",
        "A failed mission takes no captives.",
    )
    assert "on 1 to 4 of d6" in rules["mistaken_identity_on"].words
    assert rules["districts.airport.fame"].words == "Airport pays 2 Fame for each crime thwarted."
    assert "on 5, a villain (Power 6, Speed 3, Wits 3, Focus 3), a crook rated 3 and a crook rated 2;" in (
        rules["crooks.schedule.level_3"].words
    )
    assert (rules["crooks.schedule.level_3"].applies, rules["crooks.flat.level_3"].applies) == (False, True)
