"""A short remark after an order that names no hero, but may be about that order."""

import re

_POINTER = r"(?:them|those|these|that|this|it)"
# A command about it, such as "Postpone that", or a verdict on it, such as "Those are wrong".
_ABOUT_IT = re.compile(
    rf"^(?:[\w'’]+,? ){{1,3}}(?:{_POINTER}|their)\b|^(?:those|these|that|this)(?: ones?)?(?:.s| is| was| are| were)\b"
    r"|^only (?:as|when|after|once)\b|\b(?:second thoughts?|the opposite)\b",
    re.IGNORECASE,
)
# Such a remark is doubted unless it is plainly a pleasantry, or about the writer or the referee.
_PLEASANT = re.compile(
    r"""\b(?: i | me | my | you | your | thanks? | cheers | hope\w* | wish\w* | love[ds]? | lovely
      | like[ds]? | enjoy\w* | appreciate\w* | go\ get\ them | the\ lot
      | great | good | fun | nice | fine | brilliant | awesome | excellent | exciting | looking\ forward | can.t\ wait
      | late | delay(?!\ ) | keep\ it\ up | bring\ it\ on | take\ it\ easy | let.s\ do\ this | should\ do\ it
      | that(?:.s|\ is)\ (?:all|it|everything) )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_KNOWN = re.compile(
    r"\b(?:(?:split|swap|switch|reverse|separate) (?:them|those|these)|call (?:it|that|this|them) off"
    r"|(?:changed?|changing) (?:my|our) minds?|(?:wrong|other) way a?round|(?:is|are|just|only) a draft"
    r"|(?:do not|don.t) (?:use|play|run) (?:(?:it|this|that|these|them) )?yet)\b"
    r"|^(?:that|this|it|those|these)(?:.s| is| are) for (?:the |a )?(?:next |later )?(?:turn|issue)\b"
    r"|^(?:use|spend) .{0,30} on (?:it|that|this|them)\W*$|^(?:leave|keep) the \w+ (?:at home|behind)\W*$",
    re.IGNORECASE,
)
_CALLED_OFF = re.compile(
    r"(?:(?:no|sorry|oops|actually|wait|please),? ){0,3}(?:(?:cancel|scratch|scrap|ignore|disregard|forget|drop|undo"
    rf"|withdraw|change|don.t do) {_POINTER}(?: \w+){{0,2}}|(?:that|this)(?: one)?(?:.s| is) (?:wrong|a mistake))\W*$",
    re.IGNORECASE,
)
# A longer sentence is more likely to be news of the player's own.
_MOST_WORDS = 8


def calls_something_off(text: str) -> bool:
    return bool(_CALLED_OFF.match(text)) or surely_changes_an_order(text)


def surely_changes_an_order(text: str) -> bool:
    return bool(_KNOWN.search(text))


def may_change_an_order(text: str) -> bool:
    if surely_changes_an_order(text):
        return True
    return len(text.split()) <= _MOST_WORDS and bool(_ABOUT_IT.search(text)) and not _PLEASANT.search(text)
