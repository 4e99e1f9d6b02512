"""The `campaign` command with its clock and its chance held still, so that the docs can show real output."""

import math
import random
import secrets
import sys
from datetime import UTC, datetime
from pathlib import Path

from ledger.cli import output
from ledger.cli.main import main
from ledger.games.mystery_men.demo import season
from ledger.transactions import workspace


class Monday(datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime(2027, 1, 4, 20, tzinfo=UTC)


if __name__ == "__main__":
    workspace.datetime = season.datetime = Monday
    output._SECONDS_BEFORE_A_BAR = math.inf
    with Path(".commands").open("a") as earlier:
        secrets.token_bytes = random.Random(earlier.tell()).randbytes
        earlier.write(".")
    sys.argv[0] = "campaign"
    main()
