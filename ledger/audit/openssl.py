"""Shell lines that check a roll or a fingerprint with nothing but `openssl`, `sed` and `printf`. Each stands alone."""

import re
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from events.dice import Rolled
from ledger.dice.keyed import dice_key

_NOT_PLAIN = re.compile(rb"^-|[^a-zA-Z0-9 /.,:#=_-]")


class ShellCheck(Struct, frozen=True):
    """A shell command that checks one step of a proof.

    `prints` is what `command` ends its output with, if all is as recorded.
    """

    about: str
    command: str
    prints: str


def _printf(text: str) -> str:
    """A format for printf that no shell or terminal can take for anything but text."""
    return _NOT_PLAIN.sub(lambda found: b"\\%03o" % ord(found[0]), text.encode()).decode()


def _hmac(key: bytes) -> str:
    return f"openssl dgst -sha256 -mac HMAC -macopt hexkey:{key.hex()}"


def fingerprint_check(opening: str, fingerprint: bytes) -> ShellCheck:
    command = f"printf '{_printf(opening)}' | openssl dgst -sha256"
    return ShellCheck("What was revealed gives the fingerprint", command, fingerprint.hex())


def shell_checks(roll: Rolled, commitment: bytes, seed: bytes, stir: str) -> Iterator[ShellCheck]:
    key = dice_key(seed, stir)
    as_bytes = f"""for b in $(echo {seed.hex()} | sed 's/../& /g'); do printf "\\\\$(printf %o 0x$b)"; done"""
    yield ShellCheck("The seed gives the commitment", f"{as_bytes} | openssl dgst -sha256", commitment.hex())
    yield ShellCheck("The seed and the stir give the key", f"printf '{_printf(stir)}' | {_hmac(seed)}", key.hex())
    yield from face_checks(roll, key)


def face_checks(roll: Rolled, key: bytes) -> Iterator[ShellCheck]:
    """The last steps, which alone differ between the rolls of one decision."""
    for sides, run in groupby(range(len(roll.sides)), roll.sides.__getitem__):
        dice = list(run)
        # The shell's numbers are too small for the whole HMAC, so it is reduced four hex digits at a time.
        digits = f"printf '{_printf(roll.address)}#%s' $i | {_hmac(key)} | sed 's/.* //; s/..../& /g'"
        face = f"r=0; for x in $({digits}); do r=$(((r * 65536 + 0x$x) % {sides})); done; echo $((r + 1))"
        yield ShellCheck(
            f"The key and the address give the face of each d{sides}",
            f"for i in {' '.join(map(str, dice))}; do {face}; done",
            " ".join(str(face) for face in roll.faces[dice[0] : dice[-1] + 1]),
        )
