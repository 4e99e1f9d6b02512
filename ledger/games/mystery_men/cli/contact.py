"""`campaign contact`"""

import click

from ledger.cli.options import campaign, format_option, timeline_option
from ledger.cli.output import note, say, say_json


@click.command()
@click.option("--address", metavar="MAIL", help="Where the players send orders and sign-ups.")
@click.option("--site", metavar="URL", help="Where you keep the site.")
@click.option("--withdraw", is_flag=True, help="Stop showing whichever of the two is not given.")
@timeline_option
@format_option("text", "json")
def contact(address: str | None, site: str | None, withdraw: bool, timeline: str | None, format: str) -> None:
    """Show or publish your mail address and the site's address.

    The site's forms then write to you, and bulletins and reminders link to the order form. Both addresses enter the
    public history, and stay there even if you withdraw them.

    \b
    Example:
      campaign contact --address referee@example.org --site https://example.org/city/
    """
    if withdraw:
        address, site = address or "", site or ""
    shown = campaign().contact(address=address, site=site, timeline=timeline)
    if format == "json":
        say_json(shown)
        return
    say(f"Mail: {shown.address or 'not published'}\nSite: {shown.site or 'not published'}")
    if address is not None or site is not None:
        note("The site shows this once you build it again: campaign site DIR")
