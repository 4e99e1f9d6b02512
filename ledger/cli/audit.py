"""`audit`"""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby

import click

from ledger.audit.proof import Proof
from ledger.cli.dispute import dispute_in_words
from ledger.cli.event_page import event_page
from ledger.cli.options import campaign, view
from ledger.cli.output import complain, show
from ledger.cli.views import dice_cell
from ledger.publish.document import Block, Bullets, Heading, Table, Verbatim, section
from projections.beacon import address_of
from projections.clock import in_words
from projections.words import sentence
from replays.impact import Ending

_MOST_DIFFERENCES = 8


@click.command()
@click.argument("roll", metavar="EVENT")
@click.option("--impact", is_flag=True, help="For a roll, replay with every other total, to see if it mattered.")
@view
def audit(roll: str, impact: bool, at: str | None, timeline: str | None, format: str) -> None:
    """Tell the story of a roll or any other event, and check it.

    EVENT is a position, a roll's address or a decision's name. The exit status is 1 if the check fails.

    \b
    Example:
      campaign audit 1/focus/forklift --impact
      campaign audit "Night Shift orders, issue 1"
    """
    found = campaign().audit(roll, impact=impact, at=at, timeline=timeline)
    if isinstance(found, Proof):
        name = found.address
        show(format, found, _table(found), _page(found))
    else:
        name = found.name
        row = [found.position, name, found.summary, found.by, found.verdict]
        show(format, found, Table(["position", "name", "summary", "by", "verdict"], [row]), event_page(found))
    if found.verdict == "failed":
        complain(f"{name} fails its proof: {found.why}", "campaign verify finds where history first goes wrong")
        click.get_current_context().exit(1)


def _table(proof: Proof) -> Table:
    headings = ["address", "dice", "source", "commitment", "seed", "stir", "verdict"]
    row = [
        proof.address,
        dice_cell(proof.dice),
        proof.source,
        proof.commitment,
        proof.seed or "",
        proof.stir,
        proof.verdict,
    ]
    return Table(headings, [row])


def _page(proof: Proof) -> Iterator[Block]:
    yield Heading(proof.address, 1)
    yield f"In issue {proof.issue}, at position {proof.position}, {proof.by} rolls {sentence(proof.purpose)}"
    lines = [dice_cell(proof.dice), *(f"{each.amount:+} {each.reason}" for each in proof.modifiers)]
    way, result = "less" if proof.low_wins else "more", "made it" if proof.passed else "missed it"
    needs = f", needing {proof.needs} or {way}: {result}"
    yield Bullets([*lines, f"Total {proof.total}{needs if proof.needs is not None else ''}"])
    yield from section("What came of it", [Bullets(proof.consequences)])
    yield from section("Disputes", [Bullets(list(map(dispute_in_words, proof.disputes)))])
    yield Heading(f"Verdict: {proof.verdict}")
    yield sentence(proof.why[0].upper() + proof.why[1:])
    if proof.source == "derived":
        yield from _evidence(proof)
    if proof.impact is not None:
        yield from _impact(proof.impact)


def _evidence(proof: Proof) -> Iterator[Block]:
    if proof.committed_at:
        yield f"The commitment was published on {in_words(proof.committed_at)}. Compare it with your bulletin's."
    stir = json.dumps(proof.stir, ensure_ascii=False)
    yield Verbatim(f"commitment {proof.commitment}\nseed       {proof.seed or '(not revealed)'}\nstir       {stir}")
    if beacon := proof.beacon:
        yield f"The stir ends with round {beacon.round} of the drand beacon, which came out on {in_words(beacon.at)}:"
        yield Verbatim(address_of(beacon.round))
    if proof.openssl:
        yield Heading("Check it yourself, in any POSIX shell")
    for check in proof.openssl:
        yield Verbatim(f"# {check.about}: {check.prints}\n{check.command}")


def _impact(endings: Sequence[Ending]) -> Iterator[Block]:
    yield Heading("Did it matter?")
    if len(endings) == 1:
        yield "No. Whatever these dice had shown, the standings, ratings and awards would be the same."
        return
    for ending in endings:
        chance = f"{float(ending.probability):.1%}" if ending.probability >= 0.001 else "under 0.1%"
        effect = "as it turned out." if ending.as_rolled and not ending.differences else "it would differ:"
        yield f"With {_ranges(ending.totals)} on the dice ({chance}), {effect}"
        more = len(ending.differences) - _MOST_DIFFERENCES
        shown = list(ending.differences[:_MOST_DIFFERENCES])
        if more > 0:
            shown.append(f"and {more} more")
        yield Bullets(shown)


def _ranges(totals: Sequence[int]) -> str:
    runs = ([total for _, total in run] for _, run in groupby(enumerate(totals), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
