"""An upload matches its recording by its parts."""

from support.upstream import as_json


def upload(server, content, name="notes.txt", boundary="first"):
    head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
    body = head.encode() + content + f"\r\n--{boundary}--\r\n".encode()
    headers = {"content-type": f"multipart/form-data; boundary={boundary}"}
    return server.send(body, "/v1/files", headers=headers)


def test_each_file_gets_its_own_id_whatever_the_boundary_and_order(record, serve, out):
    files = [(b"One.", "notes.txt"), (b"\xff\x00\r\n--", "notes.txt"), (b"One.", "copy.txt")]
    recorder = record(*(as_json({"id": index}) for index in range(3)))
    for file in files:
        upload(recorder, *file)
    recorder.stop()
    mock = serve(out)
    assert [upload(mock, *file, "second").json["id"] for file in reversed(files)] == [2, 1, 0]
    assert upload(mock, b"Never seen.").status == 404


def test_a_file_with_a_secret_in_it_still_replays(record, serve, out):
    content = b"API_KEY=" + b"Zq7" * 8
    recorder = record(as_json({"id": "file_01"}))
    upload(recorder, content)
    recorder.stop()
    assert "Zq7" not in out.read_text()
    assert upload(serve(out), content, boundary="second").json == {"id": "file_01"}
