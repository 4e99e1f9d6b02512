"""Mail settings as plain data, and as the text of their file."""

from collections.abc import Mapping
from typing import Any

from ledger.files.blanks import as_toml
from ledger.mail.settings import Settings


def as_data(settings: Settings) -> dict[str, Any]:
    """A login that is just the address is left out, so that it follows a change of address."""
    data: dict[str, Any] = {"address": settings.address, "name": settings.name}
    for service, server in settings.servers.items():
        data |= {"timeout": server.timeout, "certificates": server.certificates and str(server.certificates.resolve())}
        own = {"host": server.host, "port": server.port, "security": server.security}
        own["user"] = "" if server.user == settings.address else server.user
        own["folder"] = server.folder if service == "imap" else ""
        data[service] = {key: value for key, value in own.items() if value}
    return {key: value for key, value in data.items() if value}


def as_file(settings: Settings) -> str:
    data = as_data(settings)
    tables = [f"[{service}]\n{_lines(data.pop(service))}" for service in settings.servers]
    return "\n".join(["# The referee's mailbox. No password goes in this file.", _lines(data), *tables])


def _lines(values: Mapping[str, object]) -> str:
    return "".join(f"{key} = {as_toml(value)}\n" for key, value in values.items())
