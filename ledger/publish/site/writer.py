"""Turning templates into files."""

import json
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from ledger.files.escapes import visible
from ledger.publish.document import Block, Heading, Table, as_html
from ledger.publish.site.links import EXPORT, page_of, roll_link
from projections.clock import in_words
from projections.words import counted, dice_in_words, listed, readable_number, sentence


class Panel(NamedTuple):
    heading: str
    blocks: list[Block]


class PageWriter:
    """Writes pages. `packages` hold the games' templates and static files, and `shared` is what every page may use."""

    def __init__(self, folder: Path, packages: Sequence[str], /, **shared: object) -> None:
        self._folder, self.pages = folder, 0
        frame = PackageLoader(__package__)
        self._templates = Environment(
            loader=ChoiceLoader([*map(PackageLoader, packages), frame, PrefixLoader({"frame": frame})]),
            autoescape=True,
            undefined=StrictUndefined,
            finalize=_shown,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        words = (counted, listed, sentence, in_words, dice_in_words)
        self._templates.globals |= {each.__name__: each for each in (*words, page_of, roll_link, panels)}
        self._templates.globals |= {"EXPORT": EXPORT, **shared}
        self._templates.filters |= {"block": _block, "exact": _exact, "signed": _signed, "opening": _opening}
        self._templates.tests["table"] = lambda block: isinstance(block, Table)
        for static in (files(package) / "static" for package in (__package__, *packages)):
            for file in static.iterdir() if static.is_dir() else ():
                if file.name.endswith((".css", ".js")):
                    (folder / file.name).write_bytes(file.read_bytes())

    def page(self, template: str, id: str | int | None = None, /, **values: object) -> None:
        name = f"{template}.html" if id is None else page_of(template, id)
        text = self._templates.get_template(f"{template}.html").render(here=name, **values)
        (self._folder / name).write_text(text, "utf-8", newline="\n")
        self.pages += 1


def panels(blocks: Iterable[Block]) -> list[Panel]:
    """A document cut at its headings, without its title. What comes before the first has no heading."""
    found = [Panel("", [])]
    for block in blocks:
        if isinstance(block, Heading) and block.level == 2:
            found.append(Panel(block.text, []))
        elif not (isinstance(block, Heading) and block.level == 1) and as_html([block]):
            found[-1].blocks.append(block)
    return [panel for panel in found if panel.blocks]


def _shown(value: object) -> object:
    return value if isinstance(value, Markup) else visible(readable_number(value))


def _block(block: Block) -> Markup:
    return Markup(as_html([block]))


def _exact(text: str) -> Markup:
    """An attribute that holds the exact text, for when the page shows some of its characters as escapes."""
    return Markup(' data-exact="{}"').format(json.dumps(text)) if visible(text) != text else Markup()


def _signed(number: int) -> str:
    return f"{'−' if number < 0 else '+'}{readable_number(abs(number))}"


def _opening(text: str) -> str:
    """The text with a capital first letter. Jinja's `capitalize` would put the names in it in lower case."""
    return text[:1].upper() + text[1:]
