"""The way from the first page to a cause, in a real browser: reds, search, filters and legends."""

import json
import typing

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

import browser
from backspec._judge.verdict import Status
from backspec._records.observation import Outcome
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from backspec_tools._report.standings import RED
from browser import press, texts
from support import HOSTILE, backspec, observed, output, raised, returned, write

RIGHT, WRONG = output([1, 2]), output([1, 3])
MANY = [f"axis_{n}" for n in range(210)]  # In two modes each.
WIDE = [[0.0] * 8] * 12
BAD = "specs/bad.yaml:3: unknown key <b>calll</b>"
SHOWN = HOSTILE.replace("\x1b", "\\x1b").replace("\x07", "\\x07")


def text(call, more="", title="t"):
    return f"title: {title}\ninputs: {{x: [1, 2]}}\ncall: {call}\nreference: x\n{more}"


def known(when, fails, cause):
    why = f"because: Why {cause} is there., cause: {cause}, severity: serious"
    return f"known: [{{when: {{{when}}}, fails: {fails}, {why}}}]"


def on_torch(call, outcome, more="", title="t"):
    return text(call, f"modes: eager\n{more}", title), [returned(RIGHT)], [outcome]


def axes(**odd):
    return [
        returned(odd.get(f"{case}_{mode}", RIGHT), case=case, mode=mode, compiler="c")
        for case in [*MANY, "last"]
        for mode in ("eager", "jit")
    ]


CASES = "".join(f"  {name}: {{}}\n" for name in MANY)
LAST = f"  last: {{{known('backend: jax, mode: jit', 'values', 'axis-is-ignored')}}}\n"
TWELVE = ", ".join(["x"] * 12)
# Name: text, what jax gave, what torch gave.
SPECS = {
    "bugs/sorted_twice": on_torch("ops.sort(x)", returned(RIGHT)),
    "ops/argsort": on_torch(
        "ops.argsort(x)", raised("KeyError"), known("backend: torch", "raises", "argsort-raises")
    ),
    "ops/common/axes": (
        text("ops.flip(x)", f"modes: [eager, jit]\ncases:\n{CASES}{LAST}"),
        axes(last_jit=WRONG),
        axes(axis_209_eager=WRONG),
    ),
    "ops/dies": on_torch("x", Outcome("default", "eager", "crash", f"SIGSEGV {HOSTILE}\nIts log.")),
    "ops/hangs": on_torch("x", Outcome("default", "eager", "timeout", "no result after 60 s")),
    "ops/lacks": on_torch("x", Outcome("default", "eager", "not-run", "there is no scipy")),
    "ops/mended": on_torch("x", returned(RIGHT), known("backend: torch", "values", "gone")),
    "ops/sort": on_torch(
        "ops.sort(x)",
        returned(WRONG),
        known("backend: torch", "values", "sort-puts-nan-first"),
        title="Orders its input",
    ),
    "ops/tall": (
        f"title: t\ninputs: {{x: {json.dumps(WIDE)}}}\nmodes: eager\n"
        f"call: ({TWELVE})\nreference: ({TWELVE})",
        [returned(*[output(WIDE)] * 12)],
        [returned(*[output(WIDE)] * 11, output([[1.0] * 8] * 12))],
    ),
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    found = {
        name: Spec(*compile_spec(write(folder / "s.yaml", source), f"specs/{name}.yaml"))
        for name, (source, _, _) in SPECS.items()
    }
    for file, names, errors in (
        ("report", list(SPECS), [BAD]),
        ("bad", ["ops/sort"], [BAD, HOSTILE]),
        ("green", ["ops/sort"], []),
    ):
        saved = Saved()
        saved.add_specs([found[name] for name in names], errors)
        for name in names:
            saved.add(found[name], observed(*SPECS[name][1]))
            saved.add(found[name], observed(*SPECS[name][2], backend="torch"))
        saved.write(folder / "run.zip")
        backspec(folder, "report", "--from", "run.zip", "--output", f"{file}.html")
    with browser.firefox(folder) as driver:
        yield driver, folder


@pytest.fixture
def visit(report):
    driver, folder = report
    return lambda fragment="", file="report", **framing: browser.visit(
        driver, folder / f"{file}.html", fragment, **framing
    )


def bottom(page, selector):
    script = "return document.querySelector(arguments[0]).getBoundingClientRect().bottom + scrollY"
    return page.execute_script(script, selector)


def fits(page):
    return page.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def search(page, query):
    press(page, "/", query)
    return page


@pytest.mark.parametrize("width", [360, 1200])
def test_a_report_with_reds_leads_with_them_the_gravest_first(visit, width):
    page = visit(width=width)
    assert texts(page, "h1") == ["6 red runs in 6 specs, and 1 spec with errors"]
    statuses = ["crash", "timeout", "fail", "fail", "stale", "not-run"]
    assert texts(page, "#reds .tag.red") == statuses
    assert texts(page, "#reds li")[1].endswith("hangs eager on torch/cpu\nno result after 60 s")
    assert bottom(page, "#search") < bottom(page, "#reds li") < 640
    assert bottom(page, "#reds") < bottom(page, "#causes h2") < bottom(page, ".cards")
    assert fits(page)


def test_a_bad_spec_alone_is_a_red_that_leads(visit):
    page = visit(file="bad", width=360)
    assert texts(page, "h1") == ["2 specs with errors"]
    assert texts(page, ".problems pre")[0] == BAD
    assert SHOWN in page.execute_script("return document.querySelector('.problems').textContent")
    assert not page.find_elements(By.CSS_SELECTOR, "main :is(script, img), .problems b")
    assert bottom(page, ".problems") < bottom(page, "#causes h2")
    assert fits(page)
    assert texts(search(visit(file="bad"), "bad.yaml"), ".problems pre") == [BAD]


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [
        ("dies", "crash", f"SIGSEGV {SHOWN}".partition("\n")[0]),
        ("hangs", "timeout", "no result after 60 s"),
        ("lacks", "not-run", "there is no scipy"),
    ],
)
def test_a_run_with_no_result_says_why_and_how_to_run_it_again(visit, name, status, cause):
    page = visit(width=360)
    page.find_element(By.PARTIAL_LINK_TEXT, f"ops/{name} eager").click()
    browser.settle(page)
    assert texts(page, "#cause p") == [f"{status} torch/cpu: {cause}", "pass jax/cpu"]
    assert f"backspec run specs/ops/{name}.yaml --backend torch" in texts(page, "#cause pre")[0]
    assert texts(page, "#headline")[0].startswith("There is no result from torch/cpu.")
    assert texts(page, ".sides small")[-1] == "no result"
    assert not page.find_elements(By.CSS_SELECTOR, "main script, main img")
    assert fits(page)


@pytest.mark.parametrize("width", [360, 1200])
def test_a_case_leads_with_its_cause(visit, width):
    page = visit("#spec=ops/tall.yaml&case=default", width=width)
    assert "output 11" in texts(page, "#cause b")[0]
    assert bottom(page, "#cause b") < 320
    assert bottom(page, "#inputs") > 2700
    assert texts(page, "#headline + h2") == ["output 11"]


def test_a_known_case_leads_with_its_bug_and_opens_on_the_mode_that_has_it(visit):
    page = visit("#spec=ops/common/axes.yaml&case=last")
    assert texts(page, "main nav a") == ["eager pass", "jit known"]
    assert texts(page, "#cause p")[:2] == [
        "known silent jax/cpu: values differ at 1 of 2 positions",
        "Known bug axis-is-ignored: Why axis-is-ignored is there.",
    ]


@pytest.mark.parametrize("query", ["sort", "keras.ops.sort", "SORT()", "torch sort known"])
def test_an_exact_symbol_is_on_top(visit, query):
    page = search(visit(), query)
    assert texts(page, "table:not(.board *) .name")[0] == "ops/sort"
    assert texts(page, "#causes code")[0] == "sort-puts-nan-first"
    assert bottom(page, "table:not(.board *)") < bottom(page, "#causes h2")


@pytest.mark.parametrize(
    ("query", "specs", "bugs"),
    [
        ("sort-puts-nan-first", ["ops/sort"], ["sort-puts-nan-first"]),
        ("first nan_ puts", ["ops/sort"], ["sort-puts-nan-first"]),
        ("input orders", ["ops/sort"], []),
        ("known jax", ["ops/common/axes"], ["axis-is-ignored"]),
        ("timeout", ["ops/hangs"], []),
        ("sort flip", [], []),
        (SHOWN.partition("\n")[0], [], []),
    ],
)
def test_every_word_of_a_search_counts(visit, query, specs, bugs):
    page = search(visit(), query)
    assert texts(page, "table:not(.board *) .name") == specs
    assert texts(page, "#causes code") == bugs
    assert bool(texts(page, ".notice")) == (not specs)
    assert not page.find_elements(By.CSS_SELECTOR, "main script, main img")


def test_the_keyboard_alone_leads_from_a_bugs_name_to_its_cause_and_back(visit):
    page = visit()
    press(page, Keys.TAB, "axis ignored")
    assert not texts(page, "#reds")  # That spec's red is of another case.
    press(page, Keys.ENTER, Keys.ENTER)
    assert page.title == "ops/common/axes last in jit · backspec"
    for title, typed in (("Search for axis ignored", "axis ignored"), ("This run", "")):
        page.back()
        browser.settle(page)
        assert page.title == f"{title} · backspec"
        assert page.find_element(By.ID, "search").get_property("value") == typed


@pytest.mark.parametrize(
    ("fragment", "rows"),
    [
        ("#known=1", ["last jit"]),
        ("#red=1", ["axis_209 eager"]),
        ("#red=1&known=1", ["axis_209 eager", "last jit"]),
        ("#silent=1&backend=jax/cpu", ["last jit"]),
        ("#differs=1&mode=eager", ["axis_209 eager"]),
        ("#q=axis-is-ignored", ["last jit"]),
        ("#q=flip+axis_208", ["axis_208 eager", "axis_208 jit"]),
    ],
)
def test_filters_hold_on_a_specs_page_and_past_a_case(visit, fragment, rows):
    page = visit(fragment)
    for way in ("//tbody//a[contains(., 'ops/common/axes')]", "//tbody//a", "//h1/a"):
        page.find_element(By.XPATH, way).click()
        browser.settle(page)
        if way != "//tbody//a":
            assert texts(page, "tbody a") == rows


def test_a_specs_page_has_its_reds_first_and_filters_of_its_own(visit):
    page = visit("#spec=ops/common/axes.yaml")
    assert texts(page, "tbody tr:nth-child(-n+3) a") == [
        "axis_209 eager",
        "last jit",
        "axis_0 eager",
    ]
    page.find_element(By.ID, "known").send_keys(" ")
    assert texts(page, "#count") == ["1 of 422 rows"]
    Select(page.find_element(By.ID, "backend")).select_by_value("torch/cpu")
    assert texts(page, ".notice") == ["No case of this spec matches the search and the filters."]
    page.find_element(By.LINK_TEXT, "Show all").click()
    browser.settle(page)
    assert texts(page, "#count") == ["422 of 422 rows"]


@pytest.mark.parametrize(
    ("fragment", "bugs", "reds"),
    [
        ("#backend=jax/cpu", ["axis-is-ignored"], 0),
        ("#mode=eager", ["sort-puts-nan-first", "argsort-raises"], 6),
        ("#silent=1&backend=torch/cpu", ["sort-puts-nan-first"], 2),
        ("#red=1", [], 6),
    ],
)
def test_filters_hold_on_the_lists_of_bugs_and_of_reds(visit, fragment, bugs, reds):
    page = visit(fragment)
    assert texts(page, "#causes code") == bugs
    assert len(texts(page, "#reds li")) == reds


def test_each_status_has_a_meaning(visit):
    page = visit("#legend=1", width=360)
    meanings = dict(zip(texts(page, "dt"), texts(page, "dd"), strict=True))
    # `report` has no --regressions-only.
    assert meanings.keys() >= {*typing.get_args(Status), *RED, "silent"} - {"fixed", "changed"}
    assert {status for status, said in meanings.items() if said.startswith("Red. ")} == {*RED}
    assert fits(page)


@pytest.mark.parametrize("more", ["all=1", "spec=ops/sort.yaml", "spec=ops/sort.yaml&case=default"])
def test_each_view_has_a_legend_of_its_statuses(visit, more):
    page = visit(f"#{more}", file="green")
    page.find_element(By.CSS_SELECTOR, ".statuses summary").send_keys(Keys.ENTER)
    assert texts(page, "dt")[:2] == ["known", "pass"]
