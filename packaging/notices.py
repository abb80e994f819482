"""Writes BUILD/notices: the licence of each library whose code is in the program or beside it.

The libraries are worked out from the build, so a new dependency needs no entry here.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
COMMON_LICENSE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")


def output_of(*command: str | Path, check: bool = True) -> str:
    quiet = None if check else subprocess.DEVNULL
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=quiet, text=True, check=check)
    return done.stdout


def included_headers(build: Path) -> set[Path]:
    inputs = output_of("ninja", "-C", build, "-t", "inputs", "rehearse").splitlines()
    objects = [name for name in inputs if name.endswith(".o")]
    lines = set(output_of("ninja", "-C", build, "-t", "deps", *objects).splitlines())
    return {(build / line.strip()).resolve() for line in lines if line.startswith(" ")}


def linked_libraries(build: Path) -> set[Path]:
    found = re.findall(r"=> (/.*) \(", output_of("ldd", build / "rehearse"))
    return {Path(name).resolve() for name in found}


def conda_prefix(file: Path) -> Path | None:
    return next((folder for folder in file.parents if (folder / "conda-meta").is_dir()), None)


def conda_notices(prefix: Path, files: set[Path]) -> dict[str, Path]:
    """Conda keeps licences in its package cache, not in the prefix."""
    notices = {}
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_text())
        if any(prefix / name in files for name in package["files"]):
            for file in Path(package["link"]["source"], "info/licenses").iterdir():
                notices[f"{package['name']}.{file.name}"] = file
    return notices


def debian_notices(files: set[Path]) -> dict[str, Path]:
    # dpkg knows some files of /usr/lib only by their older name in /lib.
    names = {name: file for file in files for name in (str(file), str(file).removeprefix("/usr"))}
    search = output_of("dpkg-query", "--search", *names, check=False)
    owners = re.findall(r"^([^:\s,]+)\S*(?:, \S+)*: (/.*)$", search, re.MULTILINE)
    if unowned := files - {names[name] for _, name in owners}:
        sys.exit(f"no licence is known for {min(unowned)}: it is from neither dpkg nor conda")
    packages = {package for package, _ in owners}
    sources = output_of("dpkg-query", "-Wf", "${source:Package} ${Package}\n", *packages)
    notices = {}
    for source, package in map(str.split, sources.splitlines()):
        notice = notices[f"{source}.copyright"] = Path("/usr/share/doc", package, "copyright")
        for text in map(Path, COMMON_LICENSE.findall(notice.read_text())):
            if text.exists():
                notices[f"common-licenses/{text.name}"] = text
    return notices


def main(build: Path) -> None:
    files = included_headers(build) | linked_libraries(build)
    prefixes = {file: conda_prefix(file) for file in files}
    system = {
        file
        for file, prefix in prefixes.items()
        if not prefix and SOURCE not in file.parents and build not in file.parents
    }
    notices = debian_notices(system)
    for prefix in filter(None, set(prefixes.values())):
        notices |= conda_notices(prefix, files)
    shutil.rmtree(build / "notices", ignore_errors=True)
    for name, file in notices.items():
        copy = build / "notices" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
