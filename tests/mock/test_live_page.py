"""The live page, in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.program import message, needs
from support.traffic import CALL, WEATHER, answered, continued, result, said, text
from support.upstream import Script, Upstream
from support.wire import PATIENCE

pytestmark = needs("chromium")
expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


def test_conversations_calls_findings_and_cache_hits_appear_live(serve, page):
    mock = serve()
    page.goto(mock.url + "/_rehearse")
    expect(page.get_by_role("status")).to_contain_text("No requests yet")
    system = [text("Be brief. " * 400, cache_control={"type": "ephemeral"})]
    question = message("Weather in Oslo?", tools=[WEATHER], system=system)
    mock.send(answered(question, mock.send(question).json, "4 degrees"))
    mock.send(continued(message(), [CALL], "No result."))

    expect(page.locator("article")).to_have_count(3)
    expect(page.locator("section h2")).to_have_text(["Hello.", "Weather in Oslo?"])
    for words in ('get_weather {"city"', "4 degrees", "hit: read", "pairing/result-missing"):
        expect(page.locator("main")).to_contain_text(words)
    page.get_by_label("Only requests with findings").check()
    expect(page.locator("article:visible")).to_have_count(1)
    page.get_by_role("button", name="Reset").click()
    expect(page.locator("article")).to_have_count(0)
    assert mock.journal() == []


def test_markup_in_a_client_s_text_stays_text(serve, page):
    mock = serve()
    markup = "<img src=x><script>document.title='ran'</script>"
    call = CALL | {"input": {markup: markup}}
    mock.send(continued(message(markup, model=markup), [call], [result(call, markup)]))
    mock.send(message(**{markup: 1}))
    page.goto(mock.url + "/_rehearse/")
    expect(page.locator("article")).to_have_count(2)
    for summary in page.locator("summary").all():
        summary.click()
    expect(page.locator("pre")).to_have_count(2)
    expect(page.locator("h2").last).to_have_text(markup)
    assert page.locator("main img, main script").count() == 0 and page.title() == "rehearse"


def test_requests_of_any_shape_are_shown(serve, page):
    mock = serve()
    odd = {"toString": 1}
    bodies = ["{", "[]", "null", message(messages=[None, 1, {"content": [None, 1, {}]}])]
    bodies += [message([{"type": "tool_result", "content": odd}, {"type": odd, "text": odd}])]
    for body in bodies:
        assert mock.send(body).status == 400
    page.goto(mock.url + "/_rehearse/")
    expect(page.locator("article")).to_have_count(len(bodies))


def test_an_integer_past_64_bits_is_shown_with_its_digits(serve, page):
    mock = serve()
    mock.send({"reply": {"calls": [{"name": "pay", "input": {"id": 2**70}}]}}, "/_rehearse/stubs")
    mock.send(message())
    page.goto(mock.url + "/_rehearse/")
    assert str(2**70) in page.locator("article").inner_text()


def test_a_page_of_another_origin_can_neither_read_nor_change_anything(serve, page):
    mock = serve()
    mock.send(message())
    with Upstream() as site:
        site.choose = lambda _: Script([b"<p>Another site"], headers={"content-type": "text/html"})
        page.goto(site.url)
        read = page.evaluate(
            """async (base) => {
                const blind = {method: "POST", mode: "no-cors", body: '{"reply": "Planted."}'};
                await fetch(base + "stubs", blind).catch(() => {});
                await fetch(base + "reset", blind).catch(() => {});
                return fetch(base + "journal").then((answer) => answer.text(), () => "blocked");
            }""",
            mock.url + "/_rehearse/",
        )
    assert read == "blocked"
    assert len(mock.journal()) == 1 and said(mock.send(message())) != "Planted."
