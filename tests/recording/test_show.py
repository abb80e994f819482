"""`rehearse show` prints a recording as a conversation."""

import subprocess

from support.program import PROGRAM, message, needs, rehearse
from support.traffic import CALL, WEATHER, continued, exchange, result, text, write_recording
from support.upstream import failure, streamed


def test_each_exchange_shows_only_what_is_new(replay, out):
    first = message("Weather?", system="Be brief.\nBe kind.", tools=[WEATHER], stream=True)
    second = continued(first, [text("Let me look."), CALL], [result(CALL, "4 \x1b[2Jdegrees")])
    replay(
        (first, streamed(text("Let me look."), CALL)),
        (second, failure(529, "overloaded_error", "Overloaded")),
        (second, streamed(text("Cold."))),
    )
    one, two, three = rehearse("show", out).stdout.split("\n\n")
    assert "system:\n  Be brief.\n  Be kind.\n" in one
    assert one.endswith('  Let me look.\n  [tool_use] get_weather\n    city: "Oslo"')
    assert two.startswith("# POST /v1/messages -> 529\nuser:") and "Overloaded" in two
    assert three.splitlines()[1:] == [
        "user:",
        "  [tool_result]",
        "    4 \\x1b[2Jdegrees",
        "assistant (end_turn):",
        "  Cold.",
    ]


@needs("git")
def test_git_diffs_recordings_through_it(tmp_path):
    def git(*arguments):
        setting = f"diff.rehearse.textconv={PROGRAM} show"
        return subprocess.check_output(["git", "-c", setting, *arguments], cwd=tmp_path, text=True)

    git("init", "-q")
    (tmp_path / ".gitattributes").write_text("*.jsonl diff=rehearse\n")
    write_recording(tmp_path / "a.jsonl", exchange(message(), text("One.\nTwo.")))
    git("add", ".")
    write_recording(tmp_path / "a.jsonl", exchange(message(), text("One.\nThree.")))
    assert git("diff").endswith("   One.\n-  Two.\n+  Three.\n")
