"""What the page needs that sets two histories side by side."""

from typing import Any

from flask import request

from ledger.web.past.drawings import FIGURES, drift_charts


def side_by_side(diff: Any, first: str, second: str) -> dict[str, Any]:
    """`first` and `second` are what to call the two. It charts the figure that is asked for, or the first to drift."""
    charts = {figure: drawn for figure in FIGURES if diff.parting and (drawn := drift_charts(diff, figure))}
    asked = request.args.get("figure")
    figure = asked if asked in charts else next(iter(charts), None)
    return {"diff": diff, "first": first, "second": second, "charts": charts, "figure": figure, "figures": FIGURES}
