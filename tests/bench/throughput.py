"""Requests a second, start-up and memory, beside other mocks."""

import json
import statistics
import subprocess
from pathlib import Path

import servers
from servers import Running, load, rehearse, send, start
from workloads import QUESTION, REPLY_TEXT, agent_request, encode, recording

SIZES = {"1 KB": 1000, "100 KB": 100_000, "1 MB": 1_000_000}


def write_bodies(folder: Path) -> list[Path]:
    paths = [folder / f"request-{size}.json" for size in SIZES.values()]
    for path, size in zip(paths, SIZES.values(), strict=True):
        path.write_bytes(encode(agent_request(size)))
    return paths


def write_stub(folder: Path) -> Path:
    """The same text, in the same deltas of 20 characters, as aimock sends."""
    deltas = [REPLY_TEXT[at : at + 20] for at in range(0, len(REPLY_TEXT), 20)]
    stub = {"when": {"text": QUESTION}, "reply": {"content": [{"type": "text", "stream": deltas}]}}
    (folder / "stub.json").write_text(json.dumps({"stubs": [stub]}))
    return folder / "stub.json"


def rates(running: Running, bodies: list[Path], seconds: int, warm_up: int = 1) -> list[float]:
    medians = []
    for body in bodies:
        load(running, body, warm_up)
        medians.append(statistics.median(load(running, body, seconds) for _ in range(3)))
    return medians


def row(name: str, values: list[float], form: str = "{:,.0f}") -> None:
    print(f"| {name} | " + " | ".join(map(form.format, values)) + " |", flush=True)


def measure_ours(folder: Path, seconds: int) -> tuple[list[float], str]:
    """Prints our rows. Gives the stub's rates, and its reply."""
    bodies = write_bodies(folder)
    print(f"| Requests a second | {' | '.join(SIZES)} |\n|---|--:|--:|--:|")
    with start(rehearse(write_stub(folder))) as running:
        stream = send(running.port, bodies[0].read_bytes()).decode()
        ours = rates(running, bodies, seconds)
    row("rehearse, stub", ours)
    asked = [agent_request(size) for size in SIZES.values()]
    for count in (3, 10_000):
        others = [agent_request(1000, seed) for seed in range(2, count - 1)]
        (folder / "replay.jsonl").write_bytes(recording(others + asked, stream))
        with start(rehearse(folder / "replay.jsonl")) as running:
            row(f"rehearse, {count:,} recordings", rates(running, bodies, seconds))
    with start(rehearse()) as running:
        row("rehearse, generated (a shorter reply)", rates(running, bodies, seconds))
    return ours, stream


def compare(folder: Path, seconds: int) -> None:
    subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=servers.HERE, check=True)
    ours, stream = measure_ours(folder, seconds)
    bodies = write_bodies(folder)
    peers = {}
    for name, server, warm_up in [
        ("aimock", start(servers.aimock(folder)), 2),
        ("WireMock", servers.wiremock(folder, stream), 12),
        ("MockServer", servers.mockserver(stream), 12),
    ]:
        with server as running:
            peers[name] = rates(running, bodies, seconds, warm_up)
        row(name, peers[name])
    fastest = [max(column) for column in zip(*peers.values(), strict=True)]
    for name, theirs in [("aimock", peers["aimock"]), ("the fastest peer", fastest)]:
        row(f"stub ÷ {name}", [a / b for a, b in zip(ours, theirs, strict=True)], "{:.1f}")
    print(f"\nThe reply has {len(stream):,} bytes.")


def footprint(folder: Path, seconds: int) -> None:
    body = write_bodies(folder)[1]
    print("| | First answer, ms | Peak memory, MB |\n|---|--:|--:|")
    for name, command in [
        ("aimock", servers.aimock(folder)),
        ("rehearse", rehearse(write_stub(folder))),
    ]:
        starts = []
        for _ in range(11):
            with start(command) as running:
                starts.append(running.first_answer_ms)
        with start(command) as running:
            load(running, body, 2 * seconds)
            row(name, [statistics.median(starts), running.memory_mb()])
    with start(rehearse(write_stub(folder))) as running:
        sent, resident = 0.0, []
        while sent < 1_000_000 and len(resident) < 60:
            sent += 10 * load(running, body, 10)
            resident.append(round(running.memory_mb("VmRSS")))
        print(f"\nResident MB every 10 s over {sent:,.0f} requests: {resident}")
