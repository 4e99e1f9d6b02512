"""What Mystery Men adds to the site."""

from ledger.games.mystery_men.pages.bulletin import is_played
from ledger.games.mystery_men.pages.season import RANKINGS, terms_of
from ledger.games.mystery_men.seasons import seasons_of
from ledger.games.mystery_men.site.annals import Annals
from ledger.games.mystery_men.site.city import city_of
from ledger.games.mystery_men.site.history import History
from ledger.games.mystery_men.site.how_to_play import how_to_play
from ledger.games.mystery_men.site.order_form import order_form
from ledger.games.mystery_men.site.team_builder import team_builder
from ledger.games.mystery_men.site.teams import Accounts, dossier
from ledger.publish.site.badges import badges_for
from ledger.publish.site.games import Values
from ledger.publish.site.issues import Issue
from ledger.publish.site.writer import PageWriter
from ledger.store.timeline import Timeline
from projections.glossary import Glossary
from projections.mystery_men.phrases import reward_in_words
from projections.mystery_men.profiles import notice
from projections.mystery_men.standings import awards, standings_by_id
from projections.state import State


class Part:
    def __init__(self, canon: Timeline, state: State) -> None:
        self._canon, self._state, self._history = canon, state, History(state.first_issue)
        self._annals = Annals(state)
        self._badges = badges_for({id: team.name for id, team in state.mystery_men.teams.items()})

    def tabs(self) -> list[tuple[str, ...]]:
        record: list[tuple[str, ...]] = [("teams.html", "Teams", "team-"), ("awards.html", "Awards")]
        playing = [("play.html", "Play"), ("orders.html", "Orders"), ("join.html", "Join")]
        return [*(record if self._badges else ()), *(playing if is_played(self._state) else ())]

    def on_every_page(self) -> Values:
        return {
            "badges": self._badges,
            "history": self._history,
            "has_mystery_men": is_played(self._state),
            "RANKINGS": RANKINGS,
            "reward_in_words": reward_in_words,
            "terms_of": terms_of,
            **self._annals.on_every_page(),
        }

    def on_issue_page(self, issue: Issue) -> Values:
        self._history.add(issue)
        return {
            "notice": notice(issue.before),
            "rows": self._history.table_after(issue.number),
            **self._annals.add(issue),
        }

    def on_front_page(self, last: Issue | None) -> Values:
        state = self._state
        return {
            "rows": self._history.table(standings_by_id(state), state.issue - 2),
            "notice": notice(state),
            "city": city_of(state, last.turn if last else []),
            "name": Glossary(state),
        }

    def on_history_page(self) -> Values:
        return {"charts": self._history.charts(self._badges)}

    def write_own_pages(self, writer: PageWriter) -> None:
        state, standings = self._state, standings_by_id(self._state)
        if is_played(state):
            builder = team_builder(state)
            writer.page("play", builder=builder, **how_to_play(state))
            writer.page("orders", form=order_form(state), notice=notice(state))
            writer.page("join", builder=builder)
        if teams := state.mystery_men.teams:
            accounts = Accounts(self._canon, state)
            for id, team in teams.items():
                writer.page("team", id, team=dossier(state, team, self._history, accounts), standing=standings.get(id))
            self._annals.write(writer)
            writer.page("teams", standings=standings)
            past = [each for each in seasons_of(self._canon, state) if each.status != "running"]
            writer.page("awards", awards=awards(state), seasons=past)
