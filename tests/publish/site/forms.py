"""Driving the site's forms, and what mail programs do to their text."""

import textwrap
from urllib.parse import parse_qs, urlsplit

from tests.games.mystery_men.orders.test_wording import random_names

AWKWARD = [
    "<script>alert(1)</script>", "'><img src=x onerror=alert(2)>", "正義の味方", "[Power] 5 [End of form]",
    "The Really Quite Remarkably Long-Named Protector of All That Is > Good", "W" * 120, "50% a+b=c&d #1",
]  # fmt: skip
_FILL = """
for (const [selector, value] of arguments[0]) {
  const field = document.querySelector(selector);
  if (!field || field.disabled || field.closest("[hidden]")) throw new Error(`${selector} is not on offer`);
  if (field.tagName === "BUTTON") field.click();
  else if (field.type === "checkbox") field.checked = value;
  else field.value = value;
  if (field.options && (field.selectedIndex < 0 || field.selectedOptions[0].disabled)) {
    throw new Error(`${selector} does not offer ${value}`);
  }
  if (arguments[1]) field.dispatchEvent(new Event("input", {bubbles: true}));
}
document.getElementById("form").dispatchEvent(new Event("input"));
const send = document.getElementById("send");
return [document.getElementById("written").value, send.checkVisibility() ? send.href : null];
"""


def awkward_names(random, count):
    names = [*AWKWARD, *random_names(random, count - len(AWKWARD))]
    return random.sample(names, count)


def visit(browser, site, page):
    """Opens a page that remembers nothing."""
    browser.get((site / "play.html").as_uri())
    browser.execute_script("localStorage.clear(); sessionStorage.clear()")
    browser.get((site / page).as_uri())


def fill(browser, *entries, one_by_one=True):
    """Gives each field, by its selector, a value. Returns the text that the form writes, and its link if it has one."""
    return browser.execute_script(_FILL, entries, one_by_one)


def shown(browser, selector):
    script = "const found = document.querySelector(arguments[0]); return found.checkVisibility() ? found.innerText : ''"
    return browser.execute_script(script, selector)


def mailed(link):
    """The address, subject and text of a mailto: link."""
    parts = urlsplit(link)
    query = parse_qs(parts.query.replace("+", "%2B"))
    return parts.path, query["subject"][0], query["body"][0].replace("\r\n", "\n")


def wrapped(text, width=72):
    lines = text.split("\n")
    return "\n".join(textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False) for line in lines)


def quoted(text):
    return textwrap.indent(text, "> ", lambda line: True)
