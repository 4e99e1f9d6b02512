"""Which timelines there are, and which have been canon."""

from collections.abc import Iterable, Iterator

from events.base import Event
from events.errors import Damage
from events.ids import make_id
from events.limits import TIMELINE_NAME_LENGTH
from events.timelines import FIRST_TIMELINE, CanonListed, Place, TimelineListed
from projections.names import find


class Listing:
    """The list of timelines.

    `timelines` has parents before their children. `reigns` says where each canon began, oldest first.
    """

    def __init__(self, entries: Iterable[Event]) -> None:
        self.entries = list(entries)
        self.timelines: dict[str, TimelineListed] = {}
        self.reigns = {FIRST_TIMELINE: 1}
        for entry in self.entries:
            if isinstance(entry, TimelineListed) and self._can_follow(entry):
                self.timelines[entry.name] = entry
            elif isinstance(entry, CanonListed) and entry.name in self.timelines.keys() - self.reigns.keys():
                self.reigns[entry.name] = entry.position
            else:
                raise Damage(f"the list of timelines has an entry that cannot be: {entry!r:.200}")
        if not self.timelines:
            raise Damage("the list of timelines is empty")
        self.canon = next(reversed(self.reigns))

    def _can_follow(self, entry: TimelineListed) -> bool:
        if not self.timelines:
            return entry == TimelineListed(FIRST_TIMELINE)
        is_new = entry.name not in self.timelines and entry.name == make_id(entry.name)[:TIMELINE_NAME_LENGTH]
        return is_new and entry.parent in self.timelines and 0 < entry.fork_position < 2**62

    def find(self, name: str | None) -> str:
        """The timeline that a name means. No name, or "canon", means whichever timeline is canon."""
        if name is None or make_id(name) == "canon":
            return self.canon
        if make_id(name) in self.timelines:
            return make_id(name)
        return find(name, {known: [known] for known in self.timelines}, "timeline")

    def ancestry(self, name: str) -> Iterator[TimelineListed]:
        """The timeline, its parent, and so on up to the first."""
        parent: str | None = name
        while parent:
            yield self.timelines[parent]
            parent = self.timelines[parent].parent

    def on_canon(self, place: Place) -> bool:
        """Whether an event was recorded on a timeline that was canon at the time."""
        return place.timeline in self.reigns and place.position >= self.reigns[place.timeline]

    def reign_number(self, name: str) -> int:
        return list(self.reigns).index(name)

    def canon_order(self, place: Place) -> tuple[int, int]:
        """Sorts events that were recorded on canon into the order in which they were recorded."""
        return self.reign_number(place.timeline), place.position
