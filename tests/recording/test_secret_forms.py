"""The ways in which people write secrets, and the words and code that only look like them."""

import json
import random
import string

import pytest
from support.program import SHARED, message, needs_shared, rehearse
from support.traffic import CALL, continued, exchange, result, said, text, write_recording
from support.upstream import plain

NAMED = [
    "export PGPASSWORD={}",
    "spring.datasource.password={}",
    "  smtp_password: {} # rotated in May",
    'password = "{}"',
    "const stripeSecret = `{}`;",
    'api_key: str = "{}"',
    'os.environ["SERVICE_TOKEN"] = "{}"',
    "'password' => '{}',",
    "<password>{}</password>",
    '<add key="ApiKey" value="{}"/>',
    "- name: DB_PASSWORD\n  value: {}",
    "Server=db;User Id=sa;Password={};Encrypt=true",
    "redis://:{}@cache:6379/0",
    "curl -u deploy:{} https://ci.example/",
    "mysql -h db -u root -p{} shop",
    "login --password {} --user ada",
    "//registry.example/:_authToken={}",
    "    12\tSECRET_KEY_BASE={}",
    "machine git.example login ada password {}",
    "The password is {}.",
    "password: >-\n  {}",
    'source.setPassword("{}");',
    "const apiKey = process.env.API_KEY || '{}';",
    "DB_PASSWORD=${DB_PASSWORD:-{}}",
    '{"Name": "/prod/db/password", "Type": "SecureString", "Value": "{}"}',
    "docker login -u ada -p {} registry.example",
    "app:{}@tcp(db:3306)/shop",
    "CREATE USER ada IDENTIFIED BY '{}';",
    'requests.get(url, auth=("ada", "{}"))',
]
INNOCENT = [
    'client = Client(api_key=os.environ.get("KEY"), token=self.session_token)',
    "const key = process.env.AWS_S3_KEY; if (password === confirmation) return;",
    "def log_in(user: str, password: str, secret_key: bytes | None = None): ...",
    "DATABASE_URL=postgres://app:${DB_PASSWORD}@db/prod\nAPI_KEY=<your key>\nPWD=/home/ada2",
    'export ANTHROPIC_API_KEY="sk-ant-your-key-here"',
    '{"dependencies": {"cookie": "^1.0.0-beta.1", "js-tokens": "4.0.0"}}',
    '{"password": "Password", "token_type": "bearer", "max_tokens": 1024}',
    '{"key": "reports/2026/q1.pdf", "next_page_token": "CiAKGjBpNDd2Nmp2Zml2cXRwYjBp"}',
    "A key file starts with -----BEGIN PRIVATE KEY----- and then has base64. Keep it at mode 600.",
    '{"password": "Contraseña"}\ndocker run -u 1000:1000 app\nhttp://cache:8080/@scope/name',
    '{"required": ["password", "username"]}',
    '{"max_tokens": 9, "tokenizer": "cl100k_base"}',
    "Send the token as a Bearer credential, and never log the password.",
    "commit 9fceb02d0ae598e95dc970b74767f19372d61af8\n12 tests pass, 0 fail",
]


def random_value(seed):
    return "".join(random.Random(seed).choices(string.ascii_letters + string.digits, k=32))


def shown_by_a_tool(words):
    return continued(message(), [CALL], [result(CALL, words)])


def nested(words, depth):
    return words if depth == 0 else nested(json.dumps({"stdout": f"done\n{words}\n"}), depth - 1)


def check_removed_and_restored(serve, tmp_path, out, cases):
    """Each case is a text, and the secret in it."""
    lines = [
        exchange(shown_by_a_tool(words), text(f"Got {secret} now.")) for words, secret in cases
    ]
    rehearse("import", write_recording(tmp_path / "in.jsonl", *lines), "--out", out)
    assert [words for words, secret in cases if secret[-8:] in out.read_text()] == []
    mock = serve(out)
    for words, secret in cases:
        assert said(mock.send(shown_by_a_tool(words))) == f"Got {secret} now.", words


@pytest.mark.parametrize("depth", [0, 1, 2])
@pytest.mark.parametrize("make", [random_value, "heron-{}!x".format], ids=["random", "typed"])
def test_a_named_secret_stays_out_of_the_file_and_comes_back(serve, tmp_path, out, make, depth):
    secrets = [make(1000 + index) for index in range(len(NAMED))]
    cases = [
        (nested(form.replace("{}", secret), depth), secret)
        for form, secret in zip(NAMED, secrets, strict=True)
    ]
    check_removed_and_restored(serve, tmp_path, out, cases)


def test_ordinary_words_and_code_stay_as_they_are(tmp_path, out):
    lines = [exchange(shown_by_a_tool(words), text(words)) for words in INNOCENT]
    done = rehearse("import", write_recording(tmp_path / "in.jsonl", *lines), "--out", out)
    assert "[[secret" not in out.read_text() and "replaced" not in done.stderr


def test_a_password_that_the_model_makes_up_in_its_code_replays(replay):
    code = 'user = User(name="ada", password="test-pw-1")'
    second = continued(message(), [text(code)], "Thanks.")
    mock = replay((message(), plain(text(code))), (second, plain(text("Welcome."))))
    assert [said(mock.send(request)) for request in (message(), second)] == [code, "Welcome."]


def reported(kind):
    return json.loads((SHARED / "cases/redaction.json").read_text())[kind]


@needs_shared
def test_no_reported_leak_reaches_the_file(replay, out):
    secrets = {random_value(form): form for form in reported("leaks")}
    requests = [shown_by_a_tool(form.replace("{}", secret)) for secret, form in secrets.items()]
    mock = replay(*((request, plain(text("Hi."))) for request in requests))
    assert [form for secret, form in secrets.items() if secret in out.read_text()] == []
    assert all(said(mock.send(request)) == "Hi." for request in requests)


@needs_shared
def test_no_reply_is_damaged_as_was_reported(record, serve, out):
    for case in reported("damaged"):
        later = case["later_reply"]
        block = text(later) if isinstance(later, str) else CALL | later
        request = shown_by_a_tool(case.get("seen", "Nothing."))
        recorder = record(plain(block), arguments=["--force"])
        recorder.send(request, headers=case.get("header"))
        recorder.stop()
        assert serve(out).send(request).json["content"] == [block]
        assert "heron-42" not in out.read_text()
