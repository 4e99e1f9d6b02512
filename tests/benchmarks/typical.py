"""A campaign as large as a real one gets: nine teams and 52 issues, with 3 retcons and 30 What Ifs.

It is played through calls that the first release has too, so that either can make it and both can read it.
`python -m tests.benchmarks.typical FOLDER [ISSUES]` writes one.
"""

import sys
from datetime import UTC, datetime
from pathlib import Path

from tests.campaigns import Clock
from tests.games.mystery_men.random_play import RandomSeason

ISSUES, TEAMS, WHAT_IFS = 52, 9, 30
_RETCONS_AFTER = (13, 26, 39)


def play_typical(folder, issues=ISSUES):
    """Returns the ledger's path. Each What If? and each retcon changes a rule for the issue just resolved."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "campaign.db"
    with RandomSeason(path, 1, Clock(datetime(2024, 1, 1, tzinfo=UTC)), teams=TEAMS, incidents=False) as season:
        for issue in range(1, issues + 1):
            campaign, since = season.play(1), f"issue:{issue - 1}"
            if issue > issues - WHAT_IFS:
                campaign.what_if(f"trial-{issue}", from_=since, rules=["foes_save=false"])
            if issue in _RETCONS_AFTER:
                campaign.what_if(f"retcon-{issue}", from_=since, rules=[f"headquarters_bonus={issue // 13 + 2}"])
                campaign.retcon(f"retcon-{issue}", reason="Heroes know their own streets")
    return path


if __name__ == "__main__":
    print(play_typical(Path(sys.argv[1]), *map(int, sys.argv[2:])))
