"""A document as plain blocks, and its text, Markdown and HTML forms."""

import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from ledger.files.escapes import markdown, visible
from projections.words import one_line, readable_number

# Narrow enough that a mail program can quote it without wrapping it again.
WIDTH = 72
_STYLE = (
    "body{font-family:sans-serif;line-height:1.4;max-width:44em;margin:0 auto;padding:.6em;overflow-wrap:break-word}"
    "h1{background:#ffd92e;color:#111;border:3px solid #111;padding:.4em .5em;font-size:1.5em;line-height:1.15}"
    "h2{border-bottom:3px solid;margin-top:1.4em;font-size:1.3em}h3{color:#c4161c;margin-bottom:.3em;font-size:1.05em}"
    "ul{padding-left:1.2em}li{margin:.3em 0}table{border-collapse:collapse;margin:1em 0;font-size:.85em}"
    "th,td{padding:.2em .6em .2em 0;text-align:left;border-bottom:1px solid #ccc}"
    "pre{white-space:pre-wrap;word-break:break-all}"
)
_VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">'


class Heading(NamedTuple):
    text: str
    level: int = 2


class Bullets(NamedTuple):
    items: Sequence[str]


class Table(NamedTuple):
    """If it `wraps`, long cells are folded so that its text form fits a mail."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    wraps: bool = False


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


def _width(text: str) -> int:
    """How many columns the text takes. A Chinese character takes two, and a combining accent none."""
    if text.isascii():
        # This spares most commands a slow import.
        return len(text)
    from wcwidth import width

    return width(text.replace("\n", " "))


def _text(block: Block) -> str:
    match block:
        case Heading(text, 3):
            return _wrapped(text, "* ")
        case Heading(text, level):
            lines = _wrapped(text)
            return f"{lines}\n{'=-'[level - 1] * min(_width(lines), WIDTH)}"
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
    head = f'<meta charset="utf-8">\n{_VIEWPORT}\n{_element("title", title)}\n<style>{_STYLE}</style>'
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
    rows = [[cell(value) for value in row] for row in table.rows]
    return tabulate(
        _folded(table.headings, rows) if table.wraps and not in_markdown else rows,
        table.headings,
        tablefmt="pipe" if in_markdown else "simple",
        disable_numparse=True,
        colalign=sides or None,
    )


def _folded(headings: Sequence[str], rows: list[list[str]]) -> list[list[str]]:
    """The rows, with the widest columns wrapped until the table fits."""
    from wcwidth import wrap

    # tabulate puts two spaces between columns, and makes each at least two wider than its heading.
    least = [_width(heading) + 2 for heading in headings]
    widths = [max([fewest, *(_width(row[at]) for row in rows)]) for at, fewest in enumerate(least)]
    while sum(widths) + 2 * (len(widths) - 1) > WIDTH and widths != least:
        widths[max((at for at in range(len(widths)) if widths[at] > least[at]), key=widths.__getitem__)] -= 1
    return [["\n".join(wrap(text, width)) for text, width in zip(row, widths, strict=True)] for row in rows]
