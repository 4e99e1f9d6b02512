"""The public surface: all that a program may rely on. `python -m tests.release.surface` records it."""

import inspect
import re
import typing
from itertools import groupby, product
from pathlib import Path

import click
import msgspec

import ledger
from ledger.transactions.workspace import CommandGroup
from ledger.web.app import create_app
from ledger.web.desk import Desk
from ledger.web.door import Door
from ledger.web.room import Room
from ledger.web.seats.app import create_seats_app
from tests.docs.pages import every_command

RECORD = Path(__file__).with_name("surface.txt")


def surface():
    """Pairs of a command, method, value or route, and one thing that it has."""
    error = ledger.LedgerError("", "")
    return {
        *(("ledger", name) for name in ledger.__all__),
        *(("LedgerError", name) for name in vars(error) if not name.startswith("_")),
        *((context.command_path, part) for context in every_command() for part in _parts(context.command)),
        *_members("Campaign", ledger.Campaign),
        *routes("desk", create_app(Desk("campaign.db"), Door())),
        *routes("seats", create_seats_app(Desk("campaign.db"), Room())),
    }


def routes(server, app):
    """A variable part is known by its place and type, since its name is in no address."""
    for rule in app.url_map.iter_rules():
        paths = map("/".join, product(*map(_spellings, rule.rule.split("/"))))
        yield from ((f"{server} {path}", method) for path in paths for method in rule.methods - {"HEAD", "OPTIONS"})


def _spellings(part):
    """A part that is one of a few words gives a route for each, so that a later release may add a word."""
    if words := re.fullmatch(r"<any\((.*)\):\w+>", part):
        return re.findall(r"[\w.-]+", words[1])
    return [re.sub(r"<(?:([^>]+):)?\w+>", lambda variable: f"<{variable[1] or 'string'}>", part)]


def recorded():
    lines = (line.split(": ", 1) for line in RECORD.read_text("utf-8").splitlines())
    return {(owner, part) for owner, parts in lines for part in parts.split(" | ")}


def _parts(command):
    yield "--help"
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        for name in [f"#{arguments.index(each) + 1}"] if each in arguments else [*each.opts, *each.secondary_opts]:
            traits = {"required": each.required, "many": each.multiple or each.nargs == -1}
            traits["flag"] = getattr(each, "is_flag", False)
            yield " ".join([name, *(trait for trait, has in traits.items() if has)])
            yield from (f"{name}={choice}" for choice in getattr(each.type, "choices", ()))


def _members(path, owner):
    for name in (name for name in dir(owner) if not name.startswith("_")):
        yield path, name
        member = getattr(owner, name)
        if isinstance(member, type) and issubclass(member, CommandGroup):
            yield from _members(f"{path}.{name}", member)
        elif callable(member):
            yield from ((f"{path}.{name}", part) for part in _parameters(member))
            yield from _fields(f"{path}.{name}()", _returned(owner, member), ())


def _returned(owner, method):
    """A game's `show` returns whatever view its class was given."""
    shape = typing.get_type_hints(method).get("return")
    if not isinstance(shape, typing.TypeVar):
        return shape
    bases = (base for each in owner.__mro__ for base in vars(each).get("__orig_bases__", ()))
    return next(view for base in bases for view in typing.get_args(base) if not isinstance(view, typing.TypeVar))


def _parameters(method):
    for place, each in enumerate(
        (each for each in inspect.signature(method).parameters.values() if each.name != "self"), 1
    ):
        where = (
            "" if each.kind is each.KEYWORD_ONLY else f"#{place} " + ("*" if each.kind is each.VAR_POSITIONAL else "")
        )
        default = "" if each.default is each.empty else f"={getattr(each.default, '__name__', repr(each.default))}"
        yield f"{where}{each.name}{default}"


def _fields(path, shape, within):
    """A value's fields are its JSON keys too."""
    origin = typing.get_origin(shape) or shape
    if not isinstance(origin, type) or not issubclass(origin, msgspec.Struct):
        for argument in typing.get_args(shape):
            yield from _fields(path, argument, within)
    elif origin not in within:
        for field in msgspec.structs.fields(shape):
            yield path, field.name + (f" as {field.encode_name}" if field.encode_name != field.name else "")
            # A move's events are as under `log`, and its table as under `show`.
            if origin.__name__ != "Move":
                yield from _fields(f"{path}.{field.name}", field.type, (*within, origin))


if __name__ == "__main__":
    owners = groupby(sorted(surface()), lambda pair: pair[0])
    RECORD.write_text("".join(f"{owner}: {' | '.join(part for _, part in own)}\n" for owner, own in owners), "utf-8")
