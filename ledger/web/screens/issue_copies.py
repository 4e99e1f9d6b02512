"""Building the players' site, and backing up."""

from ledger import Campaign
from ledger.web import jobs
from ledger.web.context import about, campaign, desk
from ledger.web.hints import in_a_browser
from ledger.web.places import Places, new_folder_in
from ledger.web.screen import Screen
from ledger.web.steps import edition
from ledger.web.words import counted

screen = Screen("issue_copies")

_NO_ADDRESS = "the site's order form does not know your mail address; publish it on the page Settings, and build again"


@screen.action("/site", needs_point=False)
def site() -> str:
    folder, shown = Places(campaign()).chosen("site"), edition()

    def work(opened: Campaign, job: jobs.Job) -> None:
        built = opened.site(folder, progress=job.progress)
        Places(opened).remember("site", folder, site_of=shown)
        job.reply.said.append(
            f"The site has {counted(built.pages, 'page')}. To look at it, open {folder / 'index.html'}."
            " To publish it, copy that folder to your web space, or zip it and mail it"
        )
        job.reply.warnings += map(in_a_browser, built.warnings)
        if opened.standings() and not opened.contact().address:
            job.reply.warnings.append(_NO_ADDRESS)

    return jobs.start("Building the site", work)


@screen.action("/backups", needs_point=False)
def back_up() -> str:
    """A backup is never overwritten, so each goes in a new folder inside the chosen one."""
    folder, held = Places(campaign()).chosen("backups"), edition()
    today, issue = desk().clock(), about().issue

    def work(opened: Campaign, job: jobs.Job) -> None:
        fresh = new_folder_in(folder, today, issue)
        has_key = opened.backup(fresh).key
        Places(opened).remember("backups", folder, backup_of=held, last_backup=str(fresh))
        job.reply.said.append(f"Backed up to {fresh}" + (". It holds the key, so keep it private" if has_key else ""))
        if not has_key:
            job.reply.warnings.append("the key file is missing, so this backup has none")

    return jobs.start("Backing up", work)
