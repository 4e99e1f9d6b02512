"""Tag, for the bulletin and the site."""

from ledger.publish.document import Table
from ledger.publish.games import Hooks

HOOKS = Hooks(lambda catches: [Table(["Player", "Catches"], list(catches.items()))])
