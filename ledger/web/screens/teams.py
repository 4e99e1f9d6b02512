"""Teams: the list of them, each one's sheet, and the form that adds or changes one."""

from itertools import groupby

from flask import Response, render_template, request

from ledger.web import team_form
from ledger.web.context import campaign
from ledger.web.outlines import Drawing, from_data, from_form, placing_faults, reshaped
from ledger.web.sayings import say_events, say_filed
from ledger.web.screen import Screen, Tab
from ledger.web.team_form import FORM, HERO_WITH_RECORD, slug, team_called

screen = Screen("teams", Tab(40, "Teams", "/teams"))
screen.add_app_template_filter(slug, "team_slug")


@screen.get("/teams")
def teams() -> str:
    rosters = {team: list(heroes) for team, heroes in groupby(campaign().roster(), lambda hero: hero.team)}
    standings = campaign().standings()
    retired = [team for team, heroes in rosters.items() if heroes[0].status == "retired"]
    return render_template("teams.html", standings=standings, rosters=rosters, retired=retired)


@screen.get("/teams.csv")
def spreadsheet() -> Response:
    """Every team as it stands or, if asked for, an example to fill in."""
    is_example = "example" in request.args
    rows = campaign().template("team", all_teams=not is_example, format="csv")
    saved_as = "example-team.csv" if is_example else "teams.csv"
    # Without the mark, Excel would read it in the computer's own code page.
    content = rows.removeprefix("\ufeff").encode("utf-8-sig")
    return Response(content, mimetype="text/csv", headers={"Content-Disposition": f"attachment; filename={saved_as}"})


@screen.get("/teams/<name>")
def sheet(name: str) -> str:
    return render_template("teams_sheet.html", team=campaign().team.show(team_called(name), private=True))


@screen.action("/teams/<name>")
def retire_or_restore(name: str) -> None:
    change = campaign().team.restore if "restore" in request.form else campaign().team.retire
    say_events(change(team_called(name)))


@screen.get("/new-team")
def new_team() -> str:
    rules = team_form.house_rules()
    drawing = Drawing.resumed("team", FORM) or Drawing(from_data({}, FORM), focus="name")
    heroes = drawing.outline["heroes"]
    # Straight after a hero is removed, an empty row in their place would look as if nothing had happened.
    if drawing.focus != "heroes":
        heroes += [from_data({}, HERO_WITH_RECORD) for _ in range(len(heroes), rules["fewest_heroes"])]
    points, districts = team_form.points_of(drawing.outline), team_form.districts(rules)
    return render_template(
        "teams_form.html", team=None, drawing=drawing, rules=rules, districts=districts, points=points
    )


@screen.post("/new-team/points")
def points() -> str:
    return render_template("teams_points.html", points=team_form.points_of(from_form(request.form, FORM)))


@screen.action("/new-team")
def add() -> str | None:
    if reshaped(outline := from_form(request.form, FORM), FORM):
        return None
    with placing_faults():
        (filing,) = campaign().team.add(team_form.team_data(outline), carried_over=bool(outline["carried_over"]))
    say_filed(filing)
    return "/teams"


@screen.get("/teams/<name>/edit")
def editing(name: str) -> str:
    team, rules = team_called(name), team_form.house_rules()
    drawing = Drawing.resumed("team", FORM) or Drawing(team_form.as_it_stands(team))
    return render_template(
        "teams_form.html", team=team, drawing=drawing, rules=rules, districts=team_form.districts(rules), points=None
    )


@screen.action("/teams/<name>/edit")
def edit(name: str) -> str | None:
    if reshaped(outline := from_form(request.form, FORM), FORM):
        return None
    data = team_form.team_data(outline) | {"formerly": team_called(name)}
    # The form shows the ratings that play has reached, so each is meant exactly.
    with placing_faults():
        filing = campaign().team.edit(data, reason=outline["reason"], exact=True)
    say_filed(filing)
    return f"/teams/{slug(filing.team)}"
