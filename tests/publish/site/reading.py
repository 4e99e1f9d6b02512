"""Reading a built site as a browser without JavaScript would."""

from pathlib import Path
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser


def page(folder, name):
    return LexborHTMLParser(Path(folder, name).read_text("utf-8"))


def words(node):
    return " ".join(node.text().split())


def texts(node, selector):
    return [words(each) for each in node.css(selector)]


def table(node, cell="th, td"):
    return [texts(row, cell) for row in node.css("tbody tr")]


def files(folder):
    return {each.name: each.read_bytes() for each in Path(folder).iterdir()}


def dead_links(folder):
    """Anything but a file of the site, or a place in one, counts as dead: so does another host."""
    pages = {each.name: page(folder, each.name) for each in Path(folder).glob("*.html")}
    places = {each.name: {""} for each in Path(folder).iterdir()}
    for name, tree in pages.items():
        ids = [each.id for each in tree.css("[id]")]
        assert len(ids) == len(set(ids)), f"{name} has an id twice"
        places[name] |= set(ids)
    links = [
        (name, each.attributes.get("href") or each.attributes["src"])
        for name, tree in pages.items()
        for each in tree.css("[href]:not([rel=icon]), [src]")
    ]
    assert len(links) > 5 * len(pages) > 0
    return [
        (name, link)
        for name, link in links
        if unquote(link.partition("#")[2]) not in places.get(link.partition("#")[0] or name, ())
    ]
