"""Settings: the house rules, the mailbox, the key and the backups."""

from typing import Any

from flask import abort, render_template, request

from ledger import LedgerError
from ledger.web.acting import blaming, say, warn
from ledger.web.context import about, campaign
from ledger.web.mailing import mailbox
from ledger.web.past.subjects import written
from ledger.web.places import Places
from ledger.web.sayings import say_events
from ledger.web.screen import Screen, Tab
from ledger.web.words import counted

screen = Screen("settings", Tab(80, "Settings", "/settings"))


@screen.get("/settings")
def page() -> str:
    box, fault = mailbox()
    values = box.values if box else {}
    providers = campaign().mail.providers()
    games: dict[str, list[Any]] = {}
    for rule in campaign().rules.show():
        games.setdefault(rule.game, []).append(rule)
    return render_template(
        "settings.html",
        games=games,
        contact=campaign().contact(),
        box=box,
        box_fault=fault,
        mail=values,
        providers=providers,
        choices=[
            *((each.id, each.name) for each in providers if each.servers),
            ("", "Another: I will name its servers"),
        ],
        provider=_provider_of(values, providers) if box else "none",
        key_path=campaign().key_path.resolve(),
        places=Places(campaign()),
    )


def _provider_of(values: dict[str, Any], providers: list[Any]) -> str:
    """The id of the one whose servers these settings name, if there is one."""
    own = {name: {key: values.get(name, {}).get(key) for key in ("host", "port")} for name in ("imap", "smtp")}
    return next((each.id for each in providers if each.servers == own), "")


@screen.get("/rules/<key>")
def rule(key: str) -> str:
    found = next((each for each in campaign().rules.show() if each.key == key), None) or abort(404)
    choices = [(written(each.value), each.words) for each in found.choices]
    return render_template("settings_rule.html", rule=found, value=written(found.value), choices=choices)


@screen.action("/rules/<key>")
def change_rule(key: str) -> str:
    if not (reason := request.form.get("reason", "").strip()):
        with blaming("reason"):
            raise LedgerError("the change has no reason", "give one; the players can read it")
    with blaming("value"):
        if not (value := request.form.get("value", "").strip()):
            raise LedgerError("the rule has no value", "give it one")
        say_events(campaign().rules.set(f"{key}={value}", reason=reason))
    return "/settings"


@screen.action("/settings/contact")
def publish_contact() -> str:
    campaign().contact(address=request.form.get("contact", "").strip(), site=request.form.get("site", "").strip())
    Places(campaign()).note(site_of="")
    say("Saved. The site shows it once it is built again")
    return "/settings"


@screen.action("/settings/key")
def rekey() -> str:
    if not about().has_key and "lost" not in request.form:
        raise LedgerError("the key file is missing", "put it back, or tick that it is lost for good")
    changed = campaign().rekey(reason=request.form.get("reason", ""))
    Places(campaign()).note(backup_of="")
    say(f"The new key is in {changed.key}. Earlier backups do not have it, so back up now")
    if changed.unprovable:
        warn(f"{counted(len(changed.unprovable), 'roll')} can never be proved, since the seed went with the lost key")
    if changed.needs_an_order:
        warn("the open turn can be proved only if an order arrives from now on, so send the bulletin again")
    return "/settings"
