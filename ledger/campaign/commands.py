"""The library's table of commands. Each is imported when it is first used, so that a quick look stays quick."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from events.games import GAMES
from ledger.transactions.workspace import CommandGroup

if TYPE_CHECKING:
    from ledger.campaign import (
        audits,
        bulletin,
        copies,
        dispute,
        replays,
        roll_and_story,
        site,
        table,
        templates,
        views,
    )
    from ledger.games.funnel.commands import main as funnel
    from ledger.games.in_force.commands import main as in_force
    from ledger.games.mystery_men.commands import issue, mail, odds, orders, ruling, standings, team
    from ledger.games.six_siders.commands import main as six_siders
    from ledger.games.spite.commands import main as spite
    from ledger.games.story_points.commands import main as story_points

    class Commands(
        audits.Audits,
        bulletin.Bulletins,
        copies.Copies,
        replays.Replays,
        standings.Standings,
        site.Sites,
        templates.Templates,
        views.Views,
        roll_and_story.RollsAndStories,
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

    class Commands(CommandGroup):
        pass


_METHODS = {
    "campaign.audits.Audits": ("audit", "verify", "luck"),
    "campaign.bulletin.Bulletins": ("bulletin",),
    "campaign.copies.Copies": ("export", "backup", "rekey"),
    "campaign.replays.Replays": ("what_if", "diff", "retcon", "undo", "timelines"),
    "campaign.site.Sites": ("site",),
    "campaign.templates.Templates": ("template",),
    "games.mystery_men.commands.standings.Standings": ("standings", "roster", "awards"),
    "campaign.views.Views": ("explain", "log", "iter_log", "rolls", "iter_rolls"),
    "campaign.roll_and_story.RollsAndStories": ("roll", "story"),
}
_GROUPS = {
    "team": "games.mystery_men.commands.team.Teams",
    "issue": "games.mystery_men.commands.issue.Issues",
    "orders": "games.mystery_men.commands.orders.Orders",
    "mail": "games.mystery_men.commands.mail.Mail",
    "ruling": "games.mystery_men.commands.ruling.Rulings",
    "rules": "games.mystery_men.commands.ruling.HouseRules",
    "dispute": "campaign.dispute.Disputes",
    "odds": "games.mystery_men.commands.odds.Odds",
    "table": "campaign.table.Tables",
    **{game: f"games.{game}.commands.main.{game.title().replace('_', '')}" for game in GAMES},
}


class _OnDemand:
    """A group of commands, or one method of it."""

    def __init__(self, group: str, method: str | None = None) -> None:
        self._module, _, self._group = group.rpartition(".")
        self._method = method

    def __get__(self, campaign: CommandGroup | None, _owner: type) -> Any:
        group = getattr(import_module(f"ledger.{self._module}"), self._group)
        found = group if campaign is None else group(campaign._workspace)
        return getattr(found, self._method) if self._method else found


for _group, _methods in _METHODS.items():
    for _method in _methods:
        setattr(Commands, _method, _OnDemand(_group, _method))
for _name, _group in _GROUPS.items():
    setattr(Commands, _name, _OnDemand(_group))
