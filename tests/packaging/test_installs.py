"""Each way to install gives a program that needs no checkout."""

import json
import re
from pathlib import Path

import pytest
from support.packages import BUILD, run
from support.program import HEADERS, ROOT, message, rehearse

GLIBC = re.compile(r"lib(c|m|dl|rt|pthread)\.so")
NOTICES = "share/doc/rehearse/notices"


def libraries_of(prefix):
    """Where the loader finds each library, but for those of glibc."""
    listing = run("ldd", prefix / "bin/rehearse", env={"PATH": "/usr/bin:/bin"})
    assert "not found" not in listing
    found = re.findall(r"(\S+) => (.*) \(", listing)
    assert found
    return {name: Path(path).resolve() for name, path in found if not GLIBC.match(name)}


@pytest.mark.parametrize("way", ["installed", "archive", "wheel", "deb", "cloned"])
def test_the_suite_and_the_mock_run_from_another_folder(way, request, tmp_path):
    prefix = request.getfixturevalue(way)
    elsewhere = {"cwd": tmp_path, "env": {"PATH": f"{prefix}/bin:/usr/bin:/bin"}}

    run("rehearse", "run", "--json", "report.json", **elsewhere)
    scenarios = json.loads((tmp_path / "report.json").read_text())["scenarios"]
    assert sum(scenario["verdict"] == "pass" for scenario in scenarios) >= 150

    (tmp_path / "stubs.yaml").write_text("stubs: [{reply: From a stub.}]")
    headers = [f"-H{name}: {value}" for name, value in HEADERS.items()]
    curl = ["sh", "-c", 'curl -sSf "$ANTHROPIC_BASE_URL/v1/messages" "$@"', "curl", *headers]
    reply = run(
        "rehearse", "exec", "stubs.yaml", "--", *curl, "-d", json.dumps(message()), **elsewhere
    )
    assert json.loads(reply)["content"][0]["text"] == "From a stub."

    for library in libraries_of(prefix).values():
        assert ROOT not in library.parents and BUILD not in library.parents


@pytest.mark.parametrize("way", ["archive", "wheel"])
def test_every_library_but_glibc_is_bundled(way, request):
    prefix = request.getfixturevalue(way)
    libraries = libraries_of(prefix)
    assert {path.parent for path in libraries.values()} == {prefix.resolve() / "lib/rehearse"}
    assert not [file for file in (prefix / "lib/rehearse").iterdir() if GLIBC.match(file.name)]


def test_the_program_looks_for_libraries_only_beside_itself(archive):
    for program in (archive / "bin/rehearse", BUILD / "rehearse"):
        headers = run("objdump", "--private-headers", program)
        assert re.findall(r"R(?:UN)?PATH +(.*)", headers) == ["$ORIGIN/../lib/rehearse"]


@pytest.mark.parametrize("way", ["archive", "wheel", "deb"])
def test_a_package_has_the_licences_of_its_libraries(way, request):
    notices = request.getfixturevalue(way) / NOTICES
    names = {file.name.split(".")[0] for file in notices.iterdir()}
    assert names >= {"openssl", "re2", "simdjson", "cli11", "nlohmann-json3", "cpp-httplib"}
    assert "Apache License" in (notices / "common-licenses/Apache-2.0").read_text()


def test_the_wheel_carries_the_program_of_the_archive(archive, wheel):
    assert (wheel / "bin/rehearse").read_bytes() == (archive / "bin/rehearse").read_bytes()


def test_the_wheel_is_tagged_with_the_glibc_that_it_needs(dist, wheel):
    (file,) = dist.glob("*.whl")
    version, floor = re.match(r"rehearse-(.*)-py3-none-manylinux_2_(\d+)_", file.name).groups()
    assert version in rehearse("--version").stdout.split()
    needs = run("readelf", "--version-info", wheel / "bin/rehearse", *libraries_of(wheel).values())
    assert int(floor) == max(map(int, re.findall(r"Name: GLIBC_2\.(\d+)", needs)))


def test_the_deb_depends_on_the_libraries_instead_of_bundling_them(dist, deb):
    depends = run("dpkg-deb", "--field", *dist.glob("*.deb"), "Depends")
    assert all(name in depends for name in ("libc6", "libssl", "libre2", "libsimdjson"))
    assert not (deb / "lib").exists()
