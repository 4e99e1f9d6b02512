"""The library's table of commands. Each is imported when it is first used, so that a quick look stays quick."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from events.games import GAMES
from ledger.campaign.desk import Group

if TYPE_CHECKING:
    from ledger.campaign import (
        audits,
        bulletin,
        copies,
        dispute,
        funnel,
        in_force,
        issue,
        mail,
        odds,
        orders,
        replays,
        ruling,
        site,
        six_siders,
        spite,
        standings,
        story_points,
        table,
        team,
        templates,
        views,
        voice,
    )

    class Commands(
        audits.Audits,
        bulletin.Bulletins,
        copies.Copies,
        replays.Replays,
        standings.Standings,
        site.Sites,
        templates.Templates,
        views.Views,
        voice.Voice,
    ):
        team: team.Teams
        issue: issue.Issues
        orders: orders.Orders
        mail: mail.Mail
        rules: ruling.HouseRules
        ruling: ruling.Rulings
        dispute: dispute.Disputes
        odds: odds.Odds
        table: table.Tables
        story_points: story_points.StoryPoints
        six_siders: six_siders.SixSiders
        spite: spite.Spite
        in_force: in_force.InForce
        funnel: funnel.Funnel

else:

    class Commands(Group):
        pass


_METHODS = {
    "audits.Audits": ("audit", "verify", "luck"),
    "bulletin.Bulletins": ("bulletin",),
    "copies.Copies": ("export", "backup", "rekey"),
    "replays.Replays": ("what_if", "diff", "retcon", "undo", "timelines"),
    "site.Sites": ("site",),
    "templates.Templates": ("template",),
    "standings.Standings": ("standings", "roster", "awards"),
    "views.Views": ("explain", "log", "iter_log", "rolls", "iter_rolls"),
    "voice.Voice": ("roll", "story"),
}
_GROUPS = {
    "team": "team.Teams",
    "issue": "issue.Issues",
    "orders": "orders.Orders",
    "mail": "mail.Mail",
    "ruling": "ruling.Rulings",
    "rules": "ruling.HouseRules",
    "dispute": "dispute.Disputes",
    "odds": "odds.Odds",
    "table": "table.Tables",
    **{game: f"{game}.{game.title().replace('_', '')}" for game in GAMES},
}


class _OnDemand:
    """A group of commands, or one method of it."""

    def __init__(self, group: str, method: str | None = None) -> None:
        self._module, _, self._group = group.partition(".")
        self._method = method

    def __get__(self, campaign: Group | None, _owner: type) -> Any:
        group = getattr(import_module(f"ledger.campaign.{self._module}"), self._group)
        found = group if campaign is None else group(campaign._desk)
        return getattr(found, self._method) if self._method else found


for _group, _methods in _METHODS.items():
    for _method in _methods:
        setattr(Commands, _method, _OnDemand(_group, _method))
for _name, _group in _GROUPS.items():
    setattr(Commands, _name, _OnDemand(_group))
