"""What the examples in the commands' help need first. Neither a server nor a stranger's mail comes from a command."""

import atexit
import os
from contextlib import ExitStack
from io import BytesIO

from ledger import Campaign
from tests.mail.post import mail, write_settings
from tests.mail.servers import PASSWORD, dovecot


class AMailbox:
    def __iter__(self):
        atexit.register((stack := ExitStack()).close)
        server = stack.enter_context(dovecot())
        write_settings("imap", server.tls_port, "tls", server.certificate)
        os.environ["CAMPAIGN_MAIL_PASSWORD"] = PASSWORD
        return iter(())


class AHeldMail:
    def __iter__(self):
        with Campaign.open() as campaign:
            campaign.orders.submit(BytesIO(mail("Forklift rests.", sender="pat@example.net")))
        return iter(())


FIRST = {"mail fetch": AMailbox(), **dict.fromkeys(("mail held", "mail accept", "mail dismiss"), AHeldMail())}
