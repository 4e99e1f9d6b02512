"""`serve`"""

import time
from contextlib import closing, suppress

import click

from ledger.cli.options import files
from ledger.cli.output import note, say


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--table", is_flag=True, help="Let players on this network take seats from their phones.")
@click.option("--table-address", metavar="IP", help="This computer's address on that network. Default: a guess.")
@click.option("--table-port", type=click.IntRange(0, 65535), metavar="N", help="Default: any that is free.")
def serve(port: int, no_browser: bool, table: bool, table_address: str | None, table_port: int | None) -> None:
    """Open the referee's desk in your browser.

    It runs on this computer only, until you press Ctrl-C. With no ledger here, it offers to start one. On an export it
    is a player's copy, which stores nothing. With --table, phones can reach their own seats, and never the desk.

    \b
    Example:
      campaign serve
      campaign serve --table
    """
    if not table and (table_address, table_port) != (None, None):
        raise click.UsageError("--table-address and --table-port need --table")

    import webbrowser

    from ledger.web.desk import Desk
    from ledger.web.serving import DeskServer

    with closing(DeskServer(Desk(files().ledger, files().key), port)) as server, suppress(KeyboardInterrupt):
        room = server.open_seats(table_address, table_port or 0) if table else None
        say(server.address)
        note("The desk is open at that address, which is for you alone. Leave this running; Ctrl-C closes it.")
        if room:
            note(f"Phones can reach their seats at {room.host}. The desk has each player's code, under The table.")
        if not no_browser:
            webbrowser.open(server.address)
        wait_for_ctrl_c()


def wait_for_ctrl_c() -> None:
    # On Windows, Ctrl-C ends a sleep but not a wait for a thread.
    while True:
        time.sleep(1)
