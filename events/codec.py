"""Typed values to msgpack bytes and back."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache, reduce
from typing import Any, TypeVar, cast

import msgpack
import msgspec

from events.base import Decision, Event
from events.errors import Damage
from events.kinds import known_type, stored_name
from events.limits import ITEMS_IN_A_LIST

T = TypeVar("T")

# Fraction() also reads "1e999999999", and would try to build it.
_FRACTION = re.compile(r"(-?[0-9]{1,2000})(?:/([1-9][0-9]{0,1999}))?")
_BYTES = (bytes,)
_AS_DATETIME = 3
encode: Callable[[object], bytes] = msgspec.msgpack.Encoder(enc_hook=str).encode
# It builds nothing, and fails unless every list has as many items as it claims.
_skim = msgspec.msgpack.Decoder(msgspec.Raw).decode


def to_plain(value: object) -> Any:
    return msgspec.to_builtins(value, builtin_types=_BYTES, enc_hook=str)


def from_plain(plain: object, shape: type[T]) -> T:
    """Converts plain data to `shape`. Raises `msgspec.ValidationError` if it does not fit."""
    return msgspec.convert(plain, shape, builtin_types=_BYTES, dec_hook=_read_fraction)


def decode(data: bytes, shape: type[T], upcast: Callable[[Any], Any] | None = None) -> T:
    """Reads bytes that may come from anyone. Both libraries make room for as many items as a list claims to have."""
    try:
        if upcast is None and len(data) <= ITEMS_IN_A_LIST and (read := _direct_reader(cast(Any, shape))):
            _skim(data)
            value: T = read(data)
            return value
        plain = msgpack.unpackb(data, max_array_len=min(len(data), ITEMS_IN_A_LIST), timestamp=_AS_DATETIME)
        return from_plain(upcast(plain) if upcast else plain, shape)
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError, msgpack.UnpackException) as error:
        raise Damage(f"expected a readable {shape.__name__}, found: {str(error) or 'broken bytes':.200}") from error


@cache
def _direct_reader(shape: type) -> Callable[[bytes], Any] | None:
    """Reads a typed value in one step, which is six times as fast, but cannot limit the length of a list.

    A decision has none, since it may hold untyped data, of which msgpack allows less.
    """
    if isinstance(shape, type) and issubclass(shape, Decision):
        return None
    return msgspec.msgpack.Decoder(shape, dec_hook=_read_fraction).decode


def decode_event(name: str, body: bytes) -> Event:
    """Reads a stored event, and converts it to the present version of its kind."""
    shape = event_type(name)
    if name == stored_name(shape):
        return decode(body, shape)
    versions = range(int(name.rpartition(".")[2]), shape.version)
    return decode(body, shape, lambda plain: reduce(lambda old, each: shape.upcast(each, old), versions, dict(plain)))


def copy_of(value: T) -> T:
    return msgspec.msgpack.decode(encode(value), type=type(value), dec_hook=_read_fraction)


@cache
def event_type(stored_name: str) -> type[Event]:
    if (known := known_type(stored_name)) is None:
        raise Damage(
            f'an event of the unknown kind "{stored_name!s:.60}"',
            "if a later version of Campaign Ledger wrote it, upgrade; otherwise the file is damaged",
        )
    return known


def _read_fraction(_shape: type, text: object) -> Fraction:
    return _fraction(text if isinstance(text, str) else "")


# Each copy of the state reads every hero's XP again.
@lru_cache(maxsize=1_000)
def _fraction(text: str) -> Fraction:
    if not (parts := _FRACTION.fullmatch(text)):
        raise ValueError("Expected a whole number or a fraction such as 7/3")
    return Fraction(int(parts[1]), int(parts[2] or 1))
