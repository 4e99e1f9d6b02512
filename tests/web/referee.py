"""A referee at the desk in Chromium, who finds things by the words on the screen, and checks each new page."""

from urllib.parse import unquote, urlsplit

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.accessibility import scrolls_sideways, serious_findings
from tests.publish.site.browser import set_width

DESKTOP, PHONE = 1100, 375
_FIND = """
const [selector, words, index] = arguments;
const found = [...document.querySelectorAll(selector)].filter(
  (each) => each.checkVisibility() && each.textContent.trim().startsWith(words)).at(index);
found?.scrollIntoView({block: "center"});
return found?.control ?? found;
"""
_IS_NEXT_PAGE = """
return !window.isLeft && document.readyState === "complete" && !document.querySelector("[data-job]");
"""
_MOST_TABS = 80


class Referee:
    """`checked` has the routes whose pages have been held to axe, to both widths and to a clean console."""

    def __init__(self, browser, server):
        self.browser, self.checked = browser, set()
        self._routes, self._origin = server.app.url_map.bind("127.0.0.1"), server.address.partition("/?")[0]
        set_width(browser, DESKTOP)
        browser.get(server.address)
        self.check()

    @property
    def text(self):
        return self.browser.execute_script("return document.querySelector('main').textContent")

    def _soon(self, look, what):
        return WebDriverWait(self.browser, 60, 0.03).until(lambda _: look(), what)

    def sees(self, words):
        self._soon(lambda: words in self.text, words)

    def _find(self, selector, words, index=0):
        found = self.browser.execute_script(_FIND, selector, words, index)
        assert found, f"no {words} on {self.browser.current_url}: {self.text}"
        return found

    def _leave(self, act):
        self.browser.execute_script("window.isLeft = true")
        act()
        self._soon(lambda: self.browser.execute_script(_IS_NEXT_PAGE), "the next page")
        assert not self.browser.execute_script("return document.querySelector('.fault, .slip')?.textContent")
        self.check()

    def click(self, words):
        self._leave(self._find("a, button", words).click)

    def unfold(self, words):
        self._find("summary", words).click()

    def fill(self, label, value, index=0):
        field = self._find("label", label, index)
        if field.tag_name == "select":
            Select(field).select_by_visible_text(value)
        else:
            field.send_keys(str(value))

    def type(self, *keys):
        ActionChains(self.browser, duration=0).send_keys(*keys).perform()

    def press(self, *keys):
        """Keys that end in a new page."""
        self._leave(lambda: self.type(*keys))

    def tab_to(self, words):
        for _ in range(_MOST_TABS):
            self.type(Keys.TAB)
            script = "const it = document.activeElement; return (it.labels?.[0] ?? it).textContent.trim()"
            if self.browser.execute_script(script).startswith(words):
                return
        raise AssertionError(f"the Tab key never reaches {words}")

    def look_at(self, path):
        self.browser.get(self._origin + path)
        self.check(even_if_seen=True)

    def check(self, even_if_seen=False):
        address = self.browser.current_url
        route = self._routes.match(unquote(urlsplit(address).path))[0]
        if even_if_seen or route not in self.checked:
            self.checked.add(route)
            assert not scrolls_sideways(self.browser), address
            set_width(self.browser, PHONE)
            assert (scrolls_sideways(self.browser), serious_findings(self.browser)) == (False, []), address
            set_width(self.browser, DESKTOP)
            self.check_console()

    def check_console(self):
        assert [each for each in self.browser.get_log("browser") if each["level"] in ("SEVERE", "WARNING")] == []
