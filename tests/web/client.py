"""The desk as a browser would use it, without a browser: quick, and with no socket."""

import re
import time
from collections import Counter
from urllib.parse import parse_qs, unquote, urljoin, urlsplit

from jinja2 import BytecodeCache
from selectolax.lexbor import LexborHTMLParser

from ledger.web.app import create_app
from ledger.web.desk import Desk
from ledger.web.door import Door

PORT = 8437
ORIGIN = f"http://127.0.0.1:{PORT}"


class _Compiled(BytecodeCache):
    """Compiling the templates takes longer than most tests do, so all their desks share the work."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


COMPILED = _Compiled()


class Page:
    def __init__(self, visitor, response):
        self.visitor, self.response, self.status = visitor, response, response.status_code
        self.url, self.html = response.request.url, LexborHTMLParser(response.text)

    @property
    def text(self):
        return " ".join((self.html.css_first("main") or self.html.body).text(separator=" ").split())

    @property
    def fault(self):
        node = self.html.css_first(".fault")
        return node and " ".join(node.text(separator=" ").split())

    def fields(self, form):
        """What a browser would send for the form with this id, as it stands."""
        sent = {}
        for node in self.html.css_first(f'form[id="{form}"]').css("input[name], select[name], textarea[name]"):
            traits = node.attributes
            if node.tag == "select":
                option = node.css_first("option[selected]") or node.css_first("option")
                values = [option.attributes.get("value") or ""] if option else []
            elif traits.get("type") in ("checkbox", "radio", "file"):
                values = [traits.get("value", "on") or ""] if "checked" in traits else []
            else:
                values = [node.text() if node.tag == "textarea" else traits.get("value") or ""]
            if values and "disabled" not in traits:
                sent.setdefault(traits["name"], []).extend(values)
        return sent

    def submit(self, form, press=None, **typed):
        """`press` is the start of a button's label. A value of None clears a checkbox."""
        node = self.html.css_first(f'form[id="{form}"]')
        assert node, f"the page has no form {form}: {self.text:.300}"
        data, action = self.fields(form), node.attributes.get("action")
        if press:
            button = next(each for each in node.css("button") if each.text().strip().startswith(press)).attributes
            action = button.get("formaction") or action
            data |= {button["name"]: button.get("value") or ""} if "name" in button else {}
        data = {name: value for name, value in (data | typed).items() if value is not None}
        if node.attributes.get("method") != "post":
            return self.visitor.get(urljoin(self.url, action), query_string=data)
        return self.visitor.post(urljoin(self.url, action), data)

    def follow(self, words):
        link = next(each for each in self.html.css("a[href]") if words in each.text())
        return self.visitor.get(urljoin(self.url, link.attributes["href"]))


class Visitor:
    """Someone whom the door has let in."""

    def __init__(self, ledger="campaign.db", key=None, clock=None):
        self.desk, self.door = Desk(str(ledger), key, clock), Door()
        self.door.port = PORT
        self.app = create_app(self.desk, self.door)
        self.app.config.update(PROPAGATE_EXCEPTIONS=True, SERVER_NAME=f"127.0.0.1:{PORT}")
        self.app.jinja_env.bytecode_cache = COMPILED
        self.client = self.app.test_client()
        self.client.get(f"/?token={self.door.token}")

    def get(self, path, **options):
        return self._once_done(self.client.get(path, follow_redirects=True, **options))

    def post(self, path, data):
        return self._once_done(self.client.post(path, data=data, headers={"Origin": ORIGIN}, follow_redirects=True))

    def _once_done(self, response):
        while response.request.path.startswith("/jobs/"):
            time.sleep(0.02)
            response = self.client.get(response.request.path, follow_redirects=True)
        return Page(self, response)

    def close(self):
        self.desk.close()


def every_route(app):
    """A method and a path for each, with something in place of each variable part."""
    return [
        (method, re.sub("<[^>]+>", "1", re.sub(r"<any\((\w+)[^>]+>", r"\1", rule.rule)))
        for rule in app.url_map.iter_rules()
        for method in sorted(rule.methods & {"GET", "POST"})
    ]


def every_page(visitor, each_route=3):
    """The pages that links lead to from the front, a few of each route."""
    adapter, waiting, seen, counts = visitor.app.url_map.bind("127.0.0.1"), [f"{ORIGIN}/"], set(), Counter()
    while waiting:
        url = waiting.pop(0).partition("#")[0]
        parts = urlsplit(url)
        if url in seen or not url.startswith(ORIGIN):
            continue
        seen.add(url)
        sort = adapter.match(unquote(parts.path))[0], frozenset(parse_qs(parts.query))
        counts[sort] += 1
        if counts[sort] <= each_route:
            page = visitor.get(url)
            yield sort, page
            waiting += [urljoin(page.url, link.attributes["href"]) for link in page.html.css("a[href]")]
