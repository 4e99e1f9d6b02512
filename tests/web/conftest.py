import pytest

from tests.web.client import Visitor


@pytest.fixture
def visit(clock):
    """Opens the desk on a ledger, by default ./campaign.db, with the tests' clock."""
    visitors = []

    def opened(ledger="campaign.db", **options):
        visitors.append(Visitor(ledger, **{"clock": clock, **options}))
        return visitors[-1]

    yield opened
    for visitor in visitors:
        visitor.close()
