"""The suite, the recorder's delay, and every other command at two sizes."""

import http.client
import json
import random
import resource
import socket
import statistics
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path

from servers import HEADERS, PROGRAM, ROOT, rehearse, send, start
from workloads import Json, agent_request, encode, exchange, recording, tool

Work = Callable[[], object]


def run(*arguments: object) -> None:
    subprocess.run([PROGRAM, *map(str, arguments)], check=True, capture_output=True)


def seconds_of(work: Work) -> float:
    times = []
    for _ in range(3):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def run_adapter(adapter: Path) -> tuple[float, float]:
    """The seconds that the suite takes, and the runner's share of the CPU time."""
    began = time.perf_counter()
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    runner = subprocess.Popen([PROGRAM, "run", "--", adapter], stdout=subprocess.DEVNULL)
    # Its own times can be read after it has ended, until it is waited for.
    while (stat := Path(f"/proc/{runner.pid}/stat").read_text().split())[2] != "Z":
        time.sleep(0.02)
    runner.wait()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    own = (int(stat[13]) + int(stat[14])) / 100
    total = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return time.perf_counter() - began, own / total


def suite(_folder: Path, _seconds: int) -> None:
    print(f"Built-in client: {seconds_of(lambda: run('run')):.1f} s")
    adapter = ROOT / "adapters/anthropic-typescript/run"
    subprocess.run([adapter, "--install"], check=True)
    times, shares = zip(*(run_adapter(adapter) for _ in range(3)), strict=True)
    print(f"TypeScript SDK: {statistics.median(times):.1f} s")
    print("The runner's share of CPU time:", ", ".join(f"{each:.1%}" for each in sorted(shares)))


def stamp_chunks(listener: socket.socket) -> None:
    """An upstream whose every chunk holds the time at which it was sent."""
    for _ in range(2):
        with listener.accept()[0] as peer:
            peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            peer.recv(65536)
            peer.sendall(b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n")
            for _ in range(500):
                time.sleep(0.004)
                line = f"{time.perf_counter()}\n".encode()
                peer.sendall(b"%x\r\n%s\r\n" % (len(line), line))
            peer.sendall(b"0\r\n\r\n")


def chunk_delay_ms(port: int) -> float:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", "/")
    return 1000 * statistics.median(
        time.perf_counter() - float(line) for line in connection.getresponse()
    )


def record_delay(folder: Path, _seconds: int) -> None:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=stamp_chunks, args=[listener], daemon=True).start()
        port = listener.getsockname()[1]
        options = ["--upstream", f"http://127.0.0.1:{port}", "--out", str(folder / "delay.jsonl")]
        with subprocess.Popen([PROGRAM, "record", *options], stdout=subprocess.PIPE) as proxy:
            assert proxy.stdout
            relayed = chunk_delay_ms(int(proxy.stdout.readline().split(b":")[-1]))
            proxy.terminate()
        print(
            f"Median chunk delay: {chunk_delay_ms(port):.3f} ms direct, {relayed:.3f} ms recorded"
        )


def long_thread(port: int, turns: int) -> None:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    thread = {"type": "create"}
    for turn in range(turns):
        user = {"role": "user", "content": f"Message {turn}."}
        body = {"model": "claude-opus-5", "max_tokens": 99, "messages": [user], "thread": thread}
        connection.request("POST", "/v1/messages", encode(body), HEADERS)
        thread = {
            "type": "continue",
            "previous_message_id": json.load(connection.getresponse())["id"],
        }


def record_each(command: str, upstream: int, out: Path, requests: list[Json]) -> None:
    """Each request has a key of its own, which the recorder must remember."""
    out.unlink(missing_ok=True)
    options = ["--upstream", f"http://127.0.0.1:{upstream}", "--out", str(out), "--port", "0"]
    with subprocess.Popen(
        [PROGRAM, command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as proxy:
        assert proxy.stdout
        port = int(proxy.stdout.readline().split(b":")[-1])
        connection = http.client.HTTPConnection("127.0.0.1", port)
        for index, request in enumerate(requests):
            key = {"x-api-key": random.Random(index).randbytes(16).hex()}
            connection.request("POST", "/v1/messages", encode(request), HEADERS | key)
            connection.getresponse().read()
        proxy.terminate()


def tool_loop(turns: int) -> bytes:
    """A recording of one conversation, each request holding all before it."""
    rng, request = random.Random(1), agent_request(1000) | {"stream": False}
    lines: list[Json] = [{"rehearse_recording": 1, "origin": "authored"}]
    for turn in range(turns):
        said, answered = exchange(rng, turn, 300)
        reply = json.dumps({"id": f"msg_{turn}", **said, "stop_reason": "tool_use"})
        lines.append({"request": {"body": request}, "response": {"status": 200, "body": reply}})
        request = request | {"messages": [*request["messages"], said, answered]}
    return b"\n".join(map(encode, lines))


def works(folder: Path, port: int, scale: int) -> dict[str, Work]:
    def write(name: str, content: bytes) -> Path:
        (folder / name).write_bytes(content)
        return folder / name

    stream = send(port, encode(agent_request(1000))).decode()
    requests = [agent_request(20_000, seed) for seed in range(100 * scale)]
    url = "https://api.anthropic.com/v1/messages"
    answer = {"status": {"code": 200}, "body": {"string": stream}}
    sent = [{"uri": url, "body": json.dumps(each)} for each in requests]
    cassette = write(
        "in.yaml",
        encode({"interactions": [{"request": each, "response": answer} for each in sent]}),
    )
    saved = write("saved.jsonl", recording(requests, stream))
    request = write("request.json", encode(agent_request(100_000 * scale)))
    loop = write("loop.jsonl", tool_loop(round(30 * scale**0.5)))
    finding = {"rule": "echo/text", "message": "changed", "expected": stream, "actual": ""}
    entries = [
        {"id": f"f{n % 20}/{n}", "verdict": "warn", "findings": [finding]}
        for n in range(250 * scale)
    ]
    report = write("report.json", encode({"scenarios": entries}))
    deferred = [
        tool(random.Random(n), n, 300) | {"defer_loading": True} for n in range(1000 * scale)
    ]

    def search(kind: str) -> Work:
        searcher = {"type": f"tool_search_tool_{kind}", "name": f"tool_search_tool_{kind}"}
        user = {"role": "user", "content": "Find the buffer index."}
        body = encode(agent_request(1000) | {"tools": [searcher, *deferred], "messages": [user]})
        return lambda: send(port, body)

    return {
        "`check`, a 100 KB request": lambda: run("check", request),
        "`check`, a 2 MB recording": lambda: run("check", saved),
        "`import`, a 2 MB cassette": lambda: run(
            "import", cassette, "--force", "--out", folder / "o.jsonl"
        ),
        "`scenario`, a 400 KB tool loop": lambda: run(
            "scenario", loop, "--force", "--out", folder / "o.yaml"
        ),
        "`report`, 250 findings to HTML": lambda: run(
            "report", report, "--html", folder / "o.html"
        ),
        "`exec`, loading a 2 MB recording": lambda: run("exec", saved, "--", "true"),
        "`record`, 100 exchanges of 20 KB": lambda: record_each(
            "record", port, folder / "r.jsonl", requests
        ),
        "`serve --upstream`, the same": lambda: record_each(
            "serve", port, folder / "r.jsonl", requests
        ),
        "Regex search of 1,000 tools": search("regex"),
        "BM25 search of 1,000 tools": search("bm25"),
        "A thread of 100 turns": lambda: long_thread(port, 100 * scale),
    }


def scaling(folder: Path, _seconds: int) -> None:
    with start(rehearse()) as running:
        usual, large = (
            {
                name: 1000 * seconds_of(work)
                for name, work in works(folder, running.port, scale).items()
            }
            for scale in (1, 10)
        )
    print("| Work | ms | At ten times the size |\n|---|--:|--:|")
    for name, time_taken in usual.items():
        print(f"| {name} | {time_taken:.0f} | {large[name]:.0f} |")
