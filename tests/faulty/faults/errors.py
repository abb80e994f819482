"""Faults in reporting errors, and in retrying."""

import json

from faulty.client.loop import Client, without
from faulty.client.reader import ApiError
from faulty.faults import fault


@fault("outcome/failure-hidden", "errors/overloaded-mid-stream")
class EndsQuietlyOnAnErrorEvent(Client):
    def on_error(self, error):
        self.finished = True


@fault("outcome/error", "errors/overloaded-mid-stream", "errors/error-as-first-event")
class IgnoresErrorEvents(Client):
    def on_error(self, error):
        pass


@fault("outcome/failure-hidden", "streaming/eof-in-text", "streaming/missing-message-stop")
class TakesAnyEndForTheEnd(Client):
    def on_early_end(self):
        pass


@fault("outcome/failure-hidden", "streaming/connection-reset")
class SwallowsABrokenConnection(Client):
    def read_response(self, response, chunks):
        ending = [b'data: {"type": "message_stop"}\n\n'] if response.was_cut else []
        return super().read_response(response, chunks + ending)


@fault("outcome/error", "errors/authentication", "errors/bad-request")
class ReadsAnHttpErrorAsAStream(Client):
    def read_response(self, response, chunks):
        response.status = 200
        return super().read_response(response, chunks)


@fault("outcome/error", "errors/body-not-json")
class ReportsAnUnreadableErrorAs500(Client):
    def parse_error(self, body):
        try:
            return json.loads(body)["error"]
        except ValueError as error:
            raise ApiError({"message": str(error)}, 500) from error


@fault("retry/missing", "errors/server-errors-retried")
class NeedsErrorsToBeJson(Client):
    def parse_error(self, body):
        return json.loads(body)["error"]


@fault(
    "retry/missing",
    "errors/overloaded-retried",
    "errors/timeout-and-conflict-retried",
    "errors/no-response",
)
class RetriesOnlyTheUsualStatuses(Client):
    def is_passing(self, status):
        return status in (429, 500, 502, 503, 504)


@fault("retry/missing", "errors/gateway-timeout-retried")
class TakesGatewayErrorsForFinal(Client):
    def is_passing(self, status):
        return status not in (502, 504) and super().is_passing(status)


@fault("loop/extra-request", "errors/forbidden-not-retried")
class RetriesAForbiddenRequest(Client):
    def is_passing(self, status):
        return status == 403 or super().is_passing(status)


@fault("loop/extra-request", "errors/bad-request")
class RetriesEveryStatus(Client):
    def is_passing(self, status):
        return True


@fault("loop/extra-request", "errors/should-retry-header")
class IgnoresTheShouldRetryHeader(Client):
    def should_retry(self, error):
        return self.is_passing(error.status)


@fault("retry/missing", "errors/should-retry-true")
class ObeysShouldRetryOnlyWhenFalse(Client):
    def should_retry(self, error):
        return self.is_passing(error.status) and super().should_retry(error)


@fault("loop/extra-request", "errors/retries-run-out")
class RetriesOnceTooOften(Client):
    def max_retries(self):
        return super().max_retries() + 1


@fault("retry/too-soon", "errors/retry-after", "errors/rate-limit-retried")
class UsesItsOwnBackOff(Client):
    def delay(self, headers):
        return 0.001


@fault("retry/too-soon", "errors/retry-after-on-overload")
class WaitsOnlyOnARateLimit(Client):
    def before_retry(self, error):
        if error.status == 429:
            super().before_retry(error)


@fault("dispatch/repeated", "errors/retry-inside-loop")
class RunsCallsAgainOnARetry(Client):
    def before_retry(self, error):
        self.messages[-1]["content"] = self.answer_all(self.calls(self.messages[-2]))


@fault("retry/changed", "errors/overloaded-mid-stream", "streaming/connection-reset")
class KeepsHalfAReplyInTheRetry(Client):
    def is_passing(self, status):
        return status == 200 or super().is_passing(status)

    def before_retry(self, error):
        self.keep({"content": self.content()})
        self.messages.append({"role": "user", "content": "Go on."})


class ForgetsOnARetry(Client):
    def before_retry(self, error):
        super().before_retry(error)
        self.request.pop(self.forgotten, None)


@fault("declared/field", "errors/retry-keeps-settings")
class RetriesWithoutTheSystemPrompt(ForgetsOnARetry):
    forgotten = "system"


@fault("declared/field", "errors/retry-keeps-container")
class RetriesWithoutTheContainer(ForgetsOnARetry):
    forgotten = "container"


@fault("declared/beta", "errors/retry-keeps-betas-and-thinking")
class RetriesWithoutBetas(Client):
    has_retried = False

    def before_retry(self, error):
        super().before_retry(error)
        self.has_retried = True

    def headers(self):
        headers = super().headers()
        return without(headers, "anthropic-beta") if self.has_retried else headers


@fault("loop/extra-request", "errors/retries-off")
class TakesZeroRetriesForTheDefault(Client):
    def max_retries(self):
        return super().max_retries() or 2


@fault("retry/missing", "errors/retries-per-request")
class SharesRetriesAcrossTheLoop(Client):
    retries = 0

    def should_retry(self, error):
        self.retries += 1
        return self.retries <= self.max_retries() and super().should_retry(error)
