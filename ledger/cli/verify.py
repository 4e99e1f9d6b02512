"""`verify`"""

from collections.abc import Iterator

import click

from ledger.campaign.audits import Verification
from ledger.cli.options import campaign, format_option
from ledger.cli.output import progress_bar, say, say_json
from ledger.dice.quicknet import INSTALL
from ledger.publish.document import Block, Bullets, as_text, section
from projections.words import counted, listed


@click.command()
@click.option("--seal", "seals", metavar="FILE", multiple=True, help="A saved mail, whose seals history must hold.")
@click.option("--drop-snapshots", is_flag=True, help="First throw away the snapshots, which are only a cache.")
@format_option("text", "json")
def verify(seals: tuple[str, ...], drop_snapshots: bool, format: str) -> None:
    """Check the chain, the dice and the rules. It needs no key.

    \b
    Example:
      campaign --ledger season.export verify --seal bulletin.txt
    """
    with progress_bar("Verifying") as progress:
        found = campaign().verify(seals=seals, drop_snapshots=drop_snapshots, progress=progress)
    if format == "json":
        say_json(found)
    else:
        say(as_text(_page(found)))


def _page(found: Verification) -> Iterator[Block]:
    yield "Verified."
    yield Bullets(
        [
            f"{counted(found.events, 'event')} on {listed(found.timelines)}: an unbroken hash chain",
            f"{counted(found.resolutions, 'resolution')}: each seed fits its commitment, each stir its orders",
            f"{counted(found.rolls, 'roll')}: every face worked out again from its seed",
            f"{counted(found.decisions, 'decision')}: played again by the rules, with the same outcomes",
            *(
                [f"{counted(found.beacons, 'round')} of the beacon: each with a true signature"]
                if found.beacons
                else []
            ),
            *([f"{counted(found.snapshots, 'snapshot')}: as history gives them"] if found.snapshots else []),
        ]
    )
    unchecked = (
        (found.unrevealed_rolls, "roll", "whose seed is not revealed"),
        (found.typed_rolls, "roll", "of typed dice"),
        (found.forced_rolls, "roll", "forced by a What If?"),
        (found.unchecked_beacons, "signature", f"of the beacon, which needs an extra: {INSTALL}"),
        (found.withheld, "secret decision", "withheld from this copy, and the rules after them"),
    )
    yield from section("Not checked", [Bullets([f"{counted(n, noun)} {why}" for n, noun, why in unchecked if n])])
    no_seal = "None given. Only a seal from your own mail shows that history was not rewritten: add --seal FILE."
    yield from section("Seals", [Bullets(found.seals) if found.seals else no_seal])
    yield from section("A player should know", [Bullets(found.disclosures)])
