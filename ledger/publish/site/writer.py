"""Turning templates into files."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined

from ledger.publish.document import Block, Heading, Table, section
from ledger.publish.site import markup
from ledger.publish.site.compiled import CompiledTemplates
from ledger.publish.site.links import EXPORT, page_of, roll_link
from projections.clock import in_words
from projections.words import counted, dice_in_words, listed, sentence


class Panel(NamedTuple):
    heading: str
    blocks: list[Block]


class PageWriter:
    """Writes pages. `packages` hold the games' templates and static files, and `shared` is what every page may use.

    Wherever one of the names in `named_pages` stands in a document, it links to its page.
    """

    def __init__(
        self, folder: Path, packages: Sequence[str], /, named_pages: Mapping[str, str] = {}, **shared: object
    ) -> None:
        self._folder, self.pages = folder, 0
        frame = PackageLoader(__package__)
        self._templates = Environment(
            loader=ChoiceLoader([*map(PackageLoader, packages), frame, PrefixLoader({"frame": frame})]),
            autoescape=True,
            undefined=StrictUndefined,
            finalize=markup.shown,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
            bytecode_cache=CompiledTemplates(),
        )
        words = (counted, listed, sentence, in_words, dice_in_words)
        self._templates.globals |= {each.__name__: each for each in (*words, page_of, roll_link, panels)}
        self._templates.globals |= {"EXPORT": EXPORT, **shared}
        # A filter is much quicker to call than a function, which counts on a page of hundreds of rolls.
        filters = (
            markup.exact,
            markup.signed,
            markup.opening,
            markup.thrown,
            markup.worked_out,
            *words,
            page_of,
            roll_link,
        )
        linker = markup.Linker(named_pages)
        self._templates.filters |= {each.__name__: each for each in filters}
        self._templates.filters |= {"block": linker.block, "linked": linker.text}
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
        elif not (isinstance(block, Heading) and block.level == 1) and section("", [block]):
            found[-1].blocks.append(block)
    return [panel for panel in found if panel.blocks]
