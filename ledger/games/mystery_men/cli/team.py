"""`campaign team`: adding, showing, editing and retiring teams."""

from collections.abc import Iterator

import click

from events.errors import Fault, LedgerError
from events.mystery_men.values import Speciality
from ledger.cli.options import campaign, format_option, reason_option, source, sources, timeline_option, view
from ledger.cli.output import as_table, say_events, show, warn
from ledger.games.mystery_men.team_check import TeamCheck
from ledger.publish.document import Block, Bullets, Heading, Table
from projections.mystery_men.team_profiles import HeroProfile, TeamProfile
from projections.words import listed


@click.group()
def team() -> None:
    """Register, check, show, edit and retire teams.

    \b
    Example:
      campaign team add night-shift.toml
    """


@team.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--carried-over", is_flag=True, help="From a campaign begun on paper: any ratings, and a record.")
@timeline_option
def add(files: tuple[str, ...], carried_over: bool, timeline: str | None) -> None:
    """Register teams: all of them, or none.

    A TOML file holds one team. A CSV, XLSX or ODS file has a row for each hero, and may hold many teams:
    see campaign template team --format csv.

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
    yield f"Also called {listed(team.nicknames, 'or')}." if team.nicknames else ""
    yield f"Battle cry: {team.battle_cry}" if team.battle_cry else ""
    yield (
        f"Headquarters: {team.headquarters}. Fame {team.fame}, Fortune {team.fortune}, Luck {team.luck};"
        f" Champion Index {team.champion_index}."
    )
    if team.arrests or team.crimes_thwarted or team.mightiest_foe:
        yield f"Arrests {team.arrests}, crimes thwarted {team.crimes_thwarted}, mightiest foe {team.mightiest_foe}."
    yield f"Mail: {', '.join(team.emails)}" if team.emails else ""
    rows = [[h.hero, h.power, h.speed, h.wits, h.focus, h.xp, h.neglect, h.status] for h in team.heroes]
    yield Table(["Hero", "Power", "Speed", "Wits", "Focus", "XP", "Neglect", "Status"], rows)
    yield Bullets([f"{hero.hero}: {'; '.join(facts)}" for hero in team.heroes if (facts := _facts(hero))])


def _facts(hero: HeroProfile) -> list[str]:
    facts = (
        ("", hero.flavor),
        ("also called ", listed(hero.nicknames, "or")),
        ("powers: ", listed(hero.powers)),
        ("costume: ", hero.costume),
        ("battle cry: ", hero.battle_cry),
        ("", ", ".join(hero.tags)),
        ("", _speciality(hero.speciality)),
        ("secretly ", hero.secret_identity),
    )
    return [label + fact for label, fact in facts if fact]


@team.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--carried-over", is_flag=True, help="As team add --carried-over would read them.")
@click.option("--edit", is_flag=True, help="As team edit would read them.")
@timeline_option
@format_option("table", "json")
def check(files: tuple[str, ...], carried_over: bool, edit: bool, timeline: str | None, format: str) -> None:
    """Show what files would register, and record nothing.

    The exit status is 1 if a team has faults.

    \b
    Example:
      campaign team check night-shift.toml
    """
    checks = campaign().team.check(*sources(files), carried_over=carried_over, edit=edit, timeline=timeline)
    show(format, checks, Table([], []), (block for each in checks for block in _checked(each)))
    warn(warning for each in checks for warning in each.warnings)
    if faults := [Fault(fault.message, fault.hint) for each in checks for fault in each.faults]:
        raise LedgerError.of(faults)


def _checked(check: TeamCheck) -> Iterator[Block]:
    if check.profile:
        yield from _page(check.profile)
        if check.points_allowed is not None:
            costs = ", ".join(f"{hero} {points}" for hero, points in check.hero_points.items())
            yield f"It spends {check.points_spent} of {check.points_allowed} points: {costs}."


@team.command()
@click.argument("file")
@reason_option
@click.option("--exact", is_flag=True, help="Set every number as the file has it, even those that play has changed.")
@timeline_option
def edit(file: str, reason: str, exact: bool, timeline: str | None) -> None:
    """Change anything about a team, its roster included.

    A number that is as it was in the team's last file keeps what play has made of it. To rename the team or a
    hero, add formerly = "Old Name". campaign template team --team NAME prints the team as it stands.
    A spreadsheet may hold several teams; campaign template team --all prints one.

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
