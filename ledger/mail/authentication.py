"""Whether the referee's server found a message's sender to be forged, by its Authentication-Results (RFC 8601).

iCloud, Fastmail and Proton write several of these headers. Proton puts them below its own Received line, iCloud
signs each with a different host, and Microsoft may sign with none. So nothing marks for certain where the server's
headers end and the sender's begin, and a failure that may be the server's counts.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

_RESULTS, _RECEIVED = "authentication-results", "received"
# A result follows a semicolon, so a bracket in the sender's address cannot make a comment of one.
_COMMENT = re.compile(r"\([^();]*\)")
_FAILED = re.compile(r"(?<![\w.@=-])dmarc(?: ?/ ?\d+)? *= *fail\b")
_PASSED = re.compile(r"(?:^|;) *dmarc *= *pass\b")
_SIGNED_BY = re.compile(r' *"?([\w.-]+)"?(?: +\d+)? *(?:;|$)')
_RECEIVED_BY = re.compile(r"\bby ([\w.-]+)")


def fails_dmarc(headers: Sequence[tuple[str, str]]) -> bool:
    """`headers` are in order from the top, each on one line, with their names in lower case.

    A failure is passed over only if the topmost results are a pass, and it is from an earlier hop under another
    provider's name. The sender's own outgoing relay may write such a one.
    """
    trace = [(name, _COMMENT.sub(" ", value.lower())) for name, value in headers if name in (_RESULTS, _RECEIVED)]
    failures = [value for name, value in trace if name == _RESULTS and _FAILED.search(value)]
    from_first_result = dropwhile(lambda header: header[0] == _RECEIVED, trace)
    topmost = [value for _, value in takewhile(lambda header: header[0] == _RESULTS, from_first_result)]
    if not any(map(_PASSED.search, topmost)) or any(map(_FAILED.search, topmost)):
        return bool(failures)
    last_hop = next((value for name, value in trace if name == _RECEIVED), "")
    own = {_domain(_SIGNED_BY.match(topmost[0])), _domain(_RECEIVED_BY.search(last_hop))}
    return any(_domain(_SIGNED_BY.match(each)) in own for each in failures)


def _domain(host: re.Match[str] | None) -> str:
    """The last two labels of a host's name, which a provider's hosts share."""
    return ".".join(host[1].rstrip(".").split(".")[-2:]) if host else ""
