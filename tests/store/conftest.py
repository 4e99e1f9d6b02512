from tests.store.fixtures import campaign, cluster, demo, home, hosted, place  # noqa: F401
