"""Which kinds of event a long run must make."""

from events.kinds import all_kinds

# With fewer seeds, a rare kind may be missed by chance.
LONG_RUN = 200
NEVER_MADE = {
    "inbox-read.1": "it needs an IMAP server, and changes no play",
}


def unmade(made):
    return sorted(all_kinds().keys() - NEVER_MADE.keys() - set(made))
