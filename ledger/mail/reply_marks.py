"""The lines that mail programs put above what they quote, in the languages that they write them in."""

import re
from collections.abc import Sequence

_LONGEST_MARK = 400
_MOST_WRAPPED = 3
_MOST_HEADER_LINES = 12

_ADDRESS = re.compile(r"\w@\w")
_DATE = re.compile(r"(?<!\d)(?:(?:19|20)\d\d|\d\d?[:h]\d\d|\d\d?[/.-]\d\d?[/.-]\d\d)(?!\d)")
_OPENER = re.compile(
    r"(?:-+ )?(?:(?:on|at|le|am|el|il|op|em|no dia|den|på|w dniu|dne|în|στις|in a message dated|quoting|zitat von)\b"
    r"|(?:[^\W\d]{1,4}\.?,? )?\d{1,4}[ ./年년-]|在)",
    re.IGNORECASE,
)
_WROTE = re.compile(
    r"\b(?:wrote|writes|écrit|schrieb|escribió|escriure|scritto|schreef|geschreven|escreveu|skrev|kirjoitti|napisał"
    r"|pisze|napsal|írta|scris|yazdı|έγραψε|написал|пишет|menulis|quoting|zitat)|写道|寫道|書きました|작성|のメール",
    re.IGNORECASE,
)
_ENDS = re.compile(r"(?:[:：]|\bwrote(?: -+|\.*))$")
_DIVIDER = re.compile(
    r"[-_=—* ]*(?:(?:begin |start of )?(?:original|forwarded|reply) (?:message|e-?mail)|message (?:d.origine|transféré)"
    r"|(?:anfang der )?(?:ursprüngliche|weitergeleitete|original)n?[ -]?nachricht|début du message \w+"
    r"|(?:mensaje|mensagem|messaggio) (?:original|reenviado|encaminhada|inoltrato)e?"
    r"|(?:oorspronkelijk|doorgestuurd|origineel) bericht|ursprungligt meddelande|oprindelig meddelelse"
    r"|opprinnelig melding|alkuperäinen viesti|wiadomość oryginalna|oryginalna wiadomość|původní (?:zpráva|e-mail)"
    r"|(?:исходное|пересылаемое) сообщение|原始邮件|元のメッセージ) ?(?:[-_=—*:][-_=—*: ]*)",
    re.IGNORECASE,
)
_FIELD = re.compile(r"\**([^\W\d][\w -]{0,20}?)\** ?[:：]\**(?: |$|(?<=：)|(?=\w))")
_FROM = {*"from von de da van från fra lähettäjä od от kimden feladó από 发件人 寄件者 差出人".split(), "보낸 사람"}  # noqa: SIM905
_OTHER_FIELD = re.compile(
    r"sent|date|to|cc|subject|reply-to|gesendet|datum|an|betreff|envoyé|à|objet|sujet|pour|enviad[oa](?: el| em)?"
    r"|fecha|para|asunto|assunto|inviato|data|a|oggetto|verzonden|aan|onderwerp|skickat|till|ämne|sendt|til|emne"
    r"|wysłano|do|temat|отправлено|дата|кому|тема|发送时间|收件人|主题|送信日時|宛先|件名"
)


def attribution_length(lines: Sequence[str], start: int) -> int:
    """How many lines "On Tuesday Sam wrote:" takes up here, wrapped or not. 0 if there is none."""
    first = lines[start]
    if len(first) > _LONGEST_MARK or not (_DATE.search(first) or _ADDRESS.search(first) or first.endswith("<")):
        return 0
    if _is_attribution(first):
        return 1
    wraps = (_OPENER.match(first) or _WROTE.search(first)) and _DATE.search(first)
    for end in range(start + 1, min(start + _MOST_WRAPPED, len(lines)) if wraps else 0):
        line = lines[end]
        if not line or len(line) > _LONGEST_MARK or (_OPENER.match(line) and _DATE.search(line)):
            break
        if _is_attribution(" ".join(lines[start : end + 1])):
            return end + 1 - start
    return 0


def _is_attribution(text: str) -> bool:
    """Whether the text is a line such as "On Tuesday Sam wrote:".

    In a language whose word for "wrote" is not listed here, a date and an address together will do.
    """
    return bool(_ENDS.search(text) and (_WROTE.search(text) or (_DATE.search(text) and _ADDRESS.search(text))))


def is_bare_attribution(line: str) -> bool:
    """Whether the line is like "Sam wrote:", or only a date and a sender. That counts where a marked quote follows."""
    if len(line) > _LONGEST_MARK // 5:
        return False
    if line.endswith(">"):
        return bool(_OPENER.match(line) and _DATE.search(line) and _ADDRESS.search(line))
    return line.endswith(":") and bool(_WROTE.search(line[-20:])) and "." not in line


def is_divider(line: str) -> bool:
    return len(line) <= _LONGEST_MARK and bool(_DIVIDER.fullmatch(line))


def header_block_length(lines: Sequence[str], start: int) -> int:
    """How many lines "From: ... Sent: ... Subject: ..." takes up here. 0 if there is none."""
    if not _FIELD.match(lines[start]):
        return 0
    fields = _fields(lines, start)
    names = [name for name, _ in fields.values()]
    dated = any(_DATE.search(line) for _, line in fields.values())
    addressed = any(_ADDRESS.search(line) for _, line in fields.values())
    known = [name for name in names if _OTHER_FIELD.fullmatch(name)]
    if names[0] in _FROM or (names[0] in known and not _FROM.isdisjoint(names)):
        is_block = (dated and bool(known)) or (addressed and len(known) > 1) or "sent" in known
        ends = (number for number, (name, _) in fields.items() if name in _FROM or name in known)
        if is_block:
            return max(ends) + 1 - start
    # In any other language: a sender's address in brackets, and then a time and two more fields.
    sender = re.search(r"[<\[]\S+@", lines[start][:_LONGEST_MARK])
    timed = any(re.search(r"\d[:.]\d\d", line) and _DATE.search(line) for _, line in list(fields.values())[1:3])
    return max(list(fields)[:4]) + 1 - start if sender and timed and len(fields) >= 4 else 0


def _fields(lines: Sequence[str], start: int) -> dict[int, tuple[str, str]]:
    """The header fields that start here, by line number.

    One line that is not a field may come between two: a wrapped value, or the gap between paragraphs.
    """
    fields: dict[int, tuple[str, str]] = {}
    for number in range(start, min(start + _MOST_HEADER_LINES, len(lines))):
        if field := _FIELD.match(lines[number]):
            fields[number] = (field[1].lower(), lines[number][:_LONGEST_MARK])
        elif number - 1 not in fields:
            break
    return fields
