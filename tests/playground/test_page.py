"""The page in Chromium. Screenshots are left in each test's temporary folder."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])


@pytest.fixture
def page(browser, server, tmp_path):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    complaints = []  # a breach of the content security policy is one
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("request", lambda r: r.url.startswith(server.url) or complaints.append(r.url))
    page.goto(server.url)
    expect(page.locator("#position")).to_have_text("Analysis 1 of 2")
    yield page
    page.screenshot(path=tmp_path / "page.png", full_page=True)
    page.close()
    assert complaints == []


def tab_to(page, selector):
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab does not reach {selector}")


def test_by_keyboard_on_a_laptop(page):
    keys, status = page.keyboard, page.locator("#parse-result .status")
    tab_to(page, "#grammar")
    keys.press("Control+a")
    keys.insert_text("S -> S S | 'a'\nS -> 'b")
    expect(page.locator("#first-editor .gutter .error")).to_have_text("2")
    expect(status).to_contain_text("Line 2 of the grammar")
    expect(page.locator("#pager")).to_be_hidden()
    tab_to(page, "#grammar-problems button")
    keys.press("Enter")
    assert page.evaluate("document.activeElement.selectionStart") == 20
    keys.press("End")
    keys.type("'")

    tab_to(page, "#sentence")
    keys.type("a c")
    expect(status).to_have_text("rejected a cunknown word: 'c'")
    keys.press("Backspace")
    keys.type("b a")
    expect(status).to_have_text("accepted a b a")
    first = page.inner_html("#parse-result svg")
    tab_to(page, "#next")
    keys.press("Enter")
    expect(page.locator("#position")).to_have_text("Analysis 2 of 2")
    assert page.inner_html("#parse-result svg") != first

    tab_to(page, "#generate-length")
    keys.type("1\n")
    expect(page.locator("#generate-result li")).to_have_count(2)
    tab_to(page, "#second")
    keys.press("Control+a")
    keys.insert_text("S -> 'a'+")
    tab_to(page, "#verify button")
    keys.press("Enter")
    expect(page.locator("#verify-result")).to_contain_text("only the first grammar has b")

    page.reload()
    expect(status).to_have_text("accepted a b a")
    expect(page.locator("#grammar")).to_have_value("S -> S S | 'a'\nS -> 'b'")
    expect(page.locator("#second")).to_have_value("S -> 'a'+")


def test_words_stay_text_and_an_example_loses_no_text_on_a_phone(page, tmp_path):
    page.set_viewport_size({"width": 360, "height": 740})
    words = ["<b>&", "</svg>", "$x_1$", "50%"]
    text = " ".join(words)
    grammar = f"S -> {' '.join(map(repr, words))}\n%accept {text!r}"
    page.fill("#grammar", grammar)
    page.fill("#sentence", text)
    expect(page.locator("#parse-result .status")).to_have_text(f"accepted {text}")
    assert sorted(page.locator("svg text").all_text_contents()) == sorted(["S", *words])
    page.click("text=Shortest first")
    page.select_option("#question", "included")
    page.click("#verify button")
    expect(page.locator(".sentences li")).to_have_text([text, text, f"✓ %accept {text}"])
    assert page.locator("b").count() == 0
    page.screenshot(path=tmp_path / "words.png", full_page=True)

    page.select_option("#first-editor .examples", "anbncn.cdg")
    expect(page.locator("#parse-result .status")).to_contain_text("accepted aa")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.screenshot(path=tmp_path / "example.png", full_page=True)
    page.click("#first-editor .restore")
    expect(page.locator("#grammar")).to_have_value(grammar)

    page.route("**/api/parse", lambda route: route.fulfill(json={"undecided": "no answer"}))
    page.fill("#sentence", "50%")
    expect(page.locator("#parse-result .undecided")).to_have_text("undecided: no answer")
    expect(page.locator("#parse-result svg")).to_have_count(0)
