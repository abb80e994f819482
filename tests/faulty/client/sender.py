"""Builds a request, sends it, and retries it."""

import copy
import json
import time

from faulty.client import wire
from faulty.client.reader import ApiError, Reader


class Sender(Reader):
    path = "/v1/messages"

    def ask(self):
        retries = 0
        while True:
            try:
                return self.send(self.body())
            except ApiError as error:
                if retries >= self.max_retries() or not self.should_retry(error):
                    raise
                retries += 1
                self.before_retry(error)

    def body(self):
        """A copy, which the caller may change."""
        body = copy.deepcopy(self.request)
        if tools := self.declare_tools(body.pop("tools")):
            body["tools"] = tools
        return body

    def declare_tools(self, tools):
        return [self.declare_tool(tool) for tool in tools]

    def declare_tool(self, tool):
        return tool

    def betas(self):
        return self.case["betas"]

    def headers(self):
        headers = {
            "content-type": "application/json",
            "anthropic-version": "2023-06-01",
            "x-api-key": self.case["api_key"],
        }
        return headers | ({"anthropic-beta": ",".join(self.betas())} if self.betas() else {})

    def send(self, body):
        try:
            response, chunks = wire.post(self.case["base_url"] + self.path, body, self.headers())
        except wire.BROKEN as error:
            raise ApiError({"type": "connection_error", "message": str(error)}, None) from error
        return self.read_response(response, chunks)

    def read_response(self, response, chunks):
        if response.status != 200:
            raise ApiError(self.parse_error(b"".join(chunks)), response.status, response.headers)
        return self.read_stream(chunks) if self.request["stream"] else json.loads(b"".join(chunks))

    def parse_error(self, body):
        try:
            return json.loads(body)["error"]
        except ValueError:
            return {"message": body.decode()}

    def max_retries(self):
        return self.case["max_retries"]

    def should_retry(self, error):
        if advice := error.headers.get("x-should-retry"):
            return advice == "true"
        return self.is_passing(error.status)

    def is_passing(self, status):
        return status in (None, 408, 409, 429) or status >= 500

    def before_retry(self, error):
        time.sleep(self.delay(error.headers))

    def delay(self, headers):
        if "retry-after-ms" in headers:
            return float(headers["retry-after-ms"]) / 1000
        return float(headers.get("retry-after", 0))
