"""`campaign team`: adding, showing, editing and retiring teams."""

from collections.abc import Iterator

import click

from events.mystery_men.values import Speciality
from ledger.cli.options import campaign, reason_option, source, sources, timeline_option, view
from ledger.cli.output import as_table, say_events, show, warn
from ledger.publish.document import Block, Bullets, Heading, Table
from projections.mystery_men.team_profiles import HeroProfile, TeamProfile


@click.group()
def team() -> None:
    """Register, show, edit and retire teams.

    \b
    Example:
      campaign team add night-shift.toml
    """


@team.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--carried-over", is_flag=True, help="From a campaign begun on paper: any ratings, XP and balances.")
@timeline_option
def add(files: tuple[str, ...], carried_over: bool, timeline: str | None) -> None:
    """Register teams: all of them, or none.

    \b
    Example:
      campaign team add night-shift.toml
    """
    for filing in campaign().team.add(*sources(files), carried_over=carried_over, timeline=timeline):
        say_events(filing.events)
        warn(filing.warnings)


@team.command("show")
@click.argument("name")
@click.option("--private", is_flag=True, help="With mail addresses and secret identities.")
@view
def show_team(name: str, private: bool, at: str | None, timeline: str | None, format: str) -> None:
    """One team in full.

    \b
    Example:
      campaign team show "Night Shift"
    """
    profile = campaign().team.show(name, private=private, at=at, timeline=timeline)
    show(format, profile, as_table(profile.heroes, HeroProfile, speciality=_speciality), _page(profile))


def _speciality(special: Speciality | None) -> str:
    if special is None:
        return ""
    return f"+{special.degree} against {special.strong_against}, and as weak against {special.weak_against}"


def _page(team: TeamProfile) -> Iterator[Block]:
    yield Heading(team.team + (" (retired)" if team.retired else ""), 1)
    yield team.flavor
    yield (
        f"Headquarters: {team.headquarters}. Fame {team.fame}, Fortune {team.fortune}, Luck {team.luck};"
        f" Champion Index {team.champion_index}."
    )
    yield f"Mail: {', '.join(team.emails)}" if team.emails else ""
    rows = [[h.hero, h.power, h.speed, h.wits, h.focus, h.xp, h.neglect, h.status] for h in team.heroes]
    yield Table(["Hero", "Power", "Speed", "Wits", "Focus", "XP", "Neglect", "Status"], rows)
    yield Bullets([f"{hero.hero}: {'; '.join(facts)}" for hero in team.heroes if (facts := _facts(hero))])


def _facts(hero: HeroProfile) -> list[str]:
    identity = hero.secret_identity and f"secretly {hero.secret_identity}"
    return list(filter(None, [hero.flavor, ", ".join(hero.tags), _speciality(hero.speciality), identity]))


@team.command()
@click.argument("file")
@reason_option
@click.option("--exact", is_flag=True, help="Set every number as the file has it, even those that play has changed.")
@timeline_option
def edit(file: str, reason: str, exact: bool, timeline: str | None) -> None:
    """Change anything about a team, its roster included.

    A number that is as it was in the team's last file keeps what play has made of it. To rename the team or a
    hero, add formerly = "Old Name". campaign template team --team NAME prints the team as it stands.

    \b
    Example:
      campaign team edit night-shift.toml --reason "They have moved house"
    """
    filing = campaign().team.edit(source(file), reason=reason, exact=exact, timeline=timeline)
    say_events(filing.events)
    warn(filing.warnings)


@team.command()
@click.argument("name")
@timeline_option
def retire(name: str, timeline: str | None) -> None:
    """Take a team out of play and the rankings. Its history stays.

    \b
    Example:
      campaign team retire "Night Shift"
    """
    say_events(campaign().team.retire(name, timeline=timeline))


@team.command()
@click.argument("name")
@timeline_option
def restore(name: str, timeline: str | None) -> None:
    """Bring a retired team back, as it was.

    \b
    Example:
      campaign team restore "Night Shift"
    """
    say_events(campaign().team.restore(name, timeline=timeline))
