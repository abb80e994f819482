"""HTTP on one kept connection for each thread. http.client sets TCP_NODELAY."""

import http.client
import json
import threading
from urllib.parse import urlsplit

BROKEN = (OSError, http.client.HTTPException)

_local = threading.local()


def post(url, body, headers):
    """The response and its body's chunks. `response.was_cut` says if the connection broke."""
    parts = urlsplit(url)
    if not hasattr(_local, "connection"):
        _local.connection = http.client.HTTPConnection(parts.netloc)
    connection = _local.connection
    response, chunks = None, []
    try:
        target = url.partition(parts.netloc)[2]
        connection.request("POST", target, json.dumps(body).encode(), headers)
        response = connection.getresponse()
        while chunk := response.read1():
            chunks.append(chunk)
        response.close()
        response.was_cut = False
    except BROKEN:
        connection.close()
        if response is None:
            raise
        response.was_cut = True
    return response, chunks


def post_json(url, body):
    _, chunks = post(url, body, {"content-type": "application/json"})
    return json.loads(b"".join(chunks) or "null")
