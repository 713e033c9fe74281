import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.report.made_up import MadeUpRun, field_of

OFFLINE = """--disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync"""
MARKUP = '</pre><script>alert(1)</script><img src=x class="injected">![a](b.png) [a](b) {{ 7+7 }}'

COLLISIONS = """() => [...document.querySelectorAll('.chart svg')].filter(s => s.checkVisibility())
  .map(svg => {
    const frame = svg.getBoundingClientRect(), faults = [];
    const marks = [...svg.querySelectorAll('text, circle')]
      .map(e => [e, e.getBoundingClientRect()]);
    for (const [text, a] of marks.filter(([e]) => e.tagName == 'text')) {
      if (a.left < frame.left || a.right > frame.right) faults.push(text.textContent);
      for (const [other, b] of marks)
        if (other != text && a.left < b.right && b.left < a.right && a.top < b.bottom
            && b.top < a.bottom) faults.push(text.textContent + ' / ' + other.textContent);
    }
    return [svg.querySelectorAll('.label').length, faults];
  })"""
LEAST_CONTRAST = """() => {
  const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(v => v / 255)
    .map(v => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = e => { const colour = getComputedStyle(e).backgroundColor;
    return colour == 'rgba(0, 0, 0, 0)' ? behind(e.parentElement) : colour; };
  return Math.min(...[...document.body.querySelectorAll('*')]
    .filter(e => [...e.childNodes].some(n => n.nodeType == 3 && n.data.trim()))
    .map(e => light(getComputedStyle(e).color) / light(behind(e))).map(r => Math.max(r, 1 / r)));
}"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "install Chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE.split())


@pytest.fixture
def open_site(browser, report, tmp_path):
    """Any console message, dialog, or request beyond the site fails the test."""
    page, faults, site = browser.new_page(), [], (tmp_path / "site").as_uri()
    page.set_default_timeout(300_000)
    for event in ("console", "pageerror", "requestfailed", "dialog"):
        page.on(event, lambda fault: faults.append(fault))
    page.on("request", lambda sent: sent.url.startswith(f"{site}/") or faults.append(sent))

    def open_site(*args):
        done = report(*args, "--html", "site")
        assert done.returncode == 0, done.stderr
        page.goto(f"{site}/index.html")
        return page

    yield open_site
    page.close()
    assert faults == []


def assert_fits_and_is_legible(page):
    for scheme, width in (("light", 1200), ("dark", 360)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(LEAST_CONTRAST) >= 4.5


@pytest.mark.parametrize("models", [1, 8, 40])
def test_every_model_is_labelled_and_no_labels_collide(open_site, tmp_path, models):
    field_of(tmp_path / "run", models, tasks=8)
    page = open_site("run")
    for width in (1200, 700, 360):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(COLLISIONS) == [[models, []], [models, []]]
    assert_fits_and_is_legible(page)
    assert "" not in page.locator("#heat tbody td").all_inner_texts()  # colour is never alone


def test_the_keyboard_reaches_an_attempt_whose_text_all_stays_text(open_site, tmp_path):
    made = MadeUpRun(tmp_path / "run", ["a", MARKUP], ["t", "u"], text=MARKUP, suite=MARKUP)
    made.add("a", "t", [2]), made.add("a", "u"), made.add(MARKUP, "t", [2, 3, 4])
    made.add_in_full(MARKUP, "u")
    page = open_site("run", "--title", MARKUP, "--credit", MARKUP)
    assert "changed 1 result" in page.inner_text("#ranking")
    assert page.locator(".injected, img").count() == 0
    page.focus("[aria-label='Heat map']")
    for key in ("Tab", "ArrowRight", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    with page.expect_navigation():
        page.keyboard.press("Enter")

    text = page.text_content("main")
    for said in (
        "open in the frame",
        "ajar",
        "try the lever.",
        "unwired.",
        "60 frames",
        "Tidy work",
    ):
        assert said + MARKUP in text
    for said in (f"{MARKUP}it stayed shut", "Ruled unreadable", "playgrade replay", "Version 0.9"):
        assert said in text
    assert page.locator(".figures dd").all_inner_texts()[:4] == ["67%", "10", "3 min", "$1.00"]
    load = "i => (i.loading = 'eager', i.decode().then(() => i.naturalWidth))"
    assert [picture.evaluate(load) for picture in page.locator("img").all()] == [320] * 3
    assert_fits_and_is_legible(page)

    with page.expect_navigation():
        page.get_by_role("link", name="The task").click()
    assert page.text_content(".task:target").count(MARKUP) == 6
    assert page.locator(".injected, img, .task a").count() == 0
    assert "0.9 since regraded" in page.inner_text("#versions")
    assert_fits_and_is_legible(page)
