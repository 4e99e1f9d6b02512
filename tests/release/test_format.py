"""The lists of kinds in docs/maintainers/format.md, and in the verifier that was written from it, are the code's."""

import re

import pytest

from events.base import Binding, Bookkeeping, Secret
from events.kinds import all_kinds, stored_names
from tests import second_verifier
from tests.campaigns import sql
from tests.docs.pages import ROOT
from tests.release.frozen import RARITIES, thaw

PAGE = " ".join((ROOT / "docs/maintainers/format.md").read_text("utf-8").split())


def kinds_in(words):
    return set(re.findall(r"`([a-z-]+\.\d+)`", words))


@pytest.mark.parametrize(
    ("base", "sentence", "verifiers"),
    [
        (Secret, r"instead\. Only (.*?) may be withheld", second_verifier.SECRET),
        (Binding, r"None may be a (.*?) \|", second_verifier.BINDING),
    ],
    ids=["withheld", "never dropped"],
)
def test_the_page_and_the_second_verifier_list_the_codes_kinds(base, sentence, verifiers):
    assert kinds_in(re.search(sentence, PAGE)[1]) == verifiers == stored_names(base)


def test_the_page_has_every_kind_of_bookkeeping():
    assert kinds_in(PAGE) >= second_verifier.BOOKKEEPING == stored_names(Bookkeeping)


def test_the_page_names_no_kind_that_the_code_lacks():
    assert kinds_in(PAGE) <= all_kinds().keys()


def test_the_page_lists_every_private_stream():
    thaw(1, RARITIES)
    streams = sql("campaign.db", "SELECT originator_id FROM stored_events WHERE originator_id LIKE 'private/%'")
    listed = re.findall(r"`([a-z]+)[/`]", re.search(r"Under `private/`(.*)The key file", PAGE)[1])
    assert {stream.split("/")[1] for (stream,) in streams} == set(listed)
