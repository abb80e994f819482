"""Builds the packages from the build folder that holds the program under test."""

import os
import subprocess
import sys
from pathlib import Path

from support.program import PROGRAM, ROOT

BUILD = Path(PROGRAM).parent


def run(*command, **options):
    """The output of a command that must succeed."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=1500, **options)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def build_packages(dist):
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    # CPack writes to the build folder, and two test folders that pack it may run at once.
    lock = ["flock", BUILD / "CPackConfig.cmake"]
    run(*lock, ROOT / "packaging/build", BUILD, dist, env=os.environ | {"PATH": path})
    return dist
