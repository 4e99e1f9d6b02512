"""The mails of shapes.txt, each a reply in issue 2 with stale orders in it."""

from pathlib import Path
from textwrap import indent

import pytest

from tests.campaigns import new_campaign
from tests.given import SAMPLES
from tests.mail.post import mail, message, reading, submit

SHAPES = Path(__file__).with_name("shapes.txt").read_text("utf-8").split("\n=== ")[1:]


@pytest.fixture(scope="module")
def second_issue(tmp_path_factory):
    with new_campaign(tmp_path_factory.mktemp("campaign")) as campaign:
        receipt = submit(campaign, mail("Everyone patrols the Airport.")).text
        campaign.issue.resolve(force=True)
        campaign.issue.announce(SAMPLES / "issue-1.toml")
        yield campaign, receipt


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.partition(" =>")[0])
def test_only_the_new_orders_are_read(second_issue, shape):
    campaign, receipt = second_issue
    label, _, body = shape.replace("·", " ").partition("\n")
    body = body.replace("{receipt}", receipt).replace("{> receipt}", indent(receipt, "> ", bool))
    text, _, html = body.removeprefix("--- flowed\n").partition("--- html\n")
    built = message(text or None, html, subject="Re: Orders")
    if body.startswith("--- flowed"):
        built.set_param("format", "flowed")
    assert reading(campaign, built.as_bytes()) == label.partition("=> ")[2]
