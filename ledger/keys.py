"""The key file: the secret behind the referee's signatures and dice seeds."""

import hmac
import os
import re
import secrets
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from hashlib import sha256
from itertools import chain
from pathlib import Path

from events.campaign import Commitment
from events.errors import LedgerError
from ledger.dice.keyed import commitment_of
from ledger.files.nearby import paths_near
from ledger.files.text import read_text

_NOTICE = "# A Campaign Ledger key. Back it up, and never send it to a player.\n"
_LOST = "give the right file with --key; if it is lost for good, campaign rekey makes a new one"
_LARGEST_KEY_FILE = 100_000
_UTF_16 = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}
# The size of a database is a multiple of this.
_SQLITE_BLOCK = 512


def make_secret(chosen: str | None = None) -> bytes:
    return secrets.token_bytes(32) if chosen is None else sha256(os.fsencode(chosen)).digest()


class Key:
    """The referee's current secret, and the key file's other secrets.

    After a change of key, the others still give the seeds that were made from them.
    """

    def __init__(self, secret: bytes, others: tuple[bytes, ...] = ()) -> None:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        self.secrets = (secret, *others)
        self._signer = Ed25519PrivateKey.from_private_bytes(hmac.digest(secret, b"signing", "sha256"))
        self.public = self._signer.public_key().public_bytes_raw()

    def sign(self, message: bytes) -> bytes:
        return self._signer.sign(message)

    def commit(self, nonce: bytes) -> Commitment:
        return Commitment(commitment_of(_seed(self.secrets[0], nonce)), nonce)

    def seed(self, commitment: Commitment) -> bytes | None:
        seeds = (_seed(secret, commitment.nonce) for secret in self.secrets)
        return next((seed for seed in seeds if commitment_of(seed) == commitment.digest), None)

    def seed_among(self, commitments: Iterable[Commitment], digest: bytes) -> bytes | None:
        return next((self.seed(each) for each in commitments if each.digest == digest), None)

    def derive(self, purpose: str) -> bytes:
        """Secret bytes for another purpose, which give away nothing about any seed."""
        return hmac.digest(self.secrets[0], f"other/{purpose}".encode(), "sha256")


def _seed(secret: bytes, nonce: bytes) -> bytes:
    return hmac.digest(secret, b"seed/" + nonce, "sha256")


def is_signed(public_key: bytes, message: bytes, signature: bytes) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        Ed25519PublicKey.from_public_bytes(public_key).verify(signature, message)
    except (InvalidSignature, ValueError):
        return False
    return True


def _secrets_in(path: Path) -> list[bytes]:
    lines = [line.strip() for line in read_text(path, "a key file").content.split("\n")]
    return [bytes.fromhex(line) for line in lines if re.fullmatch("[0-9a-fA-F]{64}", line)]


def load_key(path: Path, public_key: bytes) -> Key:
    if path.exists() and (key := _key_among(_secrets_in(path), public_key)):
        return key
    require_no_key_nearby(path, public_key)
    if not path.exists():
        raise LedgerError(f"the key file {path} is missing", _LOST)
    raise LedgerError(
        f"{path} is not the key of this campaign",
        "give the right file with --key; if it is lost for good, move this one away and run campaign rekey",
    )


def _key_among(found: list[bytes], public_key: bytes) -> Key | None:
    secret = next((each for each in found if Key(each).public == public_key), None)
    return Key(secret, tuple(other for other in found if other != secret)) if secret else None


def fitting_key(paths: Iterable[Path], public_key: bytes) -> Key | None:
    """The key, with every secret in the files, if one of them is the right one. A file may be missing or unreadable."""
    found: list[bytes] = []
    for path in paths:
        with suppress(LedgerError):
            found += _secrets_in(path)
    return _key_among(list(dict.fromkeys(found)), public_key)


def require_no_key_nearby(
    path: Path, public_key: bytes, folders: Iterable[Path] = (), files: Iterable[Path] = ()
) -> None:
    """Says where the right key is, if it is one of `files`, or is near `folders`, the current folder or `path`."""
    nearby = paths_near([*folders, Path(), path.parent])
    for candidate in chain(files, (each for each in nearby if _may_be_a_key(each, path))):
        if fitting_key([candidate], public_key):
            cause = f"{path} is not the key of this campaign" if path.exists() else f"the key file {path} is missing"
            raise LedgerError(f"{cause}, but {candidate} is the right key", f'give it with --key "{candidate}"')


def _may_be_a_key(candidate: Path, wanted: Path) -> bool:
    """Whether a file is worth reading. A database never is, since closing it would drop SQLite's locks on it."""
    name = candidate.name.lower()
    if "key" not in name and not get_close_matches(name, [wanted.name.lower()], cutoff=0.8):
        return False
    try:
        size = candidate.stat().st_size
    except OSError:
        return False
    return candidate.is_file() and size < _LARGEST_KEY_FILE and size % _SQLITE_BLOCK != 0


def write_key(path: Path, key: Key) -> None:
    """Writes the key into a file that has already been created with mode 0600."""
    _append(path, _NOTICE, key.secrets)


def add_to_key(path: Path, key: Key) -> None:
    """Appends the secrets that the key file lacks.

    The file is never rewritten, so neither a failure nor another process can take a secret out of it.
    """
    held = _secrets_in(path)
    if lacking := [secret for secret in key.secrets if secret not in held]:
        path.chmod(0o600)
        _append(path, "\n", lacking)


def merge_into_key(path: Path, key: Key) -> None:
    """Like `add_to_key`, but the file may be missing."""
    if path.exists():
        add_to_key(path, key)
    else:
        path.touch(0o600)
        write_key(path, key)


def discard_if_unreadable(path: Path) -> None:
    try:
        _secrets_in(path)
    except LedgerError:
        path.unlink(missing_ok=True)


def _append(path: Path, lead: str, added: Iterable[bytes]) -> None:
    try:
        # A key that was saved again on Windows may be UTF-16, and a secret in any other encoding would be unreadable.
        encoding = _UTF_16.get(path.read_bytes()[:2], "ascii")
        with path.open("a", encoding=encoding) as file:
            file.write(lead + "".join(f"{secret.hex()}\n" for secret in added))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise LedgerError(f"cannot write {path}: {error.strerror}", "check that the disk has room") from error
