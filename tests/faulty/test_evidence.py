"""A scenario whose own point could not be checked is a skip, and says what to report."""

import yaml
from support.program import ROOT

from faulty.client.loop import Client
from faulty.play import play, scenarios
from faulty.silent import DiscardsEveryReply, LosesItsInputCount, ReportsOnlyThatItEnded


def point_of(name):
    return yaml.safe_load((ROOT / f"scenarios/{name}.yaml").read_text())["point"]


def with_verdict(entries, verdict):
    return {name for name, entry in entries.items() if entry["verdict"] == verdict}


def test_a_client_that_discards_every_reply_passes_only_what_is_about_its_request():
    entries = play(DiscardsEveryReply, scenarios(), jobs=2)
    assert {point_of(name) for name in with_verdict(entries, "pass")} == {"request"}
    assert entries["streaming/text"]["reason"] == "the adapter must report text"


def test_a_count_that_only_streams_lose_is_no_pass():
    (entry,) = play(LosesItsInputCount, ["usage/output-only"]).values()
    assert entry["verdict"] == "skip" and "must report usage.input_tokens" in entry["reason"]


def test_a_right_client_that_reports_little_skips_and_never_fails():
    terse, plain = (
        play(client, scenarios(), jobs=6) for client in (ReportsOnlyThatItEnded, Client)
    )
    assert {entry["verdict"] for entry in terse.values()} == {"pass", "skip"}
    assert "tools/single-call" in with_verdict(terse, "pass")
    for name in with_verdict(terse, "skip") - with_verdict(plain, "skip"):
        assert terse[name]["reason"].startswith("the adapter must report"), name


def test_every_scenario_states_its_point():
    assert all(map(point_of, scenarios()))
