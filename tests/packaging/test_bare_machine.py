"""The archive and the wheel, in a root folder that holds nothing else but glibc."""

import re
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from support.packages import run
from support.program import PROGRAM, needs

pytestmark = needs("bwrap")


@pytest.fixture(scope="module")
def bare():
    """The start of a command that runs in such a root."""
    if subprocess.run(["bwrap", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).returncode:
        pytest.skip("needs permission to make namespaces")
    command = ["bwrap", "--die-with-parent", "--clearenv", "--proc", "/proc", "--dev", "/dev"]
    for file in re.findall(r"/\S*/(?:ld-linux|libc\.|libm\.)\S*", run("ldd", PROGRAM)):
        command += ["--ro-bind", file, file]
    return [*command, "--tmpfs", "/tmp"]


class Upstream(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("content-length", "2")
        self.end_headers()
        self.wfile.write(b"{}")


@pytest.fixture(scope="module")
def upstream(tmp_path_factory):
    """The URL of an HTTPS server on loopback, and its certificate."""
    folder = tmp_path_factory.mktemp("tls")
    request = (
        "openssl req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem -subj /CN=test"
    )
    run(*request.split(), "-addext", "subjectAltName=IP:127.0.0.1", cwd=folder)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cert.pem", folder / "key.pem")
    with HTTPServer(("127.0.0.1", 0), Upstream) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever).start()
        yield f"https://127.0.0.1:{server.server_port}", folder / "cert.pem"
        server.shutdown()


@pytest.mark.parametrize("way", ["archive", "wheel"])
def test_the_suite_runs(way, request, bare):
    prefix = request.getfixturevalue(way)
    output = run(
        *bare, "--ro-bind", prefix, "/opt", "/opt/bin/rehearse", "run", "--filter", "tools"
    )
    assert "pass  tools/single-call" in output


@pytest.mark.parametrize(
    ("authorities", "status"),
    [
        pytest.param("/etc/ssl/certs/ca-certificates.crt", 200, id="debian-and-arch"),
        pytest.param("/etc/pki/tls/certs/ca-bundle.crt", 200, id="fedora"),
        pytest.param("/etc/ssl/ca-bundle.pem", 200, id="suse"),
        pytest.param("/elsewhere.pem", 502, id="untrusted"),
    ],
)
def test_the_bundled_openssl_trusts_the_system(authorities, status, archive, bare, upstream):
    url, certificate = upstream
    command = [*bare, "--ro-bind", archive, "/opt", "--ro-bind", certificate, authorities]
    command += ["/opt/bin/rehearse", "record", "--upstream", url, "--out", "/tmp/out.jsonl"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as proxy:
        try:
            answer = urlopen(proxy.stdout.readline().strip() + "/v1/models")
        except HTTPError as refusal:
            answer = refusal
        finally:
            proxy.terminate()
    assert answer.status == status
