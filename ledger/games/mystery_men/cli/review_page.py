"""Showing one message that waits for review."""

from collections.abc import Iterator, Sequence

import click

from ledger.cli.output import say
from ledger.files.escapes import visible
from ledger.games.mystery_men.review.items import Review
from ledger.publish.document import Block, Bullets, Heading, as_text

# Every line of a player's starts with this, so that none can pass for one of ours.
_MARGIN = "  | "


def show_review(item: Review, place: int, total: int) -> None:
    arrived = f", {item.arrived:%Y-%m-%d %H:%M}" if item.arrived else ""
    late = " It came after the deadline." if item.late and item.kind != "held" else ""
    whose = f"A new team, {item.application.team}" if item.application else item.team or "No team"
    why = f"Held: {item.reason}." if item.kind == "held" else f"{item.reason.capitalize()}.{late}"
    say(as_text([Heading(f"{place} of {total}: {whose} ({item.source}{arrived})"), why]) + "\n")
    click.echo(_MARGIN + _marked(item.words, item.leftovers).strip("\n").replace("\n", f"\n{_MARGIN}"))
    if readings := as_text(_readings(item)):
        say(f"\n{readings}")


def _marked(words: str, leftovers: Sequence[tuple[int, int]]) -> str:
    """The words, with the leftovers in brackets, and in colour where a terminal has it."""
    pieces, place = [], 0
    for start, end in leftovers:
        lines = visible(f"[[{words[start:end]}]]").split("\n")
        pieces += [visible(words[place:start]), "\n".join(click.style(line, fg="yellow", bold=True) for line in lines)]
        place = end
    return "".join([*pieces, visible(words[place:])])


def _readings(item: Review) -> Iterator[Block]:
    if application := item.application:
        yield from ("It would register:", Bullets(application.in_words))
        if application.faults:
            yield from ("It cannot be accepted as it stands:", Bullets(application.faults))
        if application.warnings:
            yield from ("Take note:", Bullets(application.warnings))
    if item.problems:
        yield "Problems:"
        yield Bullets([f'"{each.text}": {each.message}' for each in item.problems])
    if item.team:
        yield from ("As read:", Bullets(item.strict.in_words or ["No orders."]))
    if item.proposal:
        yield from ("Best guess:", Bullets(item.proposal.in_words or ["No orders."]))
    if others := [each for each in item.in_force if each not in item.strict.in_words]:
        yield from ("Also in force for the team:", Bullets(others))
