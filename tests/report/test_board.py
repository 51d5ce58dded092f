"""The scoreboard of the baselines, in a real browser."""

import json

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

import browser
from backspec._records.observation import Outcome
from backspec._spec import baselines
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from backspec_tools._report import board
from backspec_tools._report.page import Page
from backspec_tools._score import shares
from small_catalogue import Catalogue
from support import HOSTILE, ROOT, backspec, observed, output, raised, returned, write

ODD = json.dumps(HOSTILE)
SPEC = f"""
title: {ODD}
inputs: {{x: [1, 2]}}
reference: x
modes: [eager, symbolic]
cases:
  sort: {{call: ops.sort(x)}}
  {ODD}: {{call: ops.numpy.sort(x)}}
  abs: {{call: ops.abs(x)}}
  both: {{call: ops.abs(ops.real(x))}}
"""
CASES = ("sort", HOSTILE, "abs", "both")
RECORD = f"title: {ODD}\nbecause: {ODD}\nworkaround: {ODD}\nsilent: true\nseverity: serious\n"
ENDINGS = {
    "right": lambda **run: returned(output([1, 2]), **run),
    "wrong": lambda **run: returned(output([1, 3]), **run),
    "raises": lambda **run: raised("ValueError", message=HOSTILE, **run),
    "misses": lambda **run: raised("AttributeError", message=HOSTILE, **run),
    "lacks": lambda **run: Outcome(ending="unsupported", detail=HOSTILE, **run),
    "unseen": lambda **run: Outcome(ending="not-run", **run),
    "shapes": lambda **run: Outcome(ending="not-run", **run),  # But it ran symbolically.
}


def run_of(backend, endings, **where):
    """Shape inference holds wherever the case ran, as Keras does it for every backend."""
    outcomes = []
    for case, ending in zip(CASES, endings.split(), strict=True):
        inferred = "unseen" if ending == "unseen" else "right"
        outcomes += [
            ENDINGS[ending](case=case, mode="eager"),
            ENDINGS[inferred](case=case, mode="symbolic"),
        ]
    return observed(*outcomes, backend=backend, **where)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("board")
    with pytest.MonkeyPatch.context() as monkeypatch:
        suite = Catalogue(folder, monkeypatch, SPEC)
        for backend, owner, endings in (
            ("torch", "torch", "right wrong right right"),
            ("numpy", "keras", "right right raises right"),
        ):
            write(folder / f"bugs/of-{owner}.yaml", f"{RECORD}owner: {owner}")
            suite.update(run_of(backend, endings))
            file = folder / f"baselines/3.16.0/{backend}-cpu.jsonl"
            file.write_text(file.read_text().replace('"bug": null', f'"bug": "of-{owner}"'))
        suite.update(run_of("jax", "right right right right"))
        suite.update(run_of("jax", "shapes unseen right unseen", keras="3.15.1"))
        suite.update(run_of("madeup", "misses misses lacks lacks"))
        given = [Spec(*compile_spec(suite.file))]
        (folder / "board.html").write_bytes(Page([], []).html([], [], board.data(given)))
        scores = {
            table.target.name: shares.Share.of(
                one for run, one in shares.from_baseline(table, given) if run.is_scored
            )
            for table in baselines.tables()
        }
    with browser.firefox(folder) as driver:
        yield driver, folder / "board.html", scores


@pytest.fixture
def visit(made):
    return lambda *where, **framing: browser.visit(*made[:2], *where, **framing)


def test_a_cell_counts_what_its_baseline_observed_as_score_does(visit, made):
    page = visit()
    heads = ["{1}/{0}-{2}".format(*x.split()) for x in browser.texts(page, "thead th + th")]
    cells = browser.texts(page, "tbody tr:first-child td")
    assert dict(zip(heads, (" ".join(x.split()) for x in cells), strict=True)) == {
        "3.16.0/jax-cpu": "4/4",
        "3.16.0/torch-cpu": "3/4 1 bug",
        "3.16.0/numpy-cpu": "3/3 1 bug",
        "3.16.0/madeup-cpu": "0/4 2 untriaged 2 unsupported",
        "3.15.1/jax-cpu": "1/1 3 not run",
    }
    for head, cell in list(zip(heads, cells, strict=True))[:4]:
        assert cell.split()[0] == f"{made[2][head].counts['pass']}/{made[2][head].total}"


@pytest.mark.parametrize(
    ("symbol", "answers"),
    [
        ("ops.sort", ["Yes", "With care", "Yes", "No", "Not known"]),
        ("ops.abs", ["Yes", "Yes", "With care", "No", "Yes, as far as it was run"]),
    ],
)
def test_a_symbol_has_a_plain_answer_for_each_baseline(visit, symbol, answers):
    assert browser.texts(visit(f"#board=&symbol={symbol}"), ".answers b") == answers


def test_a_colour_counts_every_failure_and_shows_what_was_not_observed(visit):
    cells = visit().find_elements(By.CSS_SELECTOR, "tbody tr:first-child td")
    assert [x.get_attribute("class") for x in cells] == ["all", "some", "some", "few", "lacks part"]


@pytest.mark.parametrize("change", ["a new case", "no line"])
def test_nothing_passes_that_a_baseline_cannot_vouch_for(tmp_path, monkeypatch, change):
    suite = Catalogue(tmp_path, monkeypatch, SPEC)
    suite.update(run_of("jax", "right wrong right right"))

    def standings():
        shown = board.data([Spec(*compile_spec(suite.file))])
        outcomes = (shown["outcomes"][n] for n in shown["columns"][0]["outcomes"])
        return {one and one["standing"] for one in outcomes}

    assert standings() == {"pass", "fail"}
    if change == "a new case":
        write(suite.file, f"{SPEC}  new: {{call: ops.abs(x)}}")
    else:
        file = tmp_path / "baselines/3.16.0/jax-cpu.jsonl"
        lines = file.read_text().split("\n")
        file.write_text("\n".join(line for line in lines if '"ran": ' not in line))
    assert standings() == {None, "fail"}


def test_a_refusal_that_the_spec_allows_is_no_pass(tmp_path, monkeypatch):
    allowed = "{when: {backend: jax}, expect: {raises: {type: ValueError, match: x}}, because: No.}"
    spec = f"title: t\nmodes: eager\ninputs: {{x: [1]}}\ncall: x\nreference: x\nexcept: [{allowed}]"
    suite = Catalogue(tmp_path, monkeypatch, spec)
    suite.update(observed(raised("ValueError", message="x")))
    shown = board.data([Spec(*compile_spec(suite.file))])
    (number,) = shown["columns"][0]["outcomes"]
    assert shown["outcomes"][number]["standing"] == "unsupported"
    assert "refuse" in shown["outcomes"][number]["says"]


def test_the_legend_explains_each_answer_and_each_note(visit):
    said = browser.texts(visit("#board=&symbol=ops.sort"), ".answers b")
    terms = ", ".join(browser.texts(visit("#legend=1"), ".board dt")).split(", ")
    assert {*said, "untriaged", "unsupported", "not run", "not scored"} <= {*terms}


def test_a_search_answers_for_the_backend_that_it_names(visit):
    page = visit()
    browser.press(page, Keys.TAB, "keras.ops.sort torch")
    assert browser.texts(page, ".answers a, .answers b") == ["torch cpu, Keras 3.16.0", "With care"]
    browser.press(page, Keys.ENTER, Keys.ENTER)
    assert browser.texts(page, "h1") == ["Can I use ops.sort?"]
    assert browser.texts(visit("#q=of-keras"), ".failures a") == ["of-keras"]


def test_the_keyboard_alone_leads_from_a_cell_to_its_failures_and_back(visit):
    page = visit()
    while page.switch_to.active_element.text != "All":
        browser.press(page, Keys.TAB)
    browser.press(page, Keys.DOWN, Keys.RIGHT, Keys.RIGHT, Keys.ENTER)
    assert browser.texts(page, "h1") == ["s on torch cpu, Keras 3.16.0"]
    (failure,) = browser.texts(page, ".failures > ul > li")
    for words in ("serious", "silently wrong", "of-torch", "Workaround: ", "--mode eager"):
        assert words in failure
    page.back()
    browser.settle(page)
    assert page.switch_to.active_element.text.split() == ["3/4", "1", "bug"]


def test_a_choice_of_baselines_and_runs_follows_the_reader(visit):
    page = visit()
    for name, value in (("show", "jax"), ("kind", "Keras alone")):
        Select(page.find_element(By.ID, name)).select_by_value(value)
        browser.settle(page)
    page.find_element(By.LINK_TEXT, "s").click()
    browser.settle(page)
    cells = browser.texts(page, "tbody tr:nth-child(2) td")
    assert cells == ["1/1\nnot scored", "1/1\nnot scored"]
    assert browser.texts(page, "tbody tr:nth-child(3) td")[1] == "not run"


@pytest.mark.parametrize(
    "fragment",
    [
        "#board=s",
        "#board=s&on=3.16.0/torch-cpu",
        "#board=&on=3.16.0/madeup-cpu",
        "#board=&symbol=ops.abs",
        "#board=&bug=of-torch",
        "#q=of",
    ],
)
def test_each_view_fits_a_phone_and_keeps_text_as_text(visit, fragment):
    page = visit(fragment, width=360)
    root = page.find_element(By.TAG_NAME, "html")
    assert root.get_property("scrollWidth") <= root.get_property("clientWidth")
    assert HOSTILE.split()[0] in page.find_element(By.TAG_NAME, "main").text
    assert not page.find_elements(By.CSS_SELECTOR, "main img, main script")


@pytest.mark.parametrize("key", ["board", "symbol", "bug", "case", "on", "show"])
def test_a_link_to_what_is_not_there_says_so(visit, key):
    page = visit(f"#{key}=gone&board=")
    assert browser.texts(page, ".notice")[0].endswith(" gone.")
    assert browser.texts(page, "h1") == ["Scoreboard"]


def test_the_command_needs_no_run_and_a_saved_run_gets_it_too(made, tmp_path):
    assert backspec(tmp_path, "report", "--no-run", "ops/sort").status == 0
    page = browser.visit(made[0], tmp_path / "report.html")
    assert len(browser.texts(page, "thead th + th")) == len(baselines.tables())
    assert "has 1 of the catalogue's" in browser.texts(page, ".partial")[0]

    saved, spec = Saved(), Spec(*compile_spec(ROOT / "specs/ops/sort.yaml"))
    saved.add_specs([spec])
    saved.add(spec, observed(*(raised("KeyError", case=x, mode=y) for x, y in spec.runs)))
    saved.write(tmp_path / "run.zip")
    assert backspec(tmp_path, "report", "--from", "run.zip").status == 1
    assert not browser.texts(browser.visit(page, tmp_path / "report.html"), ".board")
    page.find_element(By.LINK_TEXT, "Scoreboard").click()
    browser.settle(page)
    assert browser.texts(page, "tbody th") == ["All", "ops/"]
    assert browser.texts(page, "#run a")[0].endswith("red runs in 1 spec")


@pytest.mark.parametrize(
    ("given", "said"),
    [(["--backend", "jax"], "--backend cannot go with it"), (["own.yaml"], "not in the catalogue")],
)
def test_what_no_run_cannot_show_is_refused(tmp_path, given, said):
    write(tmp_path / "own.yaml", SPEC)
    done = backspec(tmp_path, "report", "--no-run", *given)
    assert (done.status, said in done.err) == (2, True)
