"""What a page in Chromium owes to every reader."""

from functools import cache

from tests.needs import axe_core

_RUN = """
const done = arguments[0];
axe.run({resultTypes: ["violations"]}).then((found) => done(found.violations.map(
  (each) => [each.impact, each.id, each.nodes.slice(0, 3).map((node) => node.html.slice(0, 150))])));
"""
_source = cache(axe_core)


def serious_findings(browser):
    """What axe-core calls serious or critical on the page that is open."""
    browser.execute_script(_source())
    return [
        (rule, where) for impact, rule, where in browser.execute_async_script(_RUN) if impact in ("serious", "critical")
    ]


def scrolls_sideways(browser):
    return browser.execute_script("return document.documentElement.scrollWidth > document.documentElement.clientWidth")
