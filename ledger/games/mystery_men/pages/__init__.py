"""What Mystery Men puts in a bulletin, and its receipts."""

from ledger.games.mystery_men.pages import bulletin, own, season_news
from ledger.publish.games import Hooks

HOOKS = Hooks(
    masthead=bulletin.masthead,
    opening=bulletin.opening,
    lead=bulletin.lead,
    news=season_news.season_news,
    turn=bulletin.turn,
    notices=bulletin.notices,
    tables=bulletin.tables,
    present=bulletin.present,
    coming=bulletin.coming,
    paperwork=bulletin.paperwork,
    own_copy=own.own_copy,
    own_form=own.own_form,
    is_played=bulletin.is_played,
    has_site=True,
)
