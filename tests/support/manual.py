"""Examples are tested as the docs print them."""

import re

from support.program import ROOT


def example(page, heading, language):
    """The first block of code below a heading."""
    section = (ROOT / "docs" / page).read_text().split(f"# {heading}\n")[1]
    return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]
