"""The file that names the referee's mailbox and its servers. It never holds a password."""

import ipaddress
import re
import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from events.errors import LedgerError
from ledger.files.forms import Form, as_name, as_number, read_form
from ledger.files.text import Text, read_text

Service = Literal["imap", "smtp"]
PASSWORD_VARIABLE = "CAMPAIGN_MAIL_PASSWORD"
SMTP_PASSWORD_VARIABLE = "CAMPAIGN_SMTP_PASSWORD"
_PORTS = {"imap": {"tls": 993, "starttls": 143, "none": 143}, "smtp": {"tls": 465, "starttls": 587, "none": 25}}
_TIMEOUT = 30
_ADDRESS = re.compile(r"""[^\s@<>()\[\],;:"\\]+@[^\s@<>()\[\],;:"\\]+""")
_PASSWORD_LINE = re.compile(r"""^[^#\n]*?\b(?:\w*pass(?:word|wd)?|pwd)["']?[ \t]*[=:]""", re.IGNORECASE | re.MULTILINE)


class Server(NamedTuple):
    service: Service
    host: str
    port: int
    security: str
    user: str
    timeout: int
    certificates: Path | None
    folder: str = "INBOX"

    def __str__(self) -> str:
        return f"the {self.service.upper()} server {self.host}:{self.port}"


Password = Callable[[Server], str]


class Settings(Struct, frozen=True):
    path: Path
    address: str
    name: str
    servers: dict[Service, Server]

    def server(self, service: Service) -> Server:
        if service not in self.servers:
            other = "campaign orders submit takes saved mail" if service == "imap" else "--out DIR writes the mails"
            raise LedgerError(
                f"{self.path} names no {service.upper()} server", f"give its host under [{service}]; or {other}"
            )
        return self.servers[service]


def read_settings(path: Path) -> Settings:
    if not path.exists():
        raise LedgerError(
            f"there are no mail settings in {path}",
            f"write them with campaign template mail > {shlex.quote(str(path))}",
        )
    return settings_from(read_form(_without_password(read_text(path, "mail settings"))), path)


def settings_from(form: Form, path: Path) -> Settings:
    address, name = form.get("address", _as_address, required=True, also="email"), form.get("name", as_name)
    certificates = form.get("certificates", lambda value: _as_file(value, path.parent))
    user = form.get("user", as_name, also="username") or address or ""
    timeout = form.get("timeout", as_number(1, 3600)) or _TIMEOUT
    services: tuple[Service, ...] = ("imap", "smtp")
    servers = [_server(form.table(each), Server(each, "", 0, "", user, timeout, certificates)) for each in services]
    form.finish()
    if form.source.faults:
        raise LedgerError.of(form.source.faults)
    return Settings(path, address or "", name or "", {server.service: server for server in servers if server})


def _without_password(text: Text) -> Text:
    """Refuses a file that holds a password. This comes before any other check, since a fault quotes its line."""
    for number, line in enumerate(text.content.split("\n"), 1):
        if _PASSWORD_LINE.match(line[:1000]):
            raise LedgerError(
                f"{text.name}, line {number}: a password does not belong in this file",
                f"take it out; you will be asked for it, or can set {PASSWORD_VARIABLE}",
            )
    return text


def _server(form: Form | None, common: Server) -> Server | None:
    if form is None or not form.values:
        return None
    ports = _PORTS[common.service]
    host, port = form.get("host", _as_host, required=True, also="server"), form.get("port", as_number(1, 65535))
    security = form.get("security", _as_security) or ("starttls" if port in (25, 143, 587) else "tls")
    user = form.get("user", as_name, also="username") or common.user
    folder = form.get("folder", as_name) if common.service == "imap" else None
    form.finish()
    if host and security == "none" and not _is_this_machine(host):
        form.fault("security", f"mail and password would reach {host} unencrypted", 'use "tls" or "starttls"')
    return common._replace(
        host=host or "", port=port or ports[security], security=security, user=user, folder=folder or common.folder
    )


def _is_this_machine(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _as_address(value: object) -> str:
    if not _ADDRESS.fullmatch(address := as_name(value)) or not address.isascii():
        raise LedgerError(f'"{address}" is not a mail address', "give the address alone, as in referee@example.org")
    return address


def _as_host(value: object) -> str:
    host = as_name(value).lower()
    with suppress(ValueError):
        return str(ipaddress.ip_address(host))
    if not re.fullmatch(r"[\w-]{1,63}(?:\.[\w-]{1,63})*\.?", host):
        raise LedgerError(f'"{host}" is not the name of a server', "give the name alone; its port has its own line")
    return host


def _as_security(value: object) -> str:
    word = re.sub(r"[\s_/-]", "", as_name(value).lower())
    word = "tls" if word in ("ssl", "ssltls", "tlsssl") else word
    if word not in _PORTS["imap"]:
        raise LedgerError(f'there is no security called "{value}"', 'choose from "tls", "starttls" and "none"')
    return word


def _as_file(value: object, folder: Path) -> Path:
    if not (path := folder / Path(as_name(value)).expanduser()).is_file():
        raise LedgerError(f"there is no file {path}", "give the path of a certificate in PEM form")
    return path
