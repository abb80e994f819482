"""An independent scanner, detect-secrets, finds no secret in a recording."""

import random
import re
import string

from detect_secrets.core.plugins.util import get_mapping_from_secret_type_to_class
from support.program import message, rehearse
from support.traffic import exchange, read_recording, text, write_recording

# {N} is N random letters and digits, {Nx} hexadecimal digits and {NU} capitals.
FORMS = [
    "AKIA{16U}",
    'aws_secret_access_key = "{40}"',
    "AccountKey={86}==;EndpointSuffix=core.example",
    "https://ada:{20}@git.example/r.git",
    "M{23}.{6}.{27}",
    "ghp_{36}",
    "gldt-{20}",
    "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.{43}",
    "db_passwd = '{14}'",
    'private_key: "{24}"',
    "{32x}-us12",
    "//registry.example/:_authToken=npm_{36}",
    "sk-{20}T3BlbkFJ{20}",
    "pypi-AgEIcHlwaS5vcmc{70}",
    "SG.{22}.{43}",
    "xoxb-1234567890-1234567890-{24x}",
    "https://hooks.slack.com/services/T{8U}/B{8U}/{24}",
    "sq0csp-{43}",
    "sk_live_{24}",
    "1234567890:AA{33}",
    "SK{32x}",
    "AKCp{69}",
]
ALPHABETS = {
    "": string.ascii_letters + string.digits,
    "x": "0123456789abcdef",
    "U": string.ascii_uppercase,
}


def filled(form, rng):
    return re.sub(
        r"\{(\d+)(\w?)\}", lambda gap: "".join(rng.choices(ALPHABETS[gap[2]], k=int(gap[1]))), form
    )


def found_in(line):
    """Each detector alone only reads the text. A whole scan would try the secrets online."""
    detectors = [
        kind()
        for name, kind in get_mapping_from_secret_type_to_class().items()
        if "Entropy" not in name
    ]
    found = [secret for detector in detectors for secret in detector.analyze_string(line)]
    return [secret for secret in found if "[[secret" not in secret]


def test_it_finds_each_secret_before_and_none_after(tmp_path, out):
    rng = random.Random(1)
    lines = [filled(form, rng) for form in FORMS * 5]
    assert [line for line in lines if not found_in(line)] == []
    source = write_recording(
        tmp_path / "in.jsonl", *(exchange(message(line), text("Hi.")) for line in lines)
    )
    rehearse("import", source, "--out", out)
    kept = [each["request"]["body"]["messages"][0]["content"] for each in read_recording(out)]
    assert [line for line in kept if found_in(line)] == []
