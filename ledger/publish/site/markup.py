"""The pieces of HTML that the templates ask for by filter. Every text in them is escaped here."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape

from markupsafe import Markup

from events.dice import Rolled
from ledger.files.escapes import visible
from ledger.publish.document import Block, Table, as_html
from ledger.publish.site.dice import Throw
from ledger.publish.site.links import roll_link
from projections.summaries import modifier_reason
from projections.words import dice_in_words, one_line, readable_number

# With more columns than this, a phone shows each row as a small card.
_MOST_COLUMNS = 4


def shown(value: object) -> object:
    """What a template prints for a value."""
    kind = type(value)
    if kind is Markup or kind is int or (kind is str and str.isprintable(value)):  # type: ignore[arg-type]
        return value
    return visible(readable_number(value))


def exact(text: str) -> Markup:
    """An attribute that holds the exact text, for when the page shows some of its characters as escapes."""
    return Markup(' data-exact="{}"').format(json.dumps(text)) if visible(text) != text else Markup()


def signed(number: int) -> str:
    return f"{'−' if number < 0 else '+'}{readable_number(abs(number))}"


def opening(text: str) -> str:
    """The text with a capital first letter. Jinja's `capitalize` would put the names in it in lower case."""
    return text[:1].upper() + text[1:]


def thrown(roll: Rolled) -> Markup:
    """A roll's faces, what is added to them, the total, and what it needed."""
    return Markup(_thrown(roll, counts_successes=False))


def _thrown(roll: Rolled, counts_successes: bool) -> str:
    told = _faces(roll.sides, roll.faces)
    for code, amount in roll.modifiers:
        told += f" {signed(amount)} {_text(modifier_reason(roll, code))}"
    if counts_successes:
        told += f" = <b>{roll.total}</b> {'success' if roll.total == 1 else 'successes'}"
    elif roll.modifiers or roll.faces != (roll.total,):
        told += f" = <b>{roll.total}</b>"
    if roll.needs is not None:
        needs = f"{roll.needs}{' or less' if roll.low_wins else ''}"
        told += f' <span class="aside">needing {needs}: {"made it" if roll.passed else "missed it"}</span>'
    return told


def worked_out(throw: Throw) -> Markup:
    """What a page of dice shows of every roll. A template would take several times as long over thousands."""
    roll = throw.roll
    lines = [
        f"<p><b>{_text(throw.by)}</b> rolls {_dice_in_words(roll.sides)} {_text(throw.purpose)}</p>",
        "<button hidden>Check</button>" if throw.shell else "",
        f"<p>{_thrown(roll, throw.counts_successes)}</p>",
        f'<a class="address" href="{roll_link(roll.address)}">{escape(visible(roll.address))}</a>',
    ]
    if throw.shell:
        checks = "".join(
            f"<p>{_text(each.about)}. It should print <samp>{_text(each.prints)}</samp></p>"
            f"<pre>{escape(each.command, quote=False)}</pre>"
            for each in throw.shell
        )
        lines.append(f'<details class="shell"><summary>openssl</summary>{checks}</details>')
    return Markup("\n".join(lines))


_dice_in_words = lru_cache(256)(dice_in_words)


@lru_cache(1024)
def _faces(sides: tuple[int, ...], faces: tuple[int, ...]) -> str:
    dice = (f'<b class="die" data-sides="{size}">{face}</b>' for size, face in zip(sides, faces, strict=False))
    return f'<span class="faces">{" ".join(dice)}</span>'


@lru_cache(4096, typed=True)
def _text(value: object) -> str:
    return escape(visible(one_line(readable_number(value))))


class Linker:
    """Makes HTML in which each name is a link. `pages` has the page of each name."""

    def __init__(self, pages: Mapping[str, str]) -> None:
        self._pages = {_text(name): page for name, page in pages.items()}
        names = "|".join(map(re.escape, sorted(self._pages, key=len, reverse=True)))
        # Not inside a word, a tag or an entity.
        self._names = re.compile(rf"(?<![\w&#</])(?:{names})(?!\w)")

    def text(self, text: str) -> Markup:
        return Markup(self._linked(_text(text)))

    def block(self, block: Block) -> Markup:
        if isinstance(block, Table) and len(block.headings) > _MOST_COLUMNS:
            return Markup(self._cards(block))
        return Markup(self._linked(as_html([block])))

    def _linked(self, html: str) -> str:
        """`html` has no attributes, so a name can only be found in its text."""
        return self._names.sub(self._link, html) if self._pages else html

    def _link(self, found: re.Match[str]) -> str:
        return f'<a class="name" href="{self._pages[found[0]]}">{found[0]}</a>'

    def _cards(self, table: Table) -> str:
        """A table in which each cell carries its heading, for the stylesheet to show on a phone."""
        labels = [_text(heading) for heading in table.headings]
        head = "".join(f'<th scope="col">{label}</th>' for label in labels)
        rows = (
            "".join(f'<td data-label="{a}">{self._linked(_text(b))}</td>' for a, b in zip(labels, row, strict=True))
            for row in table.rows
        )
        body = "\n".join(f"<tr>{row}</tr>" for row in rows)
        return f'<table class="stacks">\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}\n</tbody>\n</table>'
