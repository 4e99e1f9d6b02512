"""The common mail providers: their servers, and what each wants for a password."""

from typing import Any

from msgspec import Struct

WITHOUT_A_PASSWORD = (
    "give the campaign a mailbox with another provider, such as Gmail, and forward your mail there if the players"
    " know the old address; or save the players' mail as .eml files, and send the mails from your own program"
)
# Microsoft 365 may still take a password for SMTP, if its administrator allows that, so those hosts are tried.
MICROSOFT_IMAP_HOSTS = ("outlook.office365.com", "outlook.office.com", "imap-mail.outlook.com")
MICROSOFT = "Outlook.com, Hotmail and Microsoft 365"


class Provider(Struct, frozen=True):
    """`servers` has the tables `imap` and `smtp` of the settings, or is empty if `advice` says what to do instead."""

    id: str
    name: str
    servers: dict[str, dict[str, Any]]
    advice: str


def providers() -> list[Provider]:
    app_password = "make an app password in the account's security settings"
    two_steps = f"turn on two-step sign-in, then {app_password}"
    bridge = (
        "run Proton Mail Bridge, which needs a paid plan; give the host, ports, security and password that it shows,"
        " and name the certificate that it exports"
    )
    return [
        Provider("gmail", "Gmail", _servers("imap.gmail.com", "smtp.gmail.com"), two_steps),
        Provider("icloud", "iCloud", _servers("imap.mail.me.com", "smtp.mail.me.com", 587), two_steps),
        Provider("yahoo", "Yahoo", _servers("imap.mail.yahoo.com", "smtp.mail.yahoo.com"), app_password),
        Provider("aol", "AOL", _servers("imap.aol.com", "smtp.aol.com"), app_password),
        Provider(
            "fastmail",
            "Fastmail",
            _servers("imap.fastmail.com", "smtp.fastmail.com"),
            f"{app_password}; not every plan has IMAP",
        ),
        Provider("proton", "Proton", {}, bridge),
        Provider("microsoft", MICROSOFT, {}, f"no password works, not even an app password, so {WITHOUT_A_PASSWORD}"),
    ]


def provider_at(host: str) -> Provider | None:
    return next((each for each in providers() if any(host == own["host"] for own in each.servers.values())), None)


def _servers(imap: str, smtp: str, smtp_port: int = 465) -> dict[str, dict[str, Any]]:
    """The port says which kind of encryption to use."""
    return {"imap": {"host": imap, "port": 993}, "smtp": {"host": smtp, "port": smtp_port}}
