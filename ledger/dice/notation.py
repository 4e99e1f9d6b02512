"""Reading `3d6+2`, `d%`, `4d6kh3`, `2d20kl1`, `3d6!` and `5d6>=4`."""

import re

from events import limits
from events.dice import Formula, Pool
from events.errors import LedgerError

_HINT = "write dice such as 3d6+2, d20, d%, 4d6kh3, 2d20kl1, 3d6! or 5d6>=4"
_TERM = re.compile(
    r"""(?P<sign>[+-])(?:
        (?P<count>[0-9]*) d (?P<sides>[0-9]+|%) (?P<explodes>!)?
        (?:k(?P<end>[hl]?)(?P<keep>[0-9]*))? (?:(?P<compare>>=?)(?P<than>[0-9]+))?
      | (?P<constant>[0-9]+))""",
    re.VERBOSE,
)
_TYPOGRAPHY = str.maketrans({"−": "-", "–": "-", "≥": ">="})
_BRACKETED_TERM = re.compile(r"(?:^|(?<=[+-]))\(([+-]?[^()+-]+)\)(?=[+-]|$)")


def read_formula(written: str) -> Formula:
    if len(written) > limits.NAME_LENGTH:
        raise LedgerError(f"the dice are past the limit of {limits.NAME_LENGTH} characters", _HINT)
    if re.search(r"[0-9]\s+[0-9]", written):
        raise LedgerError(f'"{written}" has two numbers with no sign between them', _HINT)
    text = _with_single_signs("".join(written.lower().split()).translate(_TYPOGRAPHY))
    rest = text if text.startswith(("+", "-")) else f"+{text}"
    pools, constant = [], 0
    while rest:
        if not (term := _TERM.match(rest)):
            raise LedgerError(f'cannot read "{rest.lstrip("+")}" in the dice "{written}"', _HINT)
        if term["constant"]:
            constant += int(term["sign"] + term["constant"])
        else:
            pools.append(_read_pool(term))
        rest = rest[term.end() :]
    if not pools:
        raise LedgerError(f'"{written}" has no dice in it', _HINT)
    if sum(pool.count for pool in pools) > limits.DICE_IN_A_ROLL:
        raise LedgerError(f"the roll is past the limit of {limits.DICE_IN_A_ROLL:,} dice", "roll fewer")
    if abs(constant) > limits.AMOUNT:
        raise LedgerError(f"the modifier is past the limit of {limits.AMOUNT:,}", "use a smaller one")
    return Formula(text, tuple(pools), constant)


def _with_single_signs(text: str) -> str:
    """Turns `d6+-1` and `d6+(-1)`, as a character sheet writes a negative modifier, into `d6-1`."""
    unbracketed = _BRACKETED_TERM.sub(r"\1", text)
    return re.sub("[+-]{2,}", lambda signs: "-" if signs[0].count("-") % 2 else "+", unbracketed)


def _read_pool(term: re.Match[str]) -> Pool:
    written = term[0][1:]
    count, sides = int(term["count"] or 1), 100 if term["sides"] == "%" else int(term["sides"])
    keep = None if term["keep"] is None else int(term["keep"] or 1)
    at_least = int(term["than"]) + (term["compare"] == ">") if term["compare"] else None
    if sides > limits.SIDES:
        raise LedgerError(f"{written} is past the limit of {limits.SIDES:,} sides", "use a smaller die")
    if not count or not sides:
        raise LedgerError(f"{written} needs at least one die, with at least one side", _HINT)
    if term["explodes"] and sides == 1:
        raise LedgerError(f"{written} would explode for ever", "give the die two sides or more")
    if keep is not None and not 1 <= keep <= count:
        raise LedgerError(f"{written} cannot keep {keep} of {count} dice", f"keep from 1 to {count}")
    if at_least is not None and at_least > sides:
        raise LedgerError(
            f"{written} counts the dice that show {at_least} or more, and a d{sides} never does",
            "to compare the total with a number, roll without >=",
        )
    lowest = term["end"] == "l"
    return Pool(
        count,
        sides,
        subtracted=term["sign"] == "-",
        explodes=bool(term["explodes"]),
        keep_highest=None if lowest else keep,
        keep_lowest=keep if lowest else None,
        at_least=at_least,
    )


def read_faces(written: str) -> tuple[int, ...]:
    faces = written.replace(",", " ").split()
    if len(faces) > limits.DICE_IN_A_ROLL:
        raise LedgerError(f"the faces are past the limit of {limits.DICE_IN_A_ROLL:,} dice", "give fewer")
    if not faces or not all(re.fullmatch("[0-9]{1,9}", face) for face in faces):
        raise LedgerError(f'cannot read the faces "{written:.80}"', "write them as numbers, such as 4,6,1")
    return tuple(map(int, faces))
