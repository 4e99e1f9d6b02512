"""HTML mail as the plain text that its writer saw, with ">" before what is quoted."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser, LexborNode

from events.errors import LedgerError

_MOST_TAGS, _DEEPEST = 100_000, 2_000
_TAG = re.compile(r"<(/?)([a-z][\w:-]*+)", re.IGNORECASE)
_NEED_NO_END = {"br", "hr", "img", "meta", "link", "col", "wbr", "input", "p", "li", "dt", "dd", "tr", "td", "th"}
_BLOCKS = {"div", "p", "li", "tr", "dt", "dd", "pre", "blockquote", "section", "article", "address", "center"}
_SPACED = {"table", "ul", "ol", "dl", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"head", "script", "style", "template", "title", "-comment"}
_HIDDEN = re.compile(r"display:none|visibility:hidden")
_QUOTE_BOX = re.compile(r"gmail_quote|yahoo_quoted|protonmail_quote|zmail_extra")
_QUOTE_FOLLOWS = re.compile(r"divRplyFwdMsg|OLK_SRC_BODY_SECTION")


def html_as_text(html: str) -> str:
    _require_within_limits(html)
    page = _Page()
    # No recursion, since a long thread nests deeply.
    pending = [(node, True) for node in [LexborHTMLParser(html).body] if node]
    while pending:
        node, opening = pending.pop()
        if node.tag == "-text":
            page.write(node.text_content or "")
        elif not opening:
            page.leave(node)
        elif node.tag not in _UNSEEN and not _HIDDEN.search(_style(node)):
            page.enter(node)
            pending += [(node, False), *((child, True) for child in reversed(list(node.iter(include_text=True))))]
    page.end_line()
    return "\n".join(page.lines)


def _require_within_limits(html: str) -> None:
    """Refuses HTML with too many tags, or nested too deeply.

    Parsing takes time with the square of the depth of the tags.
    """
    if html.count("<") > _MOST_TAGS:
        raise LedgerError(f"its HTML is past the limit of {_MOST_TAGS:,} tags", "ask for it in plain text")
    unclosed: Counter[str] = Counter()
    depth = 0
    for closing, name in _TAG.findall(html.lower()):
        if name in _NEED_NO_END:
            step = 0
        elif closing:
            step = -min(1, unclosed[name])
        else:
            step = 1
        unclosed[name] += step
        if (depth := depth + step) > _DEEPEST:
            raise LedgerError(f"its HTML is past the limit of {_DEEPEST:,} tags deep", "ask for it in plain text")


class _Page:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._words: list[str] = []
        self._marker = ""
        self._quoted = self._struck = self._verbatim = 0
        # For each open table row, whether its cells make one line.
        self._rows: list[bool] = []

    def write(self, text: str) -> None:
        for number, line in enumerate(text.split("\n") if self._verbatim else [text]):
            if number:
                self.end_line(even_if_empty=True)
            self._words.append(f"~~{line}~~" if self._struck and line.strip() else line)

    def end_line(self, even_if_empty: bool = False) -> None:
        text = " ".join("".join(self._words).split()).strip("| ")
        if text:
            self.lines.append("> " * min(self._quoted, 2) + self._marker + text)
            self._marker = ""
        elif even_if_empty or "\xa0" in "".join(self._words):
            self.lines.append("")
        self._words = []

    def enter(self, node: LexborNode) -> None:
        self._break_at(node)
        self._count(node, 1)
        if node.tag == "br" and not self._in_a_row():
            self.end_line(even_if_empty=True)
        elif node.tag == "hr":
            self._whole_line("____")
        elif _QUOTE_FOLLOWS.search(node.id or ""):
            self._whole_line("-----Original Message-----")
        elif node.tag == "li":
            self._marker = "- "
        elif node.tag == "tr":
            self._rows.append(_is_one_line(node))
        elif node.tag in ("td", "th") and self._in_a_row() and node.text().strip():
            self._words.append(" | ")

    def leave(self, node: LexborNode) -> None:
        if node.tag == "tr":
            self._rows.pop()
        self._break_at(node)
        self._count(node, -1)

    def _whole_line(self, text: str) -> None:
        self.end_line()
        self.write(text)
        self.end_line()

    def _in_a_row(self) -> bool:
        return bool(self._rows) and self._rows[-1]

    def _break_at(self, node: LexborNode) -> None:
        if node.tag not in _BLOCKS and node.tag not in _SPACED and node.tag not in ("td", "th", "br"):
            return
        if self._in_a_row():
            self._words.append(" ")
        elif node.tag != "br":
            self.end_line()
            # Outlook makes each line a paragraph with no margin.
            spaced = node.tag in _SPACED or (node.tag == "p" and "Mso" not in (node.attributes.get("class") or ""))
            if spaced and self.lines[-1:] != [""]:
                self.lines.append("")

    def _count(self, node: LexborNode, step: int) -> None:
        style = _style(node)
        if _is_quote(node):
            self._quoted += step
        if node.tag in ("s", "del", "strike") or "line-through" in style:
            self._struck += step
        if node.tag == "pre" or "white-space:pre" in style:
            self._verbatim += step


def _style(node: LexborNode) -> str:
    return "".join((node.attributes.get("style") or "").lower().split())


def _is_quote(node: LexborNode) -> bool:
    classes = node.attributes.get("class") or ""
    if node.tag == "blockquote":
        # The indent button of Gmail and Apple Mail makes one with no border.
        style = _style(node)
        is_indent = "40px" in style and bool(re.search(r"border(?:-style)?:(?:medium)?none|border:medium", style))
        return not is_indent or "quote" in classes or node.attributes.get("type") == "cite"
    # Replies between the quotes stand inside such a box, beside its blockquotes.
    return bool(_QUOTE_BOX.search(classes)) and node.css_first("blockquote") is None


def _is_one_line(row: LexborNode) -> bool:
    """Whether this is a row of data, and not part of a table that only lays out a page."""
    cells = [cell for cell in row.iter() if cell.tag in ("td", "th")]
    return len(cells) > 1 and row.css_first("table, blockquote, ul, ol") is None and all(map(_is_short, cells))


def _is_short(cell: LexborNode) -> bool:
    return len([each for each in cell.css("p, div, br") if each.tag == "br" or each.text(deep=False).strip()]) < 2
