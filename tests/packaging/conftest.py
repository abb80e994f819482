"""Packs the build that holds the program under test, once, and installs it in each way."""

import sys
import tempfile

import pytest
from support.packages import BUILD, build_packages, run
from support.program import ROOT


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    return build_packages(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="session")
def archive(dist, tmp_path_factory):
    """Like the fixtures below, the prefix that holds bin/rehearse."""
    folder = tmp_path_factory.mktemp("archive")
    run("tar", "-xzf", *dist.glob("*.tar.gz"), "-C", folder)
    (unpacked,) = folder.iterdir()
    return unpacked.rename(folder / "moved here")


@pytest.fixture(scope="session")
def wheel(dist, tmp_path_factory):
    prefix = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "venv", "--without-pip", prefix)
    pip = [sys.executable, "-m", "pip", "--python", prefix / "bin/python"]
    run(*pip, "install", "--no-index", *dist.glob("*.whl"))
    return prefix


@pytest.fixture(scope="session")
def deb(dist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb")
    run("dpkg-deb", "--extract", *dist.glob("*.deb"), folder)
    return folder / "usr"


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", BUILD, "--prefix", prefix)
    return prefix


@pytest.fixture(scope="session")
def cloned(tmp_path_factory):
    """Of the last commit. The compiler cache makes it quick if that is what was built."""
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    prefix = tmp_path_factory.mktemp("cloned")
    with tempfile.TemporaryDirectory() as clone:
        run("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), clone)
        assert "1 pass" in run("./dev", "run", "--filter", "tools/single-call", cwd=clone)
        run("cmake", "--install", "build", "--prefix", prefix, cwd=clone)
    return prefix
