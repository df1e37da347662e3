"""Third-party scripts, fetched from npm when a test needs them. None is committed."""

import shutil
import subprocess
from pathlib import Path

import pytest


def install(folder, *packages):
    """Returns the `node_modules` that holds them. Skips the test if there is no npm."""
    if not shutil.which("npm"):
        pytest.skip("npm is not on PATH")
    options = ["--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--prefer-offline"]
    command = ["npm", "install", "--prefix", folder, *options, *packages]
    subprocess.run(command, check=True, timeout=300)
    return Path(folder, "node_modules")
