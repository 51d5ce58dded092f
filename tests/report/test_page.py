"""The report, in a real browser."""

import json

import numpy as np
import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

import browser
from backspec._records.observation import Frame, Origin
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from browser import texts
from support import HOSTILE, backspec, observed, output, raised, returned, write

ODD = json.dumps(HOSTILE)
LARGE = np.zeros((300, 200))
LARGE[250, 170] = 7
ONE = "inputs: {x: [1, 2]}\ncall: x\nreference: x\n"
RIGHT = output([1, 2])
ORIGIN = Origin(Frame("keras/a.py", 7, "call", HOSTILE), f"Traceback\n  {HOSTILE}\n")
# Name: text, what jax gave, what torch gave.
SPECS = {
    "fine": (
        f"title: All is well\n{ONE}modes: jit",
        *[returned(RIGHT, mode="jit", compiler="c")] * 2,
    ),
    "known": (
        f"title: t\n{ONE}modes: eager\n"
        f"known: [{{when: {{backend: torch}}, fails: values, because: {ODD}, cause: off,"
        " severity: serious, owner: torch, issue: 'https://example.org/1'}]",
        returned(RIGHT),
        returned(output([1, 3])),
    ),
    "large": (
        "title: t\ncall: ops.zeros((300, 200))\nreference: np.zeros((300, 200))\nmodes: eager",
        returned(output(LARGE)),
        returned(output(LARGE)),
    ),
    "<img src=x> & #1": (
        f"title: {ODD}\n{ONE}modes: eager\ncases: {{{ODD}: {{}}}}",
        returned(RIGHT, case=HOSTILE),
        raised("ValueError", message=f"{HOSTILE}\nThe last line.", case=HOSTILE, origin=ORIGIN),
    ),
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder, saved = tmp_path_factory.mktemp("report"), Saved()
    for name, (text, jax, torch) in SPECS.items():
        spec = Spec(*compile_spec(write(folder / "s.yaml", text), f"specs/ops/{name}.yaml"))
        saved.add_specs([spec])
        saved.add(spec, observed(jax))
        saved.add(spec, observed(torch, backend="torch", device="cuda"))
    saved.write(folder / "run.zip")
    assert backspec(folder, "report", "--from", "run.zip").status == 1
    with browser.firefox(folder) as driver:
        yield driver, folder / "report.html"


@pytest.fixture
def page(report):
    return browser.visit(*report)


def follow(page, words):
    page.find_element(By.CSS_SELECTOR, "tbody:not(.board *)").find_element(
        By.PARTIAL_LINK_TEXT, words
    ).click()
    browser.settle(page)


def test_the_bugs_start_with_silent_wrong_answers_on_ordinary_inputs(page):
    assert texts(page, "#causes h3")[0] == "Silent wrong answers, on ordinary inputs (1)"
    (said,) = texts(page, "#causes li")
    assert said.startswith("off silently wrong on torch · serious · owner: torch report\n</script>")
    assert "model-labelled" in texts(page, "#causes small")[0]
    page.find_element(By.LINK_TEXT, "off").click()
    browser.settle(page)
    assert page.title.startswith("ops/known in eager")


@pytest.mark.parametrize(("typed", "count"), [("off serious", 1), ("off 3.16", 0), ("other", 0)])
def test_the_search_finds_a_bug(page, typed, count):
    page.find_element(By.ID, "search").send_keys(typed)
    browser.settle(page)
    assert len(texts(page, "#causes li")) == count


def test_the_scoreboard_has_each_backend_and_device(page):
    assert texts(page, ".card h3") == ["jax/cpu", "torch/cuda"]
    assert texts(page, ".card b") == ["75.0%", "25.0%"]
    assert page.execute_script("return performance.getEntriesByType('resource').length") == 0


@pytest.mark.parametrize(
    ("box", "names"),
    [
        ("differs", ["ops/known", "ops/<img src=x> & #1"]),
        ("known", ["ops/known"]),
        ("silent", ["ops/known", "ops/large"]),
        ("red", ["ops/large", "ops/<img src=x> & #1"]),
    ],
)
def test_filters(page, box, names):
    page.find_element(By.ID, box).click()
    assert texts(page, "tbody .name") == names


def test_search_and_mode_survive_going_back(page):
    Select(page.find_element(By.ID, "mode")).select_by_value("jit")
    assert texts(page, "tbody .name") == ["ops/fine"]
    Select(page.find_element(By.ID, "mode")).select_by_value("eager")
    page.find_element(By.ID, "search").send_keys("OPS.zeros")
    browser.settle(page)
    follow(page, "ops/large")
    page.back()
    browser.settle(page)
    assert texts(page, "#count") == ["1 of 4 specs"]


def test_a_case_has_its_call_and_the_values_side_by_side(page):
    follow(page, "ops/known")
    follow(page, "eager")
    assert texts(page, "#call") == ["x"]
    assert texts(page, ".grid td")[:6] == ["1", "2", "1", "2", "1", "3"]
    assert texts(page, ".grid td[style]") == ["3"]


def test_one_wrong_value_in_a_large_array_is_in_view_and_on_the_heat_map(page):
    follow(page, "ops/large")
    follow(page, "eager")
    assert texts(page, ".grid td[style]") == ["7", "7"]
    hot = page.execute_script("""
        const map = document.querySelector("canvas"), found = [];
        const pixels = map.getContext("2d").getImageData(0, 0, map.width, map.height).data;
        for (let n = 0; n < pixels.length / 4; n++) {
            const [y, x] = [Math.floor(n / map.width), n % map.width];
            if (pixels[4 * n + 2] < 100) found.push([y / map.height, x / map.width]);
        }
        return found;
    """)
    assert hot == [pytest.approx([250 / 300, 170 / 200], abs=0.03)]


def test_an_exception_shows_its_frame_and_folds_the_rest(page):
    follow(page, "ops/<img")
    follow(page, "eager")
    assert "raised at keras/a.py:7 in call: </script>" in texts(page, ".exception summary")[0]
    assert "The last line." not in texts(page, "main")[0]
    page.find_element(By.CSS_SELECTOR, ".exception summary").click()
    (whole,) = texts(page, ".exception pre")
    assert whole.startswith("Traceback\n  </script>")
    assert whole.endswith("\nThe last line.")


def test_hostile_text_stays_text_on_every_page(page):
    shown = HOSTILE.replace("\x1b", "\\x1b").replace("\x07", "\\x07")
    for link, times in ((None, 2), ("ops/<img", 2), ("eager", 4)):
        if link:
            follow(page, link)
        content = page.execute_script("return document.querySelector('main').textContent")
        assert content.count(shown) >= times
        assert not page.find_elements(By.CSS_SELECTOR, "main script, main img")
        assert page.title.endswith(" · backspec")
