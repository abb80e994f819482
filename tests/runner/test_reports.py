"""JUnit, annotations and the HTML page. In each, a client's text stays text."""

import re
import shutil
from xml.etree import ElementTree

import pytest
from faulty import subtle
from faulty.play import adapter as faulty_adapter
from playwright.sync_api import sync_playwright
from support.program import needs

from runner.adapter import HOSTILE
from runner.project import ONE_DELIVERY, Project, adapter

FILES = ("--junit", "junit.xml", "--html", "page.html", "--markdown", "summary.md", "--github")
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """A run with every verdict, and a stale entry in its baseline."""
    project = Project(tmp_path_factory.mktemp("mixed"))
    project.add(passes="behave", fails="garble", known="miscount", skips="give up", errs="crash")
    project.add(level="should", warns="garble")
    known = "failures: {known: {rules: [outcome/usage], reason: Old.}, gone: {rules: [x]}}"
    project.write("known.yaml", known)
    project.done = project.run(*FILES, "--baseline", "known.yaml", code=1)
    return project


@pytest.fixture(scope="module")
def rude(tmp_path_factory):
    """A run whose client puts markup, escapes and CI commands wherever it can put text."""
    project = Project(tmp_path_factory.mktemp("rude"))
    project.add(a="be rude", b="fail rudely", c="give up rudely")
    client = adapter(hello={"name": "::error::name" + HOSTILE.replace("\0", ""), "version": "<b>"})
    project.done = project.run(*FILES, *ONE_DELIVERY, "-v", code=1, client=client)
    return project


@pytest.fixture(scope="module")
def page():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()


def test_junit_has_a_case_for_each_scenario_and_problem(mixed):
    suite = ElementTree.parse(mixed.folder / "junit.xml").find("testsuite")
    counts = {"tests": "7", "failures": "2", "errors": "1", "skipped": "2"}
    assert suite.attrib == {"name": "tricky 1.2"} | counts
    cases = {case.get("name"): case for case in suite}
    assert cases["fails"].find("failure").get("type") == "outcome/text"
    assert 'expected: "Hello."' in cases["fails"].find("failure").text
    assert cases["errs"].find("error").get("type") == "adapter/exited"
    assert cases["known"].find("skipped").get("message") == "known failure: Old."
    assert [child.tag for child in cases["warns"]] == ["system-out"]
    assert list(cases["passes"]) == []


def test_junit_fails_a_run_in_which_nothing_ran(project):
    project.add(a="give up")
    project.run("--junit", "junit.xml", code=1)
    assert ElementTree.parse(project.folder / "junit.xml").find(".//failure") is not None


def annotations(text):
    return re.findall(r"^\s*::(.*?)::", text, re.MULTILINE)


def test_annotations_name_new_failures_warnings_and_problems(mixed):
    assert annotations(mixed.done.stdout) == [
        "error title=errs",
        "error title=fails",
        "warning title=warns",
        "error title=rehearse",
    ]


@pytest.mark.parametrize(("variable", "expected"), [("true", ["error title=a"]), ("", [])])
def test_annotations_are_on_by_default_in_github_actions(project, variable, expected):
    project.add(a="garble")
    project.env["GITHUB_ACTIONS"] = variable
    assert annotations(project.run(code=1).stdout) == expected


def test_a_clients_text_cannot_command_a_terminal_or_ci(rude):
    merged = rude.rehearse("report", "report.json", code=1).stdout
    printed = rude.done.stdout + rude.done.stderr + merged
    assert "forged" in printed
    assert CONTROL.findall(printed) == []
    assert annotations(printed) == ["error title=a", "error title=b"]
    assert re.findall(r"##\w*\[", printed) == []


def test_a_clients_text_stays_text_in_json_junit_and_markdown(rude):
    assert rude.entry("a")["findings"][0]["actual"] == HOSTILE
    junit = ElementTree.parse(rude.folder / "junit.xml")
    assert "<script>" in junit.find(".//testcase[@name='b']/failure").get("message")
    assert junit.find(".//script") is None
    markdown = rude.read("summary.md")
    assert "&lt;script>" in markdown
    assert re.findall(r"<|(?<!\\)\[", markdown) + CONTROL.findall(markdown) == []
    assert (
        len(
            re.findall(r"(?<!\\)\|", markdown[markdown.index("\n| Scenarios") + 1 :].split("\n")[0])
        )
        == 3
    )


@needs("chromium")
def test_the_page_shows_each_failure_and_needs_no_other_file(mixed, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto((mixed.folder / "page.html").as_uri())
    assert requested == [page.url]
    assert "1 pass, 1 warn, 2 fail, 1 error, 1 skip" in page.inner_text("body")
    section = page.locator("section", has_text="Title of fails")
    assert section.locator(".difference pre").all_inner_texts() == ['"Hello."', '"Goodbye."']
    assert "--filter fails" in section.inner_text()
    assert '"max_tokens"' not in section.inner_text()
    section.get_by_text("Transcript").click()
    assert '"max_tokens"' in section.inner_text()
    targets = page.eval_on_selector_all("a[href^='#']", "all => all.map(a => a.hash.slice(1))")
    assert targets
    assert all(page.locator(f"[id='{target}']").count() == 1 for target in targets)


@needs("chromium")
def test_the_page_leads_with_causes_and_failures_and_links_to_them(mixed, page):
    page.goto((mixed.folder / "page.html").as_uri())
    causes = page.locator("ol.causes > li > b")
    assert causes.all_inner_texts() == ["adapter/exited", "outcome/text", "outcome/usage"]
    assert causes.first.bounding_box()["y"] < page.locator("table").first.bounding_box()["y"]
    assert page.locator("section h3 span:first-child").all_inner_texts() == [
        "error",
        "fail",
        "known",
        "warn",
    ]
    cell = page.locator("td.has-fail").first
    assert cell.inner_text() == "1 pass, 1 warn, 3 fail"
    assert cell.evaluate("cell => getComputedStyle(cell).backgroundColor") != "rgba(0, 0, 0, 0)"
    cell.get_by_text("1 warn").click()
    assert "Title of warns" in page.locator("section:target").inner_text()


@needs("chromium")
@pytest.mark.parametrize(
    ("client", "scenario", "marked"),
    [
        (subtle.ForbidsCalls, "tools/single-call", '"tool_choice": {'),
        (subtle.LabelsResults, "tools/single-call", "Result: 4 degrees"),
        (subtle.DropsNullArguments, "tools/falsy-arguments", '"input": {'),
        (subtle.TurnsCrlfIntoLfInTheAnswer, "streaming/final-text-kept", '"text": "'),
    ],
)
def test_the_transcript_marks_the_place_at_fault(project, page, client, scenario, marked):
    project.rehearse(
        "run", "--filter", scenario, "--html", "page.html", "--", *faulty_adapter(client), code=None
    )
    page.goto((project.folder / "page.html").as_uri())
    page.get_by_text("Transcript").click()
    mark = page.locator("mark").first
    assert marked in mark.inner_text()
    assert len(mark.inner_text()) < len(mark.locator("..").inner_text())


@needs("chromium")
def test_a_clients_text_stays_text_in_the_page_and_fits_a_phone(rude, page):
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto((rude.folder / "page.html").as_uri())
    assert page.title() == "rehearse report"
    assert page.locator("script, img, [onerror]").count() == 0
    assert "<script>document.title=1</script>" in page.inner_text("body")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
