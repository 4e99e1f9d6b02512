# The table of commands, for type checkers. Nothing here is imported when the program runs.

from ledger.campaign.about import Overview
from ledger.campaign.audits import Audits
from ledger.campaign.bulletin import Bulletins
from ledger.campaign.canon import CanonChanges
from ledger.campaign.copies import Copies
from ledger.campaign.decisions import Decisions
from ledger.campaign.dispute import Disputes
from ledger.campaign.games import Games
from ledger.campaign.replays import Replays
from ledger.campaign.roll_and_story import RollsAndStories
from ledger.campaign.rules import HouseRules
from ledger.campaign.site import Sites
from ledger.campaign.table import Tables
from ledger.campaign.templates import Templates
from ledger.campaign.views import Views
from ledger.games.funnel.commands.main import Funnel
from ledger.games.in_force.commands.main import InForce
from ledger.games.mystery_men.commands.contact import Contacts
from ledger.games.mystery_men.commands.issue import Issues
from ledger.games.mystery_men.commands.mail import Mail
from ledger.games.mystery_men.commands.odds import Odds
from ledger.games.mystery_men.commands.orders import Orders
from ledger.games.mystery_men.commands.ruling import Rulings
from ledger.games.mystery_men.commands.season import Seasons
from ledger.games.mystery_men.commands.standings import Standings
from ledger.games.mystery_men.commands.status import Statuses
from ledger.games.mystery_men.commands.team import Teams
from ledger.games.six_siders.commands.main import SixSiders
from ledger.games.spite.commands.main import Spite
from ledger.games.story_points.commands.main import StoryPoints

class Commands(
    Audits,
    Bulletins,
    CanonChanges,
    Contacts,
    Copies,
    Decisions,
    Games,
    Overview,
    Replays,
    RollsAndStories,
    Sites,
    Standings,
    Statuses,
    Templates,
    Views,
):
    dispute: Disputes
    rules: HouseRules
    table: Tables
    team: Teams
    issue: Issues
    orders: Orders
    mail: Mail
    ruling: Rulings
    season: Seasons
    odds: Odds
    story_points: StoryPoints
    six_siders: SixSiders
    spite: Spite
    in_force: InForce
    funnel: Funnel
