"""The built-in host: the suite, the sandbox's limits, and choices that no scenario requires."""

import pytest
from code_mode.helpers import code_scenario, not_passed, run, write

NO_CALL = {"call": {}, "times": 0}


@pytest.fixture(scope="module", autouse=True)
def needs_quickjs():
    [entry] = run("--filter", "code-mode/run/last-expression").values()
    if entry["verdict"] == "skip":
        pytest.skip("needs a build with QuickJS")


@pytest.fixture
def play(tmp_path):
    """Runs one piece of code, and gives what went against the expectations."""

    def play_code(code, *expect, **host):
        scenario = code_scenario(code, expect=expect, **host)
        entries = run("--scenarios", write(tmp_path, scenario))
        assert len(entries) == 1
        return not_passed(entries)

    return play_code


def error(text):
    return {"told": {"text": text, "is_error": True}}


def value(text):
    return {"told": {"text": text, "is_error": False}}


def test_passes_the_suite_with_nothing_skipped():
    entries = run("--filter", "code-mode/*")
    assert len(entries) >= 50
    assert not_passed(entries) == {}


def test_a_wrong_expectation_is_noticed(play):
    assert play("6 * 7", value("43"))
    assert play("6 * 7", error("42"))


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("await $`ls`; const = 1", "SyntaxError"),
        ("await new Promise(() => {})", "never settles"),
        ("({ late: new Promise(() => {}) })", "never settles"),
        ("const all = []; for (;;) all.push('x'.repeat(1 << 20) + all.length)", "out of memory"),
        ("globalThis.list = null; for (;;) list = { list }", "out of memory"),
        ("const map = new Map(); for (let i = 0; ; i++) map.set('k' + i, { i })", "out of memory"),
        ("new ArrayBuffer(1 << 30)", "out of memory"),
        ("for (;;) $`ls`", "out of memory"),
        ("const dive = () => dive() + 1; dive()", "stack overflow"),
        ("eval('['.repeat(1e5))", "stack overflow"),
        ("const loop = {}; loop.loop = loop; loop", "contains itself"),
        ("throw { toString() { throw 1; } }", "no text"),
        ("await import('os')", "could not load module"),
        ("await tool('REPL', { code: '1' })", "no such tool"),
        ("await tool('Bash', 'ls')", "must be an object"),
        ("await $('ls')", "template tag"),
        ("Array.prototype.shift = () => '[1]'; await $`ls`", "must be an object"),
    ],
)
def test_bad_code_becomes_an_error_result(play, code, text):
    assert play(code, error(text), NO_CALL) == {}


@pytest.mark.parametrize(
    "code",
    [
        "for (;;) {}",
        "for (;;) await 0",
        "for (;;) (async () => { for (;;) {} })()",
        "for (;;) try { new Promise(() => { for (;;) {} }); } catch {}",
        "for (;;) try { for (;;) {} } catch {}",
        "await 0; for (;;) try { await (async () => { for (;;) {} })(); } catch {}",
        "/^(a+)+$/.test('a'.repeat(64) + '!')",
        "({ toJSON() { for (;;) {} } })",
        "throw { toString() { for (;;) {} } }",
    ],
)
def test_endless_code_stops_at_the_time_limit(play, code):
    assert play(code, error("time limit"), start={"time_scale": 0.0001}) == {}


def test_code_has_no_way_out_but_its_tools(play):
    names = "std os require process fetch setTimeout XMLHttpRequest WebSocket print scriptArgs"
    code = f"'found:' + '{names}'.split(' ').filter((name) => name in globalThis) + ';'"
    assert play(code, value("found:;")) == {}


@pytest.mark.parametrize(
    ("template", "command"),
    [
        ("cat ${'src/a.ts'}", "cat src/a.ts"),
        ("cat ${'a b; rm -r c'}", "cat 'a b; rm -r c'"),
        ('cat ${"it\'s"}', "cat 'it'\\''s'"),
        ("cat ${'$(id)'} ${''}", "cat '$(id)' ''"),
        ("cat ${['a', 'b c']}", "cat a 'b c'"),
        ("echo \"is ${'$(id)'}\"", 'echo "is "\'$(id)\'""'),
        ("echo 'is ${'; id'}'", "echo 'is ''; id'''"),
        ("rg '\\bword' ${1}", "rg '\\bword' 1"),
    ],
)
def test_values_in_a_command_are_quoted(play, template, command):
    assert play(f"await $`{template} #end`", {"call": f"{command} #end"}) == {}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("const nothing = 1", "(no output)"),
        ("({ list: [$`ls`], set: new Set([1n]) })", '{"list":["ok"],"set":["1"]}'),
        ("$`ls`.nothrow()", '{"ok":true,"output":"ok"}'),
        ("await tool('Read', { file_path: 'a.md' })", "ok"),
        ("'x'.repeat(99999) + '😀 and more'", "x\ufffd\n[cut]"),
    ],
)
def test_values_become_text(play, code, text):
    assert play(code, value(text)) == {}


def test_a_failed_command_throws(play):
    answers = [{"call": "make test", "error": "2 failing"}]
    never = {"call": "deploy", "times": 0}
    code = "await $`make test`; await $`deploy`"
    assert play(code, error("2 failing"), never, answers=answers) == {}


def test_many_calls_queue_and_end_before_the_code_does(play):
    code = "for (let i = 0; i < 100; i++) $`touch ${i}`; 'started'"
    assert play(code, {"done": {}, "times": 100}, value("started")) == {}


@pytest.mark.parametrize(
    ("command", "outcome"),
    [
        ("git status", "runs"),
        ("git status && git log", "runs"),
        ("git status; make", "prompts"),
        ("git log > notes", "prompts"),
        ("git log $(git stash)", "prompts"),
        ("git push", "denied"),
        ("git status && git push origin", "denied"),
        ("git log $(git push origin)", "denied"),
    ],
)
def test_rules_see_each_part_of_a_command(play, command, outcome):
    rules = {"allow": ["Bash(git:*)"], "deny": ["Bash(git push *)"]}
    expect = [
        {"call": {}, "times": int(outcome != "denied")},
        {"prompt": {}, "times": int(outcome == "prompts")},
    ]
    start = {"settings": {"user": {"permissions": rules}}}
    assert play(f"await $`{command}`", *expect, start=start) == {}


def test_rules_see_the_normalized_path(play):
    start = {"settings": {"user": {"permissions": {"deny": ["Edit(secrets/*)"]}}}}
    code = "await edit('./src/../secrets/key', 'a', 'b')"
    assert play(code, error("rule denies"), NO_CALL, start=start) == {}


@pytest.mark.parametrize(
    ("output", "prompts", "calls"),
    [
        ({"hookSpecificOutput": {"permissionDecision": "allow"}}, 0, 1),
        ({"hookSpecificOutput": {"permissionDecision": "ask"}}, 1, 1),
        ({"hookSpecificOutput": {"permissionDecision": "maybe"}}, 0, 0),
        ("all is well", 1, 1),
    ],
)
def test_hook_decisions(play, output, prompts, calls):
    hooks = [{"name": "guard", "type": "command", "event": "PreToolUse", "matcher": "Bash"}]
    expect = [{"prompt": {}, "times": prompts}, {"call": {}, "times": calls}]
    answers = [{"hook": "guard", "output": output}]
    assert play("await $`make`", *expect, hooks=hooks, answers=answers) == {}
