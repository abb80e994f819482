"""Faults in going on: stop reasons, containers and threads."""

from faulty.client.loop import Client, is_from_code, without
from faulty.client.threads import ThreadedClient
from faulty.faults import fault


@fault("loop/stopped-early", "stop-reasons/pause-turn")
class TakesAPauseForTheEnd(Client):
    def is_paused(self, message):
        return False


@fault("loop/pause-answered", "stop-reasons/pause-turn-unchanged")
class AnswersAPause(Client):
    def keep(self, message):
        super().keep(message)
        if self.is_paused(message):
            self.messages.append({"role": "user", "content": "Please continue."})


@fault("loop/reply-ignored", "stop-reasons/pause-turn-unchanged")
class StartsAgainAfterAPause(Client):
    def keep(self, message):
        if not self.is_paused(message):
            super().keep(message)


class ForgetsOnAPause(Client):
    def keep(self, message):
        super().keep(message)
        if self.is_paused(message):
            self.request.pop(self.forgotten, None)


@fault("declared/field", "stop-reasons/pause-turn-keeps-settings")
class ResumesWithoutTheSystemPrompt(ForgetsOnAPause):
    forgotten = "system"


@fault("declared/field", "stop-reasons/pause-turn-keeps-container")
class ResumesWithoutTheContainer(ForgetsOnAPause):
    forgotten = "container"


@fault("loop/extra-request", "stop-reasons/refusal")
class AsksAgainAfterAnEmptyReply(Client):
    def go_on(self, message):
        return not message["content"] or super().go_on(message)


@fault("loop/extra-request", "tools/turn-limit")
class CountsOneTurnTooMany(Client):
    def max_turns(self):
        return super().max_turns() + 1


@fault(
    "programmatic/container-missing",
    "programmatic/single-call",
    "programmatic/second-execution",
    "programmatic/handler-error",
)
class ForgetsTheContainer(Client):
    def keep_container(self, container):
        pass


@fault("loop/container-dropped", "server-tools/code-execution-bash")
class KeepsAContainerOnlyWhileCodeWaits(Client):
    def keep_container(self, container):
        if any(map(is_from_code, self.messages[-1]["content"])):
            super().keep_container(container)


@fault("programmatic/container-missing", "programmatic/single-call")
class IgnoresTheContainerInMessageDelta(Client):
    def update_message(self, delta):
        super().update_message(without(delta, "container"))


@fault("programmatic/container-missing", "programmatic/call-in-message-start")
class IgnoresTheContainerInMessageStart(Client):
    def start_message(self, message):
        super().start_message(without(message, "container"))
        self.request.pop("container", None)


@fault("scenario/expectation", "programmatic/container-from-web-search")
class KeepsAContainerOnlyForDeclaredCode(Client):
    def keep_container(self, container):
        if self.has_tool("code_execution"):
            super().keep_container(container)


@fault("loop/container", "programmatic/single-call")
class NamesTheContainerByTheMessageId(Client):
    def keep(self, message):
        super().keep(message)
        if "container" in self.request:
            self.request["container"] = message["id"]


@fault("request/unknown-field", "programmatic/container-with-skills")
class SendsTheWholeContainerBack(Client):
    def keep_container(self, container):
        self.request["container"] = container


@fault("retry/missing", "threads/lost-thread")
class GivesUpOnALostThread(ThreadedClient):
    def recover(self, code):
        return super().recover(code) and code != "thread_not_found"


@fault("scenario/expectation", "threads/lost-thread")
class ContinuesALostThread(ThreadedClient):
    def recover(self, code):
        return code == "thread_not_found" or super().recover(code)


@fault("retry/changed", "threads/lost-thread")
class RestartsALostThreadFromItsLastRound(ThreadedClient):
    def recover(self, code):
        del self.messages[1:-2]
        return super().recover(code)


@fault("declared/field", "threads/lost-thread-keeps-container")
class ReplaysALostThreadWithoutTheContainer(ThreadedClient):
    def recover(self, code):
        if code == "thread_not_found":
            self.request.pop("container", None)
        return super().recover(code)


@fault("loop/reply-ignored", "threads/paused-turn")
class StartsANewThreadAfterAPause(ThreadedClient):
    def keep(self, message):
        if not self.is_paused(message):
            super().keep(message)


@fault("echo/added-block", "threads/paused-turn")
class ResendsAPausedReplyToItsThread(ThreadedClient):
    def continuation(self, body):
        continuation = super().continuation(body)
        return continuation | {"messages": continuation["messages"] or body["messages"][-1:]}


@fault("thread/inherited-field", "tools/single-call")
class RepeatsToolsInAThread(ThreadedClient):
    def continuation(self, body):
        return body | super().continuation(body)


@fault("echo/caller", "programmatic/single-call")
class DropsCallerBehindAThread(ThreadedClient):
    """Its echo is on the wire only once threads are refused."""

    def echo_block(self, block):
        return without(block, "caller")
