"""Making a mail of a bulletin, and the settings that say whom it is from."""

from collections.abc import Sequence
from pathlib import Path

from ledger.mail.compose import Content, compose
from ledger.mail.settings import Settings, read_settings
from ledger.publish.document import Block, as_page, as_text
from ledger.publish.editions import title_of
from ledger.transactions.workspace import Workspace
from projections.state import State


def settings_path(workspace: Workspace) -> Path:
    return workspace.key_path.with_suffix(".mail.toml")


def settings_if_any(workspace: Workspace) -> Settings | None:
    return read_settings(settings_path(workspace)) if settings_path(workspace).exists() else None


def sender_of(settings: Settings | None, state: State) -> tuple[str, str] | None:
    return (settings.name or state.title, settings.address) if settings else None


def bulletin_draft(workspace: Workspace, state: State, blocks: list[Block], addresses: Sequence[str]) -> str:
    """A mail for the referee's own program to send."""
    content, to = bulletin_mail(blocks), ", ".join(addresses)
    message = compose(
        content, workspace.clock(), content.text, sender_of(settings_if_any(workspace), state), to, draft=True
    )
    return message.decode().replace("\r\n", "\n").rstrip("\n")


def bulletin_mail(blocks: list[Block]) -> Content:
    return Content("bulletin", title_of(blocks), as_text(blocks), as_page(title_of(blocks), blocks))
