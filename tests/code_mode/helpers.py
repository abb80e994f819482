"""Runs Code Mode scenarios through the program."""

import json

from support.program import run_report


def run(*arguments, adapter=()):
    """The report's entry for each scenario, by id."""
    report = run_report(*arguments, *(["--", *adapter] if adapter else []))
    return {entry["id"]: entry for entry in report["scenarios"]}


def not_passed(entries):
    return {
        name: (entry["verdict"], entry["findings"])
        for name, entry in entries.items()
        if entry["verdict"] != "pass"
    }


def code_scenario(code, **host):
    """A scenario in which the model sends one piece of code."""
    call = {"type": "tool_use", "name": "REPL", "input": {"code": code}}
    return {
        "title": "One piece of code",
        "features": ["code-mode.run"],
        "request": {"messages": [{"role": "user", "content": "Run it."}]},
        "host": {"rule": "code-mode/result", **host},
        "turns": [{"reply": {"content": [call]}}, {"reply": "Done."}],
    }


def write(folder, scenario):
    path = folder / "scenario.json"
    path.write_text(json.dumps(scenario, ensure_ascii=False))
    return path
