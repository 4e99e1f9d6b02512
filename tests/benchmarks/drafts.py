"""`python -m tests.benchmarks.drafts [DRAFTS [SEASONS]]`. docs/referees/missions.md has the method."""

import sys
import time
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from tabulate import tabulate

from tests.campaigns import text
from tests.games.mystery_men.drafts.measuring import BANDS, league, measured

RUNS = 120


def win_rates(folder, drafts):
    for label, veterans in (("New", False), ("Veteran", True)):
        with league(folder / f"{label}.db", veterans) as campaign:
            started = time.process_time()
            campaign.issue.draft(seed="timed")
            print(f"{label} teams: a draft takes {time.process_time() - started:.1f} s of processor time")
            results = [each for seed in range(drafts) for each in measured(campaign, seed, RUNS)]
        for difficulty, (least, most) in BANDS.items():
            own = [each for each in results if each.difficulty == difficulty]
            alone = [each.alone for each in own]
            yield [
                label,
                difficulty,
                f"{fmean(alone):.0%}",
                f"{min(alone):.0%} to {max(alone):.0%}",
                sum(least <= chance <= most for chance in alone),
                f"{fmean(each.together for each in own):.0%}",
                f"{fmean(each.fame for each in own):.1f}",
            ]


def season(folder, number):
    """The final Fame of a team that always takes a fair mission alone, and of one that patrols Downtown."""
    with league(folder / f"season-{number}.db") as campaign:
        teams = sorted(row.team for row in campaign.standings())
        bold, steady = teams[number % len(teams)], teams[(number + 1) % len(teams)]
        for issue in range(8):
            draft = campaign.issue.draft(missions=1, difficulty="fair", seed=f"{number}/{issue}").data
            # Nobody is sent to the rescues, so captives have to escape.
            draft["missions"] = draft["missions"][:1]
            campaign.issue.announce(draft)
            campaign.orders.submit(text(f"Everyone takes the mission {draft['missions'][0]['name']}."), team=bold)
            campaign.orders.submit(text("Everyone patrols Downtown."), team=steady)
            campaign.issue.resolve(force=True)
        fame = {row.team: row.fame for row in campaign.standings()}
    return fame[bold], fame[steady]


def main(folder, drafts=100, seasons=60):
    if drafts:
        headings = ["Teams", "Mission", "Median team wins", "Range", "In the band", "Two best win", "Mean Fame"]
        print(tabulate(win_rates(folder, drafts), headings, "github", disable_numparse=True), flush=True)
    if seasons:
        bold, steady = zip(*(season(folder, number) for number in range(seasons)), strict=True)
        print(f"Mean Fame after {seasons} seasons: {fmean(bold):.1f} by fair missions, {fmean(steady):.1f} by patrol")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary), *map(int, sys.argv[1:]))
