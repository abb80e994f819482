"""Clients with one fault each, grouped by kind."""

FAULTS = []

PLAINEST = ("streaming/text", "tools/single-call")


def fault(rule, *scenarios):
    """Declares the rule that must catch a client, and the scenarios in which it must.

    A client must pass the PLAINEST scenarios unless it names one. If it does, it is a blanket
    fault, which proves nothing about any other scenario.
    """

    def declare(client):
        client.rule = rule
        client.scenarios = scenarios
        client.is_blanket = not set(scenarios).isdisjoint(PLAINEST)
        FAULTS.append(client)
        return client

    return declare
