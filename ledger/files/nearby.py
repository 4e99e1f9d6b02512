"""Looking around for a file whose name was mistyped, or which was moved."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

# Deep enough for backups/issue-3/campaign.key.
_LEVELS_DOWN = 2
# The folder may be a whole home folder, and an error should not take long.
_MOST_ENTRIES = 10_000


def paths_near(folders: Iterable[Path]) -> Iterator[Path]:
    """What is in the folders, and then in their folders, nearest first. It passes over what it may not read."""
    return islice(_walk(folders), _MOST_ENTRIES)


def _walk(folders: Iterable[Path]) -> Iterator[Path]:
    waiting = deque((folder, 0) for folder in dict.fromkeys(folders))
    while waiting:
        folder, level = waiting.popleft()
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                yield path
                if level < _LEVELS_DOWN and not path.name.startswith("."):
                    waiting.append((path, level + 1))
