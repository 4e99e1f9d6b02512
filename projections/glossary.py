"""What the ids in events are called. It starts from a state, and learns more as events go by."""

from collections.abc import Iterable

from events.base import Event
from projections.cast import cast_of, team_of_each
from projections.games import games_in_use
from projections.state import State
from projections.words import listed


class Glossary:
    def __init__(self, *states: State) -> None:
        """Collects the names in these states. Where they disagree, the last state's name is used."""
        self.zone = states[-1].zone
        self._people: dict[str, str] = {}
        # A mission may share its id with a district or a hero, so each kind of place has its own names.
        self._places: dict[tuple[str, str], str] = {}
        self.team_of: dict[str, str] = {}
        for state in states:
            self._people |= {id: names[0] for id, names in cast_of(state).items()}
            self.team_of |= team_of_each(state)
            self._places |= {("table", id): each.name for id, each in state.tables.items()}
            for game in games_in_use(state):
                self._places |= game.places(state)

    def learn(self, event: Event | None) -> None:
        if event is not None:
            self._people.update(event.introduces())
            self._places.update(event.introduces_places())

    def __call__(self, id: str) -> str:
        """The name of a team, a hero or a foe."""
        return self._people.get(id) or _from_id(id.removeprefix("foe."))

    def is_someone(self, id: str) -> bool:
        return id in self._people and not id.startswith("foe.")

    def all(self, ids: Iterable[str]) -> str:
        return listed(map(self, ids))

    def place(self, action: str, id: str) -> str:
        """The name of the district, mission, project, rating or currency that is the target of an action."""
        return self._places.get((action, id)) or _from_id(id)


def _from_id(id: str) -> str:
    return id.replace("-", " ").title()
