"""One random move of In Force, from any state."""

import re

from events.in_force.actions import DIFFICULTIES
from events.in_force.sheets import CHARACTERISTICS
from tests.campaigns import text
from tests.games.in_force.table import GIFTS, sheet_file

NAMES = ("Admiral Apex", "Blue Bittern", "Copper Cricket", "Dynamo Dot")
STUNTS = ("Raft", "Bubble Wrap", "Lens", "Trampoline")


def random_move(campaign, chance):
    game = campaign.in_force
    sheets = game.show().characters
    absent = [name for name in NAMES if name not in {each.character for each in sheets}]
    if absent and (not sheets or chance.random() < 0.2):
        return game.add(_new_sheet(absent[0], chance))
    return chance.choice(list(_moves(game, sheets, chance)))()


def _new_sheet(name, chance):
    scores = {each: chance.choice([3, 11, 12, 17, 18, 27]) for each in CHARACTERISTICS}
    weak, strong = chance.sample(CHARACTERISTICS, 2)
    more = {"weaknesses": [weak], "heightened": f'{{ {strong} = "{chance.choice("AB")}" }}'}
    return sheet_file(name, GIFTS, size=chance.randint(2, 5), level=chance.randint(1, 2), **scores, **more)


def _moves(game, sheets, chance):
    pick, who, coin = chance.choice, chance.choice(sheets), lambda: chance.random() < 0.5
    name, company = who.character, [each.character for each in chance.sample(sheets, chance.randint(1, len(sheets)))]
    area, faces = pick([None, *(each.name for each in who.knowledge)]), [chance.randint(1, 20)] * coin()
    yield lambda: game.save(name, pick(CHARACTERISTICS), pick(DIFFICULTIES), using=area, faces=faces)
    yield from [lambda: game.credit(company, chance.randint(1, 40), scene="A scene")] * 2
    yield lambda: game.rest(*company * coin(), vitality=pick([None, 5]))
    if who.retired or chance.random() < 0.1:
        yield from [lambda: (game.restore if who.retired else game.retire)(name)] * (50 if who.retired else 1)
    yield lambda: game.drain(name, chance.randint(1, 20), reason="A hard day")
    yield lambda: game.edit(name, _correction(game, who, chance), reason="A slip")
    for power in who.powers[:1]:
        yield lambda power=power: game.use(name, power.name)
        yield lambda power=power: game.push(name, power.name, full=coin(), combat=coin(), pressure=coin())
        yield lambda power=power: game.stunt(name, power.name, pick(STUNTS))
    if who.inventions:
        yield lambda: game.give(name, pick(who.inventions), pick(company))
    for choice in _training(who, chance):
        yield lambda choice=choice: game.train(name, **choice)


def _correction(game, who, chance):
    key, value = chance.choice([("pages", max(0, who.pages - 30)), ("vitality", chance.randint(20, 60))])
    return text(re.sub(rf"(?m)^{key} = \d+", f"{key} = {value}", game.template(who.character), count=1))


def _training(who, chance):
    pick, number = chance.choice, chance.randint(1, 50)
    choices = {
        "basic": [{"basic": n} for n, each in who.characteristics.items() if each.score < 12 and not each.weakness],
        "improvement": [
            {"characteristic": pick(CHARACTERISTICS)},
            {"interest": f"Topic {number}"},
            *({"knowledge": each.name} for each in who.knowledge[:2]),
        ],
        "mastery": [{"invention": f"Gadget {number}"}, *({"stunt": s} for p in who.powers for s in p.used_stunts)],
        "size": [{"size": pick(["up", "down"])}],
    }
    return [pick(options) for training, options in choices.items() if who.training[training] and options]
