"""make_wheel.py ARCHIVE FOLDER repacks the .tar.gz as a wheel.

pip puts `scripts` in PREFIX/bin and `data` in PREFIX, which gives the archive's own layout, so the
program finds its libraries and no Python runs when it starts.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

METADATA = """\
Metadata-Version: 2.1
Name: rehearse
Version: {version}
Summary: {summary}
Classifier: Operating System :: POSIX :: Linux
Description-Content-Type: text/markdown

{readme}"""

WHEEL = """\
Wheel-Version: 1.0
Generator: rehearse
Root-Is-Purelib: false
Tag: py3-none-manylinux_{glibc}_{machine}
"""


def glibc_floor(binaries: list[Path]) -> str:
    """The newest glibc that any of them asks for, as in a platform tag."""
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    return f"2_{max(map(int, re.findall(r' GLIBC_2[.]([0-9]+)', headers)))}"


def main(archive: Path, destination: Path, tree: Path) -> None:
    _, version, _, machine = archive.name.removesuffix(".tar.gz").split("-")
    data = tree / f"rehearse-{version}.data/data"
    data.mkdir(parents=True)
    subprocess.run(["tar", "-xzf", archive, "-C", data, "--strip-components=1"], check=True)
    program = (data / "bin").rename(data.parent / "scripts") / "rehearse"

    # A wheel holds no links, so each library takes the name that it is loaded by.
    libraries = data / "lib/rehearse"
    for link in [file for file in libraries.iterdir() if file.is_symlink()]:
        link.resolve().replace(link)

    readme = (data / "share/doc/rehearse/README.md").read_text()
    summary = readme.split("\n\n")[1].replace("\n", " ").split(". ")[0]
    info = tree / f"rehearse-{version}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(METADATA.format(version=version, summary=summary, readme=readme))
    glibc = glibc_floor([program, *libraries.iterdir()])
    (info / "WHEEL").write_text(WHEEL.format(glibc=glibc, machine=machine))
    pack = [sys.executable, "-m", "wheel", "pack", str(tree), "--dest-dir", str(destination)]
    subprocess.run(pack, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2]), Path(scratch))
