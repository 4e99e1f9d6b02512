import json
import re
import shutil
from pathlib import Path

import pytest

from ledger.publish.site.links import roll_link
from tests.audit.forgery import forged
from tests.given import SAMPLES
from tests.publish.site.browser import PLAIN_HOST, served

ROLL = "3/focus/umbrella-man"


def find(within, selector):
    return within.find_element("css selector", selector)


def count(browser, selector):
    return browser.execute_script("return document.querySelectorAll(arguments[0]).length", selector)


def visit(browser, folder, link):
    browser.get("about:blank")
    browser.get(f"{Path(folder).resolve().as_uri()}/{link}")


def check_all(browser):
    find(browser, "#check-all").click()
    return find(browser, "#summary .result").text.splitlines()


def check_one(browser, folder, address):
    visit(browser, folder, roll_link(address))
    find(browser, ".roll:target button").click()
    return find(browser, ".roll:target .result").text.splitlines()


def paste(browser, text, seed=1):
    field = find(browser, f"#mine-{seed}")
    browser.execute_script(
        "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))", field, text
    )
    return find(browser, f"#seed-{seed} output").text


def changed_copy(site, pattern, replacement):
    shutil.copytree(site, "changed")
    path = Path("changed/rolls-3.html")
    changed, times = re.subn(pattern, replacement, path.read_text("utf-8"), count=1, flags=re.DOTALL)
    assert times == 1
    path.write_text(changed, "utf-8")
    return "changed"


def test_every_issue_of_the_demo_checks(browser, demo, demo_folder, demo_site):
    issues = [each.issue for each in demo.rolls()]
    for issue in range(1, 9):
        visit(browser, demo_site, f"rolls-{issue}.html")
        rolls = issues.count(issue)
        assert check_all(browser)[0] == f"{rolls} of {rolls} match, but only on this page’s word."
        assert count(browser, "#summary .result.unsure") == 1
        # The page says which mail to paste.
        asked = re.search(r"Paste the (?:bulletin of issue (\d+)|opening notice)", find(browser, "label").text)
        mail = f"issue-{asked[1]}.txt" if asked[1] else "opening.txt"
        paste(browser, (demo_folder / "bulletins" / mail).read_text("utf-8"))
        assert check_all(browser)[0] == f"Every roll matches: {rolls} of {rolls}."
        assert count(browser, "#summary .result.holds") == (not count(browser, ".afterthought"))
        assert count(browser, "[data-checked=holds]") == rolls


def test_a_rolls_link_leads_to_it_and_its_button_checks_it(browser, demo_site):
    assert check_one(browser, demo_site, ROLL) == [
        "It matches, but rests on this page’s word.",
        "The commitment is this page’s word, until you paste your own.",
        "The seed gives the commitment.",
        "The orders give the stir.",
        "The seed, the stir and the address give 1, as shown.",
    ]


def test_one_changed_face_fails(browser, demo_site):
    site = changed_copy(demo_site, f'(id="{ROLL}".*?data-sides="6">)1', r"\g<1>6")
    told = check_one(browser, site, ROLL)
    assert (told[0], told[-1]) == (
        "The check fails!",
        "The seed, the stir and the address give 1, but the page shows 6.",
    )
    told = check_all(browser)
    assert (told[0], told[-1], count(browser, "[data-checked=fails]")) == (
        "The check fails!",
        f"Other faces: {ROLL}",
        1,
    )


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        ('(commitment">)....', r"\g<1>0000", "The seed does not give the commitment"),
        ('(revealed">)....', r"\g<1>0000", "The seed does not give the commitment"),
        ('(revealed">)[0-9a-f]+', r"\1", "The page cannot be read"),
        ('(hash stir">)....', r"\g<1>0000", "The orders do not give the stir"),
        ('<blockquote class="text">.*?</blockquote>', "", "The orders do not give the stir"),
    ],
)
def test_a_changed_commitment_seed_stir_or_order_fails(browser, demo_site, pattern, replacement, cause):
    told = check_one(browser, changed_copy(demo_site, pattern, replacement), ROLL)
    assert told[0] == "The check fails!"
    assert [line for line in told if line.startswith(cause)]


def test_a_forged_ledger_gives_a_page_that_fails(browser, played):
    with forged() as rows:
        roll = rows.first("roll").body
        roll["faces"] = [roll["faces"][0] % 6 + 1]
    played.site("site")
    assert check_one(browser, "site", roll["address"])[0] == "The check fails!"
    assert check_all(browser)[-1] == "Marked failed below: 1 roll."


def test_the_script_matches_the_vectors(browser, demo_site):
    visit(browser, demo_site, "rolls-1.html")
    work = """const v = arguments[0], key = await hmac(v.seed, v.stir);
        return {...v, commitment: await commitmentOf(v.seed), key, faces: await facesOf(key, v.address, v.sides)};"""
    for vector in json.loads((SAMPLES / "dice-vectors.json").read_text("utf-8")):
        given = {key: vector[key] for key in ("seed", "stir", "address", "sides")}
        assert browser.execute_script(work, given) == vector
    stir = json.loads((SAMPLES / "stir-vector.json").read_text("utf-8"))
    assert browser.execute_script("return stirOf(arguments[0])", stir["texts"]) == stir["stir"]


def test_a_commitment_can_be_pasted_as_mail_leaves_it(browser, demo, demo_folder, demo_site):
    visit(browser, demo_site, "rolls-3.html")
    own, mails = demo.audit(ROLL).commitment, demo_folder / "bulletins"
    quoted = [f"{mark} {own[:40]}\r\n{mark} {own[40:]}" for mark in ("> >", "|")]
    for text in (own, f" {own.upper()}\n", *quoted, (mails / "issue-2.txt").read_text()):
        assert paste(browser, text) == "The commitment is the one in your mail."
    assert check_all(browser)[:2] == ["Every roll matches: 159 of 159.", "The commitment is the one in your mail."]
    assert "not a whole commitment" in paste(browser, own[:63])
    assert count(browser, ".result, [data-checked]") == 0
    assert "has the commitment for issue 4" in paste(browser, (mails / "issue-3.txt").read_text())
    assert check_all(browser)[0] == "159 of 159 match, but only on this page’s word."
    for text in ("0" * 64, (mails / "issue-2.txt").read_text().replace(own, "0" * 64)):
        assert paste(browser, text).endswith("ask the referee why it changed.")
        assert check_all(browser)[0] == "The check fails!"


def test_the_summary_comes_into_view_and_counts_the_rolls_that_a_retcon_made(browser, demo, demo_site):
    made = sum("later edit" in demo.audit(each.address).why for each in demo.rolls() if each.issue == 4)
    visit(browser, demo_site, "rolls-4.html")
    browser.execute_script("document.getElementById('check-all').click()")
    told = find(browser, "#summary .result")
    assert f"Made by a retcon, when the faces could be foreseen: {made} rolls." in told.text
    in_view = "const box = arguments[0].getBoundingClientRect(); return box.top >= 0 && box.bottom <= innerHeight"
    assert browser.execute_script(in_view, told)


def test_awkward_text_checks_and_rolls_that_are_not_proved_are_never_called_so(browser, unruly_site):
    assert check_one(browser, unruly_site, "1/table/señor-niño/1")[0] == "It matches, but rests on this page’s word."
    total, told = count(browser, ".roll"), check_all(browser)
    assert told[0] == f"{total - 2} of {total} match, but not every roll is proved."
    assert told[-3:] == ["The orders give the stir.", "The faces are as shown.", "Marked unprovable below: 2 rolls."]
    assert check_one(browser, unruly_site, "2/table/referee/2")[0] == "It matches, but rests on this page’s word."
    assert check_one(browser, unruly_site, "2/event/tenth")[0] == "It matches, but is still unprovable."
    visit(browser, unruly_site, "rolls-3.html")
    assert (count(browser, "button"), find(browser, ".verdict .tag").text) == (0, "PENDING")


def test_on_plain_http_the_page_says_so_and_shows_the_openssl_lines(browser, demo_site):
    with served(demo_site) as port:
        browser.get(f"http://{PLAIN_HOST}:{port}/{roll_link(ROLL)}")
        assert "withhold the Web Crypto" in find(browser, "#no-crypto").text
        assert count(browser, "button:not([hidden])") == 0
        for lines in (".seed .shell pre", "#turn .shell pre", ".roll:target pre"):
            assert "openssl dgst" in find(browser, lines).text
        browser.get(f"http://127.0.0.1:{port}/rolls-3.html")
        assert not find(browser, "#no-crypto").is_displayed()
        assert check_all(browser)[0].startswith("159 of 159 match")


def test_without_javascript_the_rolls_read_and_no_dead_button_shows(browser, demo_site):
    browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        visit(browser, demo_site, roll_link(ROLL))
    finally:
        browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
    assert "Umbrella-Man rolls d6 for Focus" in find(browser, ".roll:target").text
    assert count(browser, "button:not([hidden]), .scripted:not([hidden])") == 0


def too_wide(browser, site, pattern=".*"):
    """With everything unfolded."""
    measure = """document.querySelectorAll("details").forEach((each) => (each.open = true));
        return [innerWidth, document.documentElement.scrollWidth - document.documentElement.clientWidth];"""
    widths = {}
    for path in site.glob("*.html"):
        if re.fullmatch(pattern, path.name):
            browser.get(path.as_uri())
            widths[path.name] = browser.execute_script(measure)
    assert len(widths) > 5
    return [name for name, width in widths.items() if width != [375, 0]]


def test_no_page_scrolls_sideways_on_a_phone(browser, demo_site, unruly_site):
    # One resolved issue of the demo stands for the rest.
    assert too_wide(browser, demo_site, r"(?!hero-[^u])\D*|.*-[39].html") == too_wide(browser, unruly_site) == []


def test_nor_does_a_page_of_another_game(browser, evening):
    assert too_wide(browser, evening[1]) == []


SPOILT = """
for (const name of ["--shout", "--plain"]) document.documentElement.style.setProperty(name, "DejaVu Sans, monospace");
const spoilt = [], range = new Range();
for (const cell of document.querySelectorAll(".standings .team span, .scores dd, .scores dt"))
  for (const word of cell.firstChild.data.matchAll(/[^ ]+/g)) {
    range.setStart(cell.firstChild, word.index), range.setEnd(cell.firstChild, word.index + word[0].length);
    if (range.getClientRects().length > 1) spoilt.push(word[0]);
  }
for (const text of document.querySelectorAll(".map g > polygon ~ text")) {
  const own = text.getBBox(), district = text.parentNode.firstElementChild.getBBox();
  if (own.x < district.x || own.x + own.width > district.x + district.width) spoilt.push(text.textContent);
}
for (const table of document.querySelectorAll(".standings"))
  if (table.offsetWidth > table.parentNode.offsetWidth) spoilt.push("the standings scroll");
return spoilt;
"""


@pytest.mark.parametrize("page", ["index.html", "team-night-shift.html"])
def test_in_a_wide_font_on_a_phone_words_stay_whole_and_names_stay_in_their_districts(browser, demo_site, page):
    browser.get((demo_site / page).as_uri())
    assert browser.execute_script(SPOILT) == []


def test_the_rolls_of_another_game_check(browser, evening):
    for path in evening[1].glob("rolls-*.html"):
        browser.get(path.as_uri())
        if checkable := count(browser, ".roll button"):
            assert check_all(browser)[0] != "The check fails!"
            assert count(browser, "[data-checked=holds]") == checkable
        assert count(browser, "[data-verdict=proved]") == checkable
