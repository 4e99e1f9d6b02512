"""What the examples in the commands' help need first. Neither a server nor a stranger's mail comes from a command."""

import atexit
import os
from contextlib import ExitStack
from io import BytesIO

from ledger import Campaign
from tests.mail.post import mail, write_settings
from tests.mail.servers import PASSWORD, dovecot


def set_up_a_mailbox():
    atexit.register((stack := ExitStack()).close)
    server = stack.enter_context(dovecot())
    write_settings("imap", server.tls_port, "tls", server.certificate)
    os.environ["CAMPAIGN_MAIL_PASSWORD"] = PASSWORD


def hold_a_mail():
    with Campaign.open() as campaign:
        campaign.orders.submit(BytesIO(mail("Forklift rests.", sender="pat@example.net")))


FIRST = {
    "mail fetch": [set_up_a_mailbox],
    **dict.fromkeys(("mail held", "mail accept", "mail dismiss"), (hold_a_mail,)),
}
