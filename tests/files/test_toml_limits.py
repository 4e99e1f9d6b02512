import random
import tomllib
import tracemalloc

import pytest

from ledger import LedgerError
from ledger.files.text import Text
from ledger.files.toml import parse_toml

DEEP = ".".join("a" * 10_000)
COSTLY = {
    "key": (f"{DEEP}=1", "20 parts in a dotted key"),
    "key with no value": (DEEP, "20 parts"),
    "heading": (f"[{DEEP}]", "20 parts"),
    "heading of a list": (f"[[{DEEP}]]", "20 parts"),
    "inline": (f"x = {{{DEEP} = 1}}", "20 parts"),
    "quoted and spaced": (" .\t".join(['"#"', "'\"'", '""'] * 1_000) + " = 1", "20 parts"),
    "after a long string": (f'x = {{y = """\\""""", z = \'\'\'\\\'\'\', {DEEP} = 1}}', "20 parts"),
    "lists": ("x = " + "[\n" * 5_000, "20 brackets"),
    "inline tables": ("x = " + "{a=" * 5_000, "20 brackets"),
    "many tables": ("".join(f"[t{n}.a.a.a.a.a.a.a.a.a]\n" for n in range(5_001)), "50,000 tables"),
    "number": ("x = 0x" + "f" * 100_000, "1,000 characters"),
}


@pytest.mark.parametrize("name", COSTLY)
def test_costly_toml_is_refused_at_a_stated_limit_before_it_takes_memory(name):
    content, limit = COSTLY[name]
    tracemalloc.start()
    try:
        with pytest.raises(LedgerError, match=rf"issue.toml, line \d+: it is past the limit of {limit}"):
            parse_toml(Text("issue.toml", content))
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_dots_and_brackets_in_strings_and_comments_are_only_text():
    chance, read = random.Random(1), 0
    pieces = ["a." * 30, "[" * 30, "{" * 30, '"', "'", '\\"', "\\\\", "#", "\n", " "]
    for _ in range(2_000):
        quote = chance.choice(['"', "'", '"""', "'''"])
        inside = "".join(chance.choices(pieces, k=4))
        content = f"{'a.' * 19}a = {quote}{inside}{quote} # {pieces[0]}\nb = [{'1.5, ' * 30}]"
        try:
            expected = tomllib.loads(content)
        except ValueError:
            continue
        read += 1
        assert parse_toml(Text("x", content)) == expected
    assert read > 500


def test_rules_set_has_the_same_limits(campaign, cli):
    ran = cli("rules set --reason Because", f"foes_save={{{DEEP[:9_999]}=1}}")
    assert (ran.status, "limit of 20 parts" in ran.err) == (1, True)
