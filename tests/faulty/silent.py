"""Clients that tell too little for some scenarios to be judged."""

from contextlib import suppress

from faulty.client import wire
from faulty.client.loop import Client


class DiscardsEveryReply(Client):
    def run(self):
        with suppress(*wire.BROKEN):
            wire.post(self.case["base_url"] + self.path, self.body(), self.headers())
        return {"outcome": "completed"}


class LosesItsInputCount(Client):
    def update_usage(self, usage):
        self.message["usage"] = usage


class ReportsOnlyThatItEnded(Client):
    def run(self):
        return {"outcome": super().run()["outcome"]}
