"""What the macros in `forms.html` need, to put back what was typed into a form that was refused."""

from flask import g

from ledger.web.acting import last_reply


def enter_form(name: str) -> None:
    g.form = name


def _was_refused() -> bool:
    """Whether that is so of the form that is being drawn."""
    return bool(last_reply().form) and last_reply().form == g.get("form")


def typed(name: str, value: object = "") -> object:
    return last_reply().typed.get(name, value) if _was_refused() else value


def is_ticked(name: str, value: object, usually: bool) -> bool:
    return str(value) in last_reply().typed.getlist(name) if _was_refused() else usually


def is_culprit(name: str) -> bool:
    return _was_refused() and last_reply().culprit == name
