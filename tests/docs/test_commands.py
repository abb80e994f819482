"""Every command that the pages and `--help` show is run."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from docs.pages import PAGES, blocks_of, subcommands
from docs.reader import DEV_COMMANDS_LEFT_OUT, Reader
from support.packages import run
from support.program import ROOT, rehearse

TOOLCHAINS = {"npm": r"npm |-typescript/|vercel-ai/|langchain/", "go": "-go/", "mvn": "-java/"}


def commands_of(page):
    return [command for block in blocks_of(page) for command in block.commands]


def skip_without_toolchain(commands):
    for tool, sign in TOOLCHAINS.items():
        if re.search(sign, "\n".join(commands)) and not shutil.which(tool):
            pytest.skip(f"needs {tool}")


@pytest.fixture
def reader(serve):
    # Not tmp_path, which is kept: the pages install tens of thousands of files.
    with TemporaryDirectory() as scratch:
        yield Reader(Path(scratch), serve().url)


@pytest.mark.parametrize("page", list(filter(commands_of, PAGES)), ids=lambda page: page.name)
def test_a_page_can_be_followed(page, reader):
    skip_without_toolchain(commands_of(page))
    reader.follow(blocks_of(page))


@pytest.mark.parametrize("name", subcommands())
def test_the_help_has_an_example_that_works(name, reader):
    example = rehearse(name, "--help").stdout.partition("Example:")[2].strip()
    assert example.startswith(f"rehearse {name}")
    skip_without_toolchain([example])
    reader.type(example)


def test_a_wrong_command_is_noticed(reader):
    for command in ("rehearse serve missing.yaml", "rehearse run --no-such", "./dev deploy"):
        with pytest.raises(AssertionError):
            reader.type(command)


def test_each_command_of_dev_is_run_or_left_out_with_a_reason():
    offered = set(re.findall(r"^\./dev (\w+)", run(ROOT / "dev", "help"), re.MULTILINE))
    assert offered == {"run", "package", *DEV_COMMANDS_LEFT_OUT}
    for page in PAGES:
        assert set(re.findall(r"\./dev (\w+)", page.read_text())) <= {"help", *offered}, page.name
