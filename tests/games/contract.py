"""The import-linter contract that keeps each game's modules to itself. It reads the table, so it needs no edits."""

from importlinter import Contract, ContractCheck, fields, output
from importlinter.application.contract_utils import AlertLevel, remove_ignored_imports

from events.games import GAMES


def game_of_module(module):
    """None for a module of the core."""
    for game in GAMES.values():
        if any(f"{module}.".startswith(f"{package}.") for package in (game.events, game.projections, game.home)):
            return game.name
    return None


class GamesKeepApart(Contract):
    ignore_imports = fields.SetField(subfield=fields.ImportExpressionField(), required=False)

    def check(self, graph, verbose):
        remove_ignored_imports(graph, self.ignore_imports, unmatched_alerting=AlertLevel.ERROR)
        crossings = [
            f"{importer} -> {imported}"
            for imported in sorted(filter(game_of_module, graph.modules))
            for importer in sorted(graph.find_modules_that_directly_import(imported))
            if game_of_module(importer) != game_of_module(imported)
        ]
        return ContractCheck(kept=not crossings, metadata={"crossings": crossings})

    def render_broken_contract(self, check):
        for crossing in check.metadata["crossings"]:
            output.print_error(crossing)
