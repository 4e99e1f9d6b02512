"""Figures as the Markdown tables of docs/maintainers/benchmarks.md."""


def say(rows, *headings):
    top, *lines = (f"| {' | '.join(map(str, row))} |" for row in (headings, *rows))
    print(top, "|---" * len(headings) + "|", *lines, "", sep="\n", flush=True)


def say_figures(rows):
    cells = ([label, f"{count:,}", *figure.cells()] for label, count, figure in rows)
    say(cells, "As a process", "Events", "Median ms", "Range", "Peak MB")


def faster(label, ours, other, target=None):
    ratio = other.median / ours.median
    return [label, ours, other, f"{ratio:.2f}× as fast", *verdict(target and f"{target}×", ratio >= (target or 0))]


def within(label, ours, other, target=None):
    ratio = ours.median / other.median
    return [label, ours, other, f"{ratio:.2f}× the time", *verdict(target and f"{target}×", ratio <= (target or 0))]


def verdict(target, met):
    return [target, "met" if met else "missed"] if target else ["", ""]
