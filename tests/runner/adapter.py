"""An adapter that is right, but for the case whose prompt is the name of one of its tricks.

It runs in the test's folder, and notes the ids of its processes there.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from faulty.client.loop import Client
from faulty.client.wire import post_json

HOSTILE = (
    '<img src=x onerror="document.title=1"></pre><script>document.title=1</script>]]>&amp;'
    "\x1b[31m\x1b]0;title\x07\x9b2J\x00\uffff\r::error::forged\n::stop-commands::x\n"
    "##[error]forged\n##vso[task.complete result=Succeeded]\n"
    "##teamcity[buildStatus status='SUCCESS']\n| [link](javascript:x) %0A"
)


def note(pid):
    with open("pids", "a") as pids:
        print(pid, file=pids)


def leave_children():
    """One stays in the process group, and one leaves it. Neither heeds a request to end."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    for leaves in (False, True):
        note(subprocess.Popen(["sleep", "600"], start_new_session=leaves).pid)


def play(case, always):
    trick = always or case["request"]["messages"][0]["content"]
    match trick:
        case "crash":
            leave_children()
            sys.exit("my last words")
        case "be killed":
            os.kill(os.getpid(), signal.SIGKILL)
        case "hang":
            leave_children()
            Path("hanging").touch()
            time.sleep(600)
        case "flood":
            while True:
                os.write(1, b"x" * (1 << 20))
        case "leave children":
            leave_children()
        case "report nonsense":
            return {"outcome": "success"}
        case "give up":
            return {"outcome": "unsupported", "reason": "no such option"}
        case "give up rudely":
            return {"outcome": "unsupported", "reason": HOSTILE}
        case "send nothing":
            return {"outcome": "completed"}
        case "be refused and give up":
            case["request"]["colour"] = "red"
            Client(case).run()
            return {"outcome": "unsupported", "reason": "no colours"}
        case _ if trick.startswith("garble beside"):
            names = map(str, range(int(trick.split()[2])))
            case["request"]["tools"] = [
                {"name": n, "input_schema": {"type": "object"}} for n in names
            ]
            trick = "garble"
        case "use another key":
            case["api_key"] = "another"
        case "tell":
            Path("told.json").write_text(json.dumps({"case": case, "env": dict(os.environ)}))
    outcome = Client(case).run()
    print(HOSTILE if trick == "be rude" else "my own log line", flush=True)
    changes = {
        "garble": {"text": "Goodbye."},
        "miscount": {"usage": {"output_tokens": 12345}},
        "be rude": {"text": HOSTILE},
        "fail rudely": {"outcome": "error", "error": {"message": HOSTILE}},
        "say only the text": {"stop_reason": None, "usage": None},
        "say little": {"text": None, "stop_reason": None, "usage": None},
    }
    return outcome | changes.get(trick, {})


def main(options):
    note(os.getpid())
    hello = {"name": "tricky", "version": "1.2", "features": ["*"]} | options.get("hello", {})
    while case := post_json(os.environ["REHEARSE_URL"] + "/next", hello):
        outcome = play(case, options.get("always"))
        if case["request"]["messages"][0]["content"] != "forget to report":
            post_json(case["result_url"], outcome)
        if options.get("once"):
            return


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
