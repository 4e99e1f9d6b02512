"""Commented files to fill in."""

import json
from importlib.resources import files
from importlib.resources.abc import Traversable

from events.errors import LedgerError
from events.games import GAMES

# The comment that comes before the tables of a game's rules.
_FIRST_TABLE = "# Add a "


def _files() -> dict[str, Traversable]:
    """The files in every `templates` folder, by name."""
    packages = ("ledger.files", *(game.home for game in GAMES.values()))
    folders = filter(lambda folder: folder.is_dir(), (files(each).joinpath("templates") for each in packages))
    return {each.name: each for folder in folders for each in folder.iterdir() if each.is_file()}


def template_kinds() -> list[str]:
    return sorted({*(name.partition(".")[0] for name in _files()), "rules"})


def rules_template(game: str) -> str:
    return files(GAMES[game].home).joinpath("house_rules.toml").read_text("utf-8")


def blank(kind: str, format: str = "toml") -> str:
    if kind not in template_kinds():
        raise LedgerError(f'there is no template for "{kind}"', f"choose from {', '.join(template_kinds())}")
    name = f"{kind}.txt" if format == "toml" and f"{kind}.txt" in _files() else f"{kind}.{format}"
    if name != "rules.toml":
        if name not in _files():
            raise LedgerError(f"there is no {kind} template in {format}", "only a team file can be csv")
        return _files()[name].read_text("utf-8")
    # In TOML every plain key must come before the first table.
    parts = [rules_template(game).partition(_FIRST_TABLE) for game in GAMES]
    plain_keys = "".join(keys if heading else keys + "\n" for keys, heading, _ in parts)
    tables = "".join(heading + rest for _, heading, rest in parts)
    return plain_keys + tables


def template(file: str) -> str:
    return files("ledger.files").joinpath("templates", file).read_text("utf-8")


def as_toml(value: object) -> str:
    """A value written as TOML. JSON's strings and lists are TOML's too, once DEL is escaped."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
