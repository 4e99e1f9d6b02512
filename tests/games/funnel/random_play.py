"""One random move of the Funnel, whatever state the game is in."""

from functools import partial

from events.funnel.exams import ABILITIES

PLAYERS = ("Ann", "Bob", "Cy")
PANELS = ("Scale the wall", "Cross the pit", "Save a cat", "Find the clue", "Calm the crowd", "Duck")


def random_move(campaign, chance):
    game = campaign.funnel
    exam = game.show()
    if not exam.number or exam.over:
        return game.start(pass_mark=chance.choice([None, 8, 12]))
    return chance.choice(list((_in_strip if exam.strip else _between_strips)(game, exam, chance)))()


def _faces(chance, count):
    """Real dice, now and then."""
    return [chance.randint(1, 6) for _ in range(count)] if chance.random() < 0.2 else ()


def _between_strips(game, exam, chance):
    heroes = [hero.hero for hero in exam.heroes if hero.status == "in"]
    yield partial(game.draw, chance.choice(PLAYERS), count=chance.randint(1, 3))
    yield partial(game.enrol, chance.choice(PLAYERS), f"Newcomer {len(exam.heroes)}", faces=_faces(chance, 5))
    if exam.heroes:
        yield partial(game.finish, pass_mark=None if exam.pass_mark else 11)
    if heroes:
        chance.shuffle(heroes)
        mode, cut = chance.choice(["team", "team", "solo", "free-for-all"]), chance.randint(1, len(heroes))
        sides = [side for side in (heroes[:cut], heroes[cut:] * (mode == "team")) if side]
        panels = {name: chance.randint(1, 4) for name in chance.sample(PANELS, chance.randint(1, 4))}
        yield from [partial(game.strip, "Trial", panels, sides=sides, mode=mode, worth=chance.choice([None, 5]))] * 4
        yield partial(game.award, heroes[:cut], chance.randint(1, 4), bonus=chance.random() < 0.5)
        yield _mishap(game, heroes[0], chance)


def _mishap(game, hero, chance):
    if chance.random() < 0.2:
        return partial(game.eliminate, hero, reason="Defeated")
    return partial(game.penalty, hero, chance.randint(1, 10), reason="A trap")


def _in_strip(game, exam, chance):
    strip = exam.strip
    for hero in strip.partials:
        yield from [partial(game.judge, hero, done=chance.random() < 0.5)] * 8
    for panel in strip.proposals:
        yield from [partial(game.allow, panel, chance.randint(0, 3), covers=chance.sample(PANELS, 1))] * 2
        yield from (partial(game.allow, panel, 1), partial(game.decline, panel))
    moves = [move for side in strip.sides for move in _of_heroes(game, exam, side, chance)]
    yield from moves * 3
    yield from [game.page, game.end] if not moves else [game.page]
    yield game.end if "ends the Strip" in exam.next or strip.page > 4 else game.page
    if strip.sides:
        yield chance.choice(list(_of_referee(game, chance.choice(strip.sides), chance)))


def _of_heroes(game, exam, side, chance):
    for hand in side.heroes:
        if hand.ability is None:
            ability = chance.choice(ABILITIES)
            score = next(getattr(hero, ability) for hero in exam.heroes if hero.hero == hand.hero)
            yield partial(game.roll, hand.hero, ability, faces=_faces(chance, score + 2))
        elif side.has_page and not hand.acted:
            within = [each for each in side.panels if each.cost is not None and each.cost <= 2 * hand.successes]
            if within and (panel := chance.choice(within)).cost <= hand.successes and chance.random() < 0.6:
                yield partial(game.take, hand.hero, panel.panel)
            elif within:
                yield partial(game.danger, hand.hero, panel.panel, faces=_faces(chance, 2))


def _of_referee(game, side, chance):
    hero, panel, new = chance.choice(side.heroes).hero, chance.choice(side.panels), chance.choice(PANELS)
    whose = chance.choice([[], [hero]])
    yield partial(game.cost, panel.panel, chance.randint(0, 4), for_=whose)
    yield partial(game.close, panel.panel, for_=whose)
    yield partial(game.panel, new, 2, for_=whose)
    yield partial(game.surprise, new, 1, undoes=[panel.panel] if panel.done_by else [], for_=whose)
    yield partial(game.propose, hero, new)
    yield _mishap(game, hero, chance)
