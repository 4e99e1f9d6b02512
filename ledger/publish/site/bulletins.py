"""Each issue's bulletin, as `campaign bulletin` gives it but for the seal."""

from events.campaign import StoryTold
from events.kinds import stored_names
from events.records import readable
from ledger.audit.provenance import flaw_of_turn
from ledger.publish.bulletin import bulletin
from ledger.publish.document import Block
from ledger.publish.retcon_notices import RetconNews
from ledger.store.listing import Listing
from ledger.store.store import Store


class Bulletins:
    """Makes the bulletin of each issue.

    A bulletin searches to the end of its timeline for stories told late, so each is given only the history that it
    needs.
    """

    def __init__(self, copy: Store, listing: Listing) -> None:
        self._copy, self._listing, self._news = copy, listing, RetconNews(copy, listing, listing.canon)
        self._canon = copy.timeline(listing, listing.canon)
        self._open_issue = self._canon.state().issue
        stories = readable(self._canon.records(kinds=stored_names(StoryTold)))
        self._last_story = {each.for_issue: at.position for at, each in stories if isinstance(each, StoryTold)}

    def of(self, issue: int) -> list[Block]:
        """The bulletin of a resolved issue."""
        copy, listing, canon = self._copy, self._listing, self._canon
        end = max(canon.end_of_issue(issue + 1), *(self._last_story.get(each, 0) for each in (issue, issue + 1)))
        flaw = flaw_of_turn(copy, listing, canon, canon.end_of_issue(issue))
        retcons = self._news.blocks(issue, issue + 1 == self._open_issue)
        return bulletin(copy.timeline_upto(listing, canon.name, end), issue, retcons, flaw)
