"""What If?: the tree of timelines, and any two of them side by side."""

from typing import Any

from flask import render_template, request

from ledger.web.context import campaign
from ledger.web.past.comparing import side_by_side
from ledger.web.past.drawings import Limb, tree_of
from ledger.web.past.looking import branches
from ledger.web.screen import Screen, Tab

screen = Screen("timelines", Tab(60, "What If?", "/timelines"), on_export=True)


@screen.get("/timelines")
def tree() -> str:
    everything, shown = _by_name(campaign().timelines()), _by_name(branches())
    return render_template(
        "timelines/tree.html", tree=tree_of({name: _limb(name, everything, shown) for name in shown})
    )


@screen.get("/timelines/<name>")
def compared(name: str) -> str:
    """A timeline beside the one that it left, or beside the one that is asked for."""
    books = campaign()
    line, everything, shown = books.about(timeline=name), _by_name(books.timelines()), _by_name(branches())
    limb = _limb(line.timeline, everything, shown)
    other = books.about(timeline=request.args.get("beside") or (limb.parent if line.is_canon else None))
    if limb.parent and not limb.branch.status.endswith("canon") and not request.args.get("beside"):
        other = books.about(timeline=limb.parent)
    # One of them may have played on since, which is no difference that an edit made.
    behind = min(line.issue, other.issue)
    upto = behind - 1 if line.issue != other.issue and behind > max(limb.first, line.first_issue) else None
    diff = books.diff(other.timeline, line.timeline, at=upto and f"issue:{upto}", drift=True)
    return render_template(
        "timelines/timeline.html",
        limb=limb,
        line=line,
        other=other,
        upto=upto,
        names=[each for each in shown if each != line.timeline],
        **side_by_side(diff, other.timeline, line.timeline),
    )


def _by_name(found: list[Any]) -> dict[str, Any]:
    return {each.name: each for each in found}


def _limb(name: str, everything: dict[str, Any], shown: dict[str, Any]) -> Limb:
    """Its parent is its nearest ancestor that can be read."""
    books, offshoot = campaign(), everything[name]
    while offshoot.parent and offshoot.parent not in shown:
        offshoot = everything[offshoot.parent]
    line = books.about(timeline=name)
    first = books.issue.show(at=offshoot.fork_position, timeline=name).issue if offshoot.parent else line.first_issue
    return Limb(everything[name], offshoot.parent, first, line.issue)
