"""Programs that some tests need, and that a machine may lack."""

import os
import shutil
import sys
from pathlib import Path

import pytest


def lacking(what):
    """Skips the test and says why. CI sets ALLOW_SKIPS=no, and there it fails."""
    if os.environ.get("ALLOW_SKIPS") == "no":
        pytest.fail(f"needs {what}")
    pytest.skip(f"needs {what}")


def program(name, package, *folders):
    """Its path. `folders` are where Debian keeps it, off the PATH."""
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    return shutil.which(name, path=path) or lacking(f"{name}, from Debian's package {package}")


def axe_core():
    """Its source, which `make check` installs beside the Python packages."""
    path = Path(sys.prefix, "node_modules/axe-core/axe.min.js")
    return path.read_text("utf-8") if path.exists() else lacking("axe-core, from npm")
