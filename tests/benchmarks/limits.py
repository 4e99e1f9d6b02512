"""How long a command takes at each stated limit, and how soon it is refused past it."""

from contextlib import chdir

from tests.benchmarks.measuring import as_process
from tests.campaigns import new_campaign
from tests.limits.cases import LIMITS


def rows(folder):
    for name, limit in LIMITS.items():
        new_campaign(own := folder / name).close()
        sizes = ((limit.most, 0), (limit.most + 1, 1), (limit.far, 1))
        yield [f"{limit.most:,} {name}", *(_cell(own, limit, size, status) for size, status in sizes)]


def _cell(folder, limit, size, status):
    with chdir(folder):
        command = limit.command(size)
    inputs = [path for path in folder.iterdir() if path.stem != "campaign"]
    figure = as_process(folder / "campaign.db", command, 3, status, inputs)
    return f"{figure.median * 1000:,.0f} ms, {figure.megabytes:.0f} MB"
