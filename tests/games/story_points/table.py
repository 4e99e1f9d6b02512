"""Reading the table."""

COLORS = ("white", "red", "blue", "yellow", "black")


def pool(game, name, **where):
    return next(each for each in game.show(**where).pools if each.holder == name)


def points(game, *names, **where):
    return [pool(game, name, **where).points for name in names or ("Ann", "Bob", "Vile")]


def colors(game, name):
    return {color: held for color in COLORS if (held := getattr(pool(game, name), color))}


def said(move, kind):
    return [event.summary for event in move.events if event.kind == f"points-{kind}"]
