"""Where a ledger is: a file, or a campaign on a PostgreSQL server.

A URL is read more strictly than PostgreSQL's own client reads it, which takes the rest of a password with an `@` or
a `/` in it for a host or a database, and quotes that in its errors. No refusal here quotes any part of a URL.
"""

import os
import re
from pathlib import Path
from urllib.parse import quote, unquote

from events.errors import LedgerError
from events.ids import make_id

_FORM = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE?campaign=NAME"
_UNNAMED = "default"
_PREFIX = "campaign_"
# PostgreSQL silently cuts an identifier at 63 bytes.
_NAME_BYTES = 63 - len(_PREFIX)
_SECRETS = ("password", "sslpassword")
_MEANT_AS_URL = re.compile(
    r"""://
    | ^\W?postgres(ql)?(:|//)
    | ^(?![./]) ( (.*\s)?password\s*= | [^/\\:]+:(?!\\).*@[^/]+/ )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_URL = re.compile(
    r"""postgres(?:ql)?://
    (?: (?P<user>[^:@/?]*) (?: :(?P<password>[^@/?]*) )? @ )?
    (?: \[(?P<ipv6>[0-9a-f:.]+)\] | (?P<host>[^:@/?]*) ) (?: :(?P<port>[0-9]+) )?
    (?: /(?P<dbname>[^@/?]*) )?
    (?: \?(?P<query>[^@]*) )?""",
    re.VERBOSE | re.IGNORECASE,
)


class Hosted:
    """A campaign on a server. As text it is a URL with no password."""

    def __init__(self, url: str) -> None:
        self.settings = _settings(url)
        self.name = make_id(self.settings.pop("campaign", _UNNAMED))
        if not 0 < len(self.name.encode()) <= _NAME_BYTES:
            raise LedgerError(
                f"a campaign's name in a URL needs a letter or digit, and has a limit of {_NAME_BYTES} bytes",
                "choose one such as ?campaign=champion-city",
            )
        if not self.settings.get("dbname"):
            raise LedgerError("the URL names no database", f"write it as {_FORM}")
        self.schema = _PREFIX + self.name.replace("-", "_")

    def __repr__(self) -> str:
        user, host, port, database = (self.settings.get(key, "") for key in ("user", "host", "port", "dbname"))
        host = f"[{host}]" if ":" in host else quote(host, safe="")
        server = f"{quote(user)}@{host}" if user else host
        if port:
            server += f":{port}"
        url = f"postgresql://{server}/{quote(database, safe='')}"
        if self.name != _UNNAMED:
            url += f"?campaign={self.name}"
        return url


Location = Path | Hosted


def is_url(location: str | os.PathLike[str]) -> bool:
    """Whether a location is meant as a URL.

    A mistyped one counts too, since it must not be taken for a path and shown.
    """
    return bool(_MEANT_AS_URL.search(os.fspath(location)))


def locate(location: str | os.PathLike[str]) -> Location:
    if is_url(location):
        return Hosted(os.fspath(location))
    if not Path(location).name:
        raise LedgerError(f'"{os.fspath(location)}" is not the name of a file', "name one, such as campaign.db")
    return Path(location)


def file_path(location: str | os.PathLike[str], what: str) -> Path:
    if is_url(location):
        raise LedgerError(f"{what} is kept on disk, and cannot be named by a URL", "give its path")
    return Path(location)


def hosted_keys() -> Path:
    return Path.home() / ".campaign-ledger"


def hosted_key_path(campaign_id: bytes) -> Path:
    """Where the key of a campaign on a server is kept.

    It is named for the campaign's id, so no two clash, and it is found from any folder and by any URL.
    """
    return hosted_keys() / f"{campaign_id.hex()}.key"


def _settings(url: str) -> dict[str, str]:
    if not (found := _URL.fullmatch(url.strip())):
        raise _unreadable()
    parts = found.groupdict()
    parts["host"] = parts.pop("ipv6") or parts["host"]
    fields = [field.partition("=") for field in (parts.pop("query") or "").split("&") if field]
    pairs = [(key, value) for key, value in parts.items() if value] + [(key, value) for key, _, value in fields]
    settings = {key: unquote(value, errors="surrogateescape") for key, value in pairs}
    if len(settings) < len(pairs) or not all(equals for _, equals, _ in fields):
        raise _unreadable()
    if not all(_is_plain(key, value) for key, value in settings.items()):
        raise _unreadable()
    return settings


def _is_plain(key: str, value: str) -> bool:
    """Whether a setting of a URL is well formed.

    A value that may be shown must not hold a password that a slip of punctuation has run into it.
    """
    if not re.fullmatch("[a-z_]+", key) or re.search(r"[\x00-\x1f\ud800-\udfff]", value):
        return False
    if key == "port":
        return bool(re.fullmatch("[0-9]{1,5}", value)) and 0 < int(value) < 2**16
    if key in ("user", "dbname") and ":" in value:
        return False
    return key in _SECRETS or not re.search(r"password\s*=" if key in ("campaign", "options") else "=", value, re.I)


def _unreadable() -> LedgerError:
    return LedgerError(
        "cannot read the ledger's URL, which is not shown in case it holds a password",
        f"write it as {_FORM}, with each part once; in a password write @ as %40, / as %2F, ? as %3F and & as %26",
    )
