"""The only way in which tests reach below the public library."""


def timeline_of(campaign, name=None):
    return campaign._workspace.timeline(name)


def state_of(campaign, timeline=None, at=None):
    return campaign._workspace.view(at, timeline).state


def store_of(campaign):
    return campaign._workspace.store


def key_of(campaign):
    return campaign._workspace.key()
