"""What belongs to no tab: the site's stylesheet, and the page of a job."""

from importlib.resources import files

from flask import Response, redirect, render_template
from werkzeug.wrappers import Response as AnyResponse

from ledger.web.acting import with_reply
from ledger.web.context import desk
from ledger.web.screen import Screen

screen = Screen("frame", on_export=True, needs_ledger=False)


@screen.get("/site.css")
def site_style() -> Response:
    return Response(files("ledger").joinpath("publish/site/static/site.css").read_bytes(), mimetype="text/css")


@screen.get("/jobs/<ticket>")
def job(ticket: str) -> AnyResponse | str:
    if (running := desk().jobs.get(ticket)) is None:
        return redirect("/", 303)
    if running.is_over:
        return redirect(with_reply(running.then, running.reply), 303)
    return render_template("job.html", job=running)
