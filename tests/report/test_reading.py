"""Finding and reading a result in a real browser: on a phone, in the dark, and by keyboard."""

import functools
import re
import shlex

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

import browser
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from browser import press, texts
from support import backspec, observed, output, raised, returned, write

BACKENDS = ("jax", "numpy", "tensorflow", "torch")
X = "title: t\ninputs: {x: [1, 2]}\nmodes: eager\n"
CASES = ("nan_last", "ties", "two words")
RIGHT = returned(output([1, 2]))
# Name: text, what the others gave, what torch gave.
SPECS = {
    "ops/ordering": (
        f"{X}call: ops.sort(x)\nreference: x\n"
        "cases: {nan_last: {}, ties: {}, two words: {}}",
        [returned(output([1, 2]), case=name) for name in CASES],
        [
            returned(output([1, 3]), case=CASES[0]),
            *(raised("ValueError", case=name) for name in CASES[1:]),
        ],
    ),
    "layers/Dense": (
        "title: t\ninputs: {x: [[1]]}\nmodes: eager\ncall: dense(x)\n"
        "layers: {dense: {make: layers.Dense(2), weights: [[[7, 8]], [5, 6]]}}\n"
        "expect: {shape: [1, 2], dtype: float32, range: [0, 99]}",
        [returned(output([[12, 14]]))],
        [returned(output([[12, 14]]), others=(raised("KeyError", variant="very large"),))],
    ),
    **{
        f"ops/{'long_name_' * 6}{n}": (f"{X}call: x\nreference: x", [RIGHT], [RIGHT])
        for n in range(50)
    },
}
RED_CASE = "#spec=ops/ordering.yaml&case=nan_last&mode=eager"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder, saved = tmp_path_factory.mktemp("report"), Saved()
    found = [
        Spec(*compile_spec(write(folder / "s.yaml", text), f"specs/{name}.yaml"))
        for name, (text, _, _) in SPECS.items()
    ]
    saved.add_specs(found, ["specs/bad.yaml:3: unknown key"])
    for spec, (_, usual, torch) in zip(found, SPECS.values(), strict=True):
        for name in BACKENDS:
            saved.add(spec, observed(*(torch if name == "torch" else usual), backend=name))
    saved.write(folder / "run.zip")
    backspec(folder, "report", "--from", "run.zip")
    with browser.firefox(folder) as driver:
        yield driver, folder / "report.html"


@pytest.fixture
def visit(report):
    return functools.partial(browser.visit, *report)


def test_a_cell_counts_its_silent_failures(visit):
    assert texts(visit(), "tbody tr:first-child td")[1:] == [*["3 pass"] * 3, "3 fail, 1 silent"]


def test_bad_specs_are_said_to_be_left_out(visit):
    (said,) = texts(visit(), ".problems")
    assert re.search("left out of the scores\nspecs/bad.yaml:3", said)


def test_a_case_shows_all_that_is_needed_to_follow_it(visit):
    page = visit("#spec=layers/Dense.yaml&case=default")
    assert texts(page, "#weights td") == ["7", "8", "5", "6"]
    assert texts(page, ".sides > div")[0] == "expected\nfloat32 [1, 2]"
    notes = "\n".join(texts(page, ".note"))
    assert "must have the range" in notes
    assert "torch/cpu: also tried: raised KeyError (very large)" in notes


def test_a_red_case_says_who_differs_and_offers_repro(visit):
    page = visit("#spec=ops/ordering.yaml&case=two+words")
    assert texts(page, "#headline")[0].startswith("torch/cpu differs from jax/cpu, numpy/cpu and")
    command = texts(page, "#cause pre")[0].partition("as a script: ")[2]
    words = "backspec repro specs/ops/ordering.yaml --backend torch --mode eager"
    assert shlex.split(command) == [*words.split(), "--case=two words"]


@pytest.mark.parametrize(
    "fragment",
    [
        "#spec=gone",
        "#spec=ops/ordering.yaml&case=gone",
        "#spec=ops/ordering.yaml&case=ties&mode=gone",
        "#spec=ops/ordering.yaml&mode=gone",
        "#spec=ops/ordering.yaml&only=gone",
        "#case=gone",
        "#mode=gone",
        "#backend=gone",
    ],
)
def test_a_link_to_nothing_gets_a_notice(visit, fragment):
    page = visit(fragment)
    assert re.match("This report has no .*gone", texts(page, ".notice")[0])
    assert texts(page, "tbody tr:first-child")


def test_each_page_has_its_own_title(visit):
    spec = "#spec=ops/ordering.yaml"
    fragments = ["", spec, f"{spec}&only=eager", RED_CASE, f"{spec}&case=ties", f"{spec}&case=no"]
    assert len({visit(fragment).title for fragment in fragments}) == len(fragments)


@pytest.mark.parametrize(
    "query",
    [
        "keras.ops.sort",
        "ops.sort()",
        "nan_last",
        "specs/ops/ordering.yaml",
        "./specs/ops/ordering.yaml:4",
        "/home/me/backspec/specs/ops/ordering.yaml",
    ],
)
def test_search(visit, query):
    page = visit()
    page.find_element(By.ID, "search").send_keys(query)
    browser.settle(page)
    assert texts(page, "table:not(.board *) .name") == ["ops/ordering"]


def test_the_other_filters_ask_about_the_chosen_backend(visit):
    page = visit("#red=1&differs=1&q=ordering")
    for label, rows in (("jax/cpu", []), ("torch/cpu", ["ops/ordering"])):
        Select(page.find_element(By.ID, "backend")).select_by_value(label)
        assert texts(page, "table:not(.board *) .name") == rows
    assert texts(page, "thead th:not(.board *)")[1:] == ["torch/cpu"]
    assert "backend=torch" in page.current_url


@pytest.mark.parametrize("width", [390, 800])
@pytest.mark.parametrize("fragment", ["", "#spec=ops/ordering.yaml", RED_CASE])
def test_nothing_overprints_on_a_narrow_page(visit, fragment, width):
    page = visit(fragment, width=width)
    assert page.execute_script("return innerWidth") == width
    # A wide page cuts a long name short, and a narrow one has no header to name a cell's target.
    cells = ".matrix th, .matrix td" + ("" if width == 390 else "[data-target]")
    script = """return [...document.querySelectorAll(arguments[0])].filter((one) =>
        one.scrollWidth > one.clientWidth + 1 || (one.clientWidth && one.clientWidth < 90))"""
    assert not page.execute_script(script, f"html, .card, {cells}")
    label = "return getComputedStyle(arguments[0], '::before').content"
    for cell in page.find_elements(By.CSS_SELECTOR, "td[data-target]")[:1]:
        assert (page.execute_script(label, cell) != "none") == (width == 390)


@pytest.mark.parametrize(("scheme", "worst_is_brightest"), [("dark", True), ("light", False)])
def test_the_worst_errors_stand_out_most(visit, scheme, worst_is_brightest):
    page = visit(RED_CASE, scheme=scheme)
    legend = page.execute_script("""return [...document.querySelectorAll(".legend span")].map(
        (one) => getComputedStyle(one).backgroundColor.match(/\\d+/g).map(Number))""")
    pixels = page.execute_script("""const map = [...document.querySelectorAll("canvas")].at(-1);
        return [0, 1].map((x) => [...map.getContext("2d").getImageData(x, 0, 1, 1).data])""")
    for colours in (legend, pixels):
        brightness = [0.21 * red + 0.72 * green + 0.07 * blue for red, green, blue, *_ in colours]
        assert brightness == sorted(set(brightness), reverse=not worst_is_brightest)


def test_a_row_is_one_stop_and_back_keeps_the_place(visit):
    page = visit()
    page.find_element(By.CSS_SELECTOR, "tbody a").send_keys("")
    press(page, *[Keys.TAB] * 45)
    place = "return [document.activeElement.textContent, Math.round(scrollY)]"
    name, top = page.execute_script(place)
    assert name == list(SPECS)[45]
    assert top > 0
    press(page, Keys.ENTER)
    page.find_element(By.CSS_SELECTOR, ".statuses summary").send_keys(Keys.TAB)
    press(page, Keys.ENTER)
    assert page.title == f"{name} in eager · backspec"
    for stop in ("default eager", name):
        page.back()
        browser.settle(page)
        assert page.execute_script(place)[0] == stop
    assert page.execute_script(place) == [name, top]


def test_a_click_on_a_cell_opens_its_row(visit):
    page = visit()
    page.find_element(By.CSS_SELECTOR, "td.red").click()
    browser.settle(page)
    assert texts(page, "h1") == ["ops/ordering"]
