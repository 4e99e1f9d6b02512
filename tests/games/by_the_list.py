"""Random play that knows no game: it uses only the list of moves, as a page does."""

from ledger import LedgerError

SHEET = """name = "{}"
strength = 10
endurance = 18
agility = 16
intelligence = 9
charisma = 13
size = 2
vitality = 14
level = 3
[[knowledge]]
name = "Radio Repair"
type = "hobby"
expertise = "technical"
[[powers]]
name = "Lightning"
characteristic = "agility"
vitality = 4
stunts = ["Ceiling Nap"]
"""


def listed_move(game, chance, haste=0.05):
    """Makes one listed move, as the referee or from a seat, and returns it. `game` is a group such as `campaign.spite`.

    Any answers within the required fields' ranges must be accepted. An optional answer may clash with another, as
    shares that come to too much do, and then the move must be accepted without the optional answers.
    """
    moves = game.moves().moves
    [move], seat = chance.choices(moves, [_weight(each, haste) for each in moves]), None
    if move.by and chance.random() < 0.5:
        seat = chance.choice(move.by)
        [move] = [each for each in game.moves(seat=seat).moves if each.key == move.key]
    needed = {field.name: answer(field, chance) for field in move.fields if field.required}
    extra = {field.name: answer(field, chance) for field in move.fields if not field.required and chance.random() < 0.3}
    how = {"token": move.token, "seat": seat, "stir": chance.choice(["", "luck"])}
    if move.dice and move.dice.faces and not seat and chance.random() < 0.3:
        # Every die has these two faces.
        how["faces"] = [chance.randint(1, 2) for _ in range(move.dice.faces)]
    for values in [needed | extra, needed] if extra else [needed]:
        try:
            game.move(move.key, values, **how)
        except LedgerError as error:
            refusal = f"the listed move {move.key} was refused, with {values}: {error.message}"
        else:
            return move
    raise AssertionError(refusal)


def _weight(move, haste):
    """Moves that cut play short have the weight `haste`, so that a game gets past its opening."""
    if move.due:
        return 4
    return haste if move.key in ("abandon", "end", "finish", "remove", "retire", "eliminate") else 1


def answer(field, chance):
    values = [each.value for each in field.choices]
    count = chance.randint(field.least, max(field.least, min(field.most, field.least + 2)))
    return {
        "number": lambda: min(field.most, field.least + 30) if chance.random() < 0.3 else count,
        "text": lambda: _word(chance),
        "yes-no": lambda: chance.random() < 0.5,
        "choice": lambda: chance.choice(values),
        "choices": lambda: chance.sample(values, count),
        "lines": lambda: [_word(chance) for _ in range(count)],
        "file": lambda: SHEET.format(_word(chance)),
    }[field.kind]()


def _word(chance):
    """A name that is unlike any other."""
    return "".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=9)).title()


def play_by_the_list(world, game):
    """A step for the simulator: a few listed moves, on canon or on a side timeline."""
    campaign = world.on(world.canon_or_side())
    # With a table of the wrong length, Six-Siders still lists its roll, since the refusal says how to mend the table.
    tables = {each.table.lower(): each.entries for each in campaign.table.list()}
    if game != "six_siders" or tables["foe"] == tables["feat"] == 6:
        for _ in range(world.chance.randint(1, 8)):
            listed_move(getattr(campaign, game), world.chance)
