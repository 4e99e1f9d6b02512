"""One random move of spite combat, whatever state the game is in."""

SIDES = ("Delvers", "Goblins")
WEAPONS = ("standard", "small", "ranged", "d8", "2d4", "standard+d2")


def random_move(campaign, chance):
    game = campaign.spite
    field = game.show()
    ours, theirs = ([row for row in field.fighters if row.side == side and row.status == "standing"] for side in SIDES)
    if not field.fight or field.fight.over:
        return _between_fights(game, field, chance, ours, theirs)
    if field.fight.damage and chance.random() < 0.4:
        return _change_damage(game, field, chance)
    if not ours or not theirs or chance.random() < 0.02:
        return game.end()
    if chance.random() < 0.3:
        return _other_move(game, chance, chance.choice(ours + theirs).fighter)
    return _round(game, chance, ours, theirs)


def _add(game, chance, side):
    return game.add(
        side.removesuffix("s"),
        count=chance.randint(1, 3),
        side=side,
        hp=chance.randint(1, 7),
        weapon=chance.choice(WEAPONS),
        armour=chance.choice((0, 0, 1, 2)),
        shield=chance.random() < 0.5,
    )


def _between_fights(game, field, chance, ours, theirs):
    if ours and theirs:
        return game.start(*SIDES)
    side = SIDES[bool(ours)]
    if not any(row.side == side for row in field.fighters):
        return _add(game, chance, side)
    return chance.choice((game.heal, game.remove))(side)


def _change_damage(game, field, chance):
    damage = chance.choice(field.fight.damage)
    bearers = [row.fighter for row in field.fighters if row.shield and damage.shares.get(row.fighter)]
    if bearers and chance.random() < 0.6:
        return game.shield(chance.choice(bearers))
    first, *others = chance.sample(list(damage.shares), chance.randint(1, len(damage.shares)))
    return game.spread({first: chance.randint(0, damage.amount) if others else None, **dict.fromkeys(others)})


def _other_move(game, chance, name):
    return chance.choice(
        (
            lambda: game.act(name, "Shouts", attack=chance.random() < 0.5),
            lambda: game.act(name, "Looks for a way out", flee=chance.random() < 0.3),
            lambda: game.hurt(name, hp=chance.randint(1, 3), reason="A trap"),
            lambda: game.heal(name, hp=1),
            lambda: game.edit(name, weapon=chance.choice(WEAPONS), hp=chance.randint(1, 7), shield=True),
            lambda: _add(game, chance, chance.choice(SIDES)),
        )
    )()


def _round(game, chance, ours, theirs):
    pairs = list(zip(ours, chance.sample(theirs, len(theirs)), strict=False)) if chance.random() < 0.3 else []
    rolling = [row for pair in pairs for row in pair] or ours + theirs
    # Every die has a 1 and a 2.
    faces = [chance.randint(1, 2) for row in rolling if row.attacks for _ in range(_dice_in(row.weapon))]
    named = [(one.fighter, other.fighter) for one, other in pairs]
    return game.round(pairs=named, faces=faces if chance.random() < 0.2 else ())


def _dice_in(weapon):
    return sum(int(dice.partition("d")[0] or 1) for dice in weapon.split(" + "))
