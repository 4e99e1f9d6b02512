"""The servers of the common mail providers that still take a password."""

from typing import Any, NamedTuple


class Provider(NamedTuple):
    name: str
    imap: str
    smtp: str
    smtp_port: int = 465

    def servers(self) -> dict[str, dict[str, Any]]:
        """The port says which kind of encryption to use."""
        return {"imap": {"host": self.imap, "port": 993}, "smtp": {"host": self.smtp, "port": self.smtp_port}}


PROVIDERS = {
    "gmail": Provider("Gmail", "imap.gmail.com", "smtp.gmail.com"),
    "icloud": Provider("iCloud", "imap.mail.me.com", "smtp.mail.me.com", 587),
    "yahoo": Provider("Yahoo", "imap.mail.yahoo.com", "smtp.mail.yahoo.com"),
    "aol": Provider("AOL", "imap.aol.com", "smtp.aol.com"),
    "fastmail": Provider("Fastmail", "imap.fastmail.com", "smtp.fastmail.com"),
}


def provider_of(values: dict[str, Any]) -> str:
    """The one whose servers these settings name, if there is one."""
    own = {name: {key: values.get(name, {}).get(key) for key in ("host", "port")} for name in ("imap", "smtp")}
    return next((key for key, provider in PROVIDERS.items() if provider.servers() == own), "")
