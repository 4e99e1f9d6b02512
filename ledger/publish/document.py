"""A document as plain blocks, and its text, Markdown and HTML forms."""

import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from ledger.files.escapes import markdown, visible
from projections.words import one_line, readable_number

# Narrow enough that a mail program can quote it without wrapping it again.
WIDTH = 72
_STYLE = "body{font-family:sans-serif;max-width:44em}th,td{padding:0 .8em 0 0;text-align:left}pre{white-space:pre-wrap}"


class Heading(NamedTuple):
    text: str
    level: int = 2


class Bullets(NamedTuple):
    items: Sequence[str]


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


class Verbatim(NamedTuple):
    """Lines that must not be wrapped. No line may start with a user's text."""

    text: str


# A plain string is a paragraph.
Block = str | Heading | Bullets | Table | Verbatim


def section(heading: str, blocks: Iterable[Block]) -> list[Block]:
    """A heading and its blocks, or nothing at all if every block is empty."""
    kept = [block for block in blocks if not _is_empty(block)]
    return [Heading(heading), *kept] if kept else []


def _is_empty(block: Block) -> bool:
    if isinstance(block, Bullets):
        return not block.items
    if isinstance(block, Table):
        return not block.rows
    return not block


def as_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(_text(block) for block in blocks if not _is_empty(block))


def as_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(_markdown(block) for block in blocks if not _is_empty(block))


def _wrapped(text: str, first: str = "") -> str:
    return textwrap.fill(
        visible(one_line(text)),
        WIDTH,
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _text(block: Block) -> str:
    match block:
        case Heading(text, 3):
            return _wrapped(text, "* ")
        case Heading(text, level):
            lines = _wrapped(text)
            return f"{lines}\n{'=-'[level - 1] * min(len(lines), WIDTH)}"
        case Bullets(items):
            return "\n".join(_wrapped(item, "- ") for item in items)
        case Table():
            return table_text(block)
        case Verbatim(text):
            return text
    return _wrapped(block)


def _markdown(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {_inline(text)}"
        case Bullets(items):
            return "\n".join(f"- {_inline(item)}" for item in items)
        case Table():
            return table_text(block, in_markdown=True)
        case Verbatim(text):
            return f"```\n{text}\n```"
    return _inline(block)


def _inline(text: str) -> str:
    return markdown(visible(one_line(text)))


def as_html(blocks: Iterable[Block], demoted: int = 0) -> str:
    """The blocks as a fragment of an HTML page. Each heading goes `demoted` levels down."""
    return "\n".join(_html(block, demoted) for block in blocks if not _is_empty(block))


def as_page(title: str, blocks: Iterable[Block]) -> str:
    """A whole page that needs no other file, as a mail's must be."""
    head = f'<meta charset="utf-8">\n{_element("title", title)}\n<style>{_STYLE}</style>'
    return f'<!DOCTYPE html>\n<html lang="en">\n<head>\n{head}\n</head>\n<body>\n{as_html(blocks)}\n</body>\n</html>'


def _html(block: Block, demoted: int) -> str:
    match block:
        case Heading(text, level):
            return _element(f"h{level + demoted}", text)
        case Bullets(items):
            return "\n".join(["<ul>", *(_element("li", item) for item in items), "</ul>"])
        case Table(headings, rows):
            head = "".join(_element("th", heading) for heading in headings)
            body = ("".join(_element("td", readable_number(value)) for value in row) for row in rows)
            return "\n".join(["<table>", *(f"<tr>{row}</tr>" for row in (head, *body)), "</table>"])
        case Verbatim(text):
            return f"<pre>{escape(text)}</pre>"
    return _element("p", block)


def _element(tag: str, text: str) -> str:
    return f"<{tag}>{escape(visible(one_line(text)))}</{tag}>"


def table_text(table: Table, in_markdown: bool = False) -> str:
    from tabulate import tabulate

    def cell(value: object) -> str:
        text = readable_number(value)
        return _inline(text) if in_markdown and isinstance(value, str) else visible(one_line(text))

    # Only numbers go to the right: tabulate's own guess would turn a team called "007" into 7.
    sides = ["left" if any(isinstance(v, str) for v in column) else "right" for column in zip(*table.rows, strict=True)]
    return tabulate(
        [[cell(value) for value in row] for row in table.rows],
        table.headings,
        tablefmt="pipe" if in_markdown else "simple",
        disable_numparse=True,
        colalign=sides or None,
    )
