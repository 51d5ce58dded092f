"""What the page says of each side is that side's own: for each run, and for what the diff sees."""

import json
import re
import shlex

import pytest

from backspec._judge.verdicts import judge
from backspec._records.observation import UNREAD, Journey, Output, VariableState
from backspec_tools._catalogue import known_bugs
from backspec_tools._cli import arguments
from backspec_tools._engine.specs import Spec
from backspec_tools._report.details import Details, Flags
from backspec_tools._report.page import Page, Section
from support import observed, output, raised, returned

X = "title: t\ninputs: {x: [1, 2]}\n"
OPEN = f"{X}call: x\nmodes: eager\ncompare: [values]\n"
RIGHT, WRONG = output([1, 2]), output([1, 3])
TWO_RUNS = {
    "grad": f"{X}call: x\nmodes: grad\nexpect: {{grad: {{x: [1, 2]}}}}",
    "fit": f"{X}layers: {{m: metrics.Sum()}}\ncall: m(x)\nmodes: fit\n"
    "expect: {state: {m: {total: [1, 2]}}}",
}


class Report:
    """Of a spec with one case and mode. Each backend gives the outcome under its name."""

    def __init__(self, made, **outcomes):
        spec = Spec(*made)
        sides = [list(judge(spec.contract, observed(x, backend=k))) for k, x in outcomes.items()]
        page = Page([f"{name}/cpu" for name in outcomes], [Section(spec, sides, Flags())])
        self.index = json.loads(re.search(rb'id="index">(.*?)</script', page.html([], []))[1])
        whole = Details(spec, sides, Flags()).whole()
        self.run, self.grids = whole["cases"][0]["runs"][0], whole["grids"]
        self.groups = self.index["specs"][0]["groups"]
        self.silent = [group["status"] for group in self.groups if group.get("silent")]
        self.statuses = [side["status"] for side in self.run["sides"]]

    def columns(self, side):
        """What each panel shows of it."""
        columns = {panel["label"]: panel["columns"][side] for panel in self.run["panels"]}
        return {
            label: self.grids[one["grid"]]["cells"][0] if "grid" in one else one["type"]
            for label, one in columns.items()
        }

    @property
    def effects(self):
        groups = self.index["causes"]["groups"]
        return [effect for x in groups for cause in x["causes"] for effect in cause["effects"]]


def one_run(mode, run, values, **fields):
    state, gradients = {run: (VariableState("m", "total", values),)}, {run: {"x": values}}
    held = {"state": state} if mode == "fit" else {"gradients": gradients}
    return returned(mode=mode, run=run, compiler="c", **held, **fields)


def raising_in(mode, run, values):
    other = "eager" if run == "compiled" else "compiled"
    others = (one_run(mode, other, values),)
    return raised("KeyError", mode=mode, run=run, compiler="c", others=others)


@pytest.mark.parametrize("mode", TWO_RUNS)
@pytest.mark.parametrize("run", ["eager", "compiled"])
def test_a_run_that_raises_does_not_hide_the_others_wrong_values(compiled, mode, run):
    report = Report(compiled(TWO_RUNS[mode]), torch=raising_in(mode, run, WRONG))
    assert report.silent == ["fail"]
    shown = {run in label: column for label, column in report.columns(0).items()}
    assert shown == {True: "raised", False: ["1", "3"]}


def test_backends_that_raise_in_different_runs_differ(compiled):
    jax, torch = (raising_in("grad", run, RIGHT) for run in ("eager", "compiled"))
    report = Report(compiled(TWO_RUNS["grad"]), jax=jax, torch=torch)
    assert "in whether the eager run raises and whether the compiled" in report.run["headline"]
    assert not report.silent


def test_the_values_of_a_variant_that_alone_is_wrong_are_shown(compiled):
    leaking = returned(RIGHT, others=(returned(WRONG, variant="very large"),))
    report = Report(compiled(f"{X}call: x\nreference: x\nmodes: eager"), jax=leaking)
    assert report.columns(0) == {
        "output": ["1", "2"],
        "output with very large masked values": ["1", "3"],
    }


def commands(side):
    """The verbs of those in its message. The command line must accept each."""
    found = [shlex.split(words) for words in re.findall(": backspec (.*)", side["message"])]
    for words in found:
        arguments.parser().parse_args(words)
    return [words[0] for words in found]


def known(backends):
    return f"known: [{{when: {{backend: {backends}}}, fails: values, because: Why., cause: off}}]"


def test_a_known_bug_that_only_the_diff_sees(compiled):
    report = Report(compiled(OPEN + known("jax")), jax=returned(WRONG), numpy=returned(RIGHT))
    assert report.statuses == ["known", "pass"]
    assert report.silent == ["known"]
    assert [group.get("differs") for group in report.groups] == [True, None]
    assert report.run["panels"][0]["against"] == "numpy/cpu"
    assert report.run["headline"].startswith("jax/cpu differs from numpy/cpu")
    said = report.run["sides"][0]
    assert re.match(r"KNOWN jax/cpu  eager: Why\..* lists this as off", said["message"], re.S)
    assert commands(said) == ["diff", "issue"]
    first = report.index["targets"][0]
    assert (first["counts"], first["ofDiff"]) == ({"pass": 1}, {"known": 1})


def test_a_difference_that_no_entry_explains_is_red(compiled):
    right, wrong = returned(RIGHT), returned(WRONG)
    report = Report(compiled(OPEN), jax=wrong, numpy=right, torch=right)
    assert report.statuses == ["differs", "pass", "pass"]
    assert "differs" in report.index["red"]
    assert report.silent == ["differs"]
    assert report.run["panels"][0]["against"] == "numpy/cpu"
    assert commands(report.run["sides"][0]) == ["diff", "issue"]


def test_an_entry_that_the_diff_finds_stale_is_red_and_is_no_bug(compiled):
    right, wrong = returned(RIGHT), returned(WRONG)
    report = Report(compiled(OPEN + known("[jax, torch]")), jax=right, numpy=right, torch=wrong)
    assert report.statuses == ["stale", "pass", "known"]
    assert report.silent == ["known"]
    assert report.effects == ["silently wrong on torch"]


def test_a_variable_that_the_diff_cannot_compare_is_red(compiled):
    text = f"{X}layers: {{m: metrics.Sum()}}\ncall: m(x)\nmodes: eager\ncompare: [values, state]"
    unread = returned(RIGHT, state={"": (VariableState("m", "total", Output((2,), UNREAD)),)})
    report = Report(compiled(text), jax=unread, numpy=unread)
    assert report.statuses == ["incomplete"] * 2
    assert report.run["headline"] == "Too large to compare, or unreadable: m.total."
    assert "m.total" in report.run["sides"][0]["message"]


def test_an_input_that_changes_by_design_is_held_to_its_new_values(compiled):
    entry = "except: [{when: {backend: numpy}, expect: {inputs: {x: [1, 3]}}, because: b}]"
    made = compiled(f"{X}call: x\nreference: x\nmodes: eager\n{entry}")
    changing = returned(RIGHT, changed_inputs=("x",), input_changes={"x": (RIGHT, WRONG)})
    report = Report(made, jax=returned(RIGHT), numpy=changing)
    assert report.statuses == ["pass", "pass"]
    panel = report.run["panels"][-1]
    assert [one["title"] for one in panel["expected"]] == [
        "expected of jax/cpu",
        "expected of numpy/cpu",
    ]
    assert not any("gap" in column for column in panel["columns"])


def test_a_saved_runs_names_stay_words_of_a_command(compiled):
    name = "jax; touch `x` $(y)"
    report = Report(compiled(f"{X}call: x\nreference: x\nmodes: eager"), **{name: returned(WRONG)})
    for words in re.findall(": backspec (.*)", report.run["sides"][0]["message"]):
        assert shlex.split(words)[2:4] == ["--backend", name]


def entries(*rows):
    same = "because: b, cause: off, severity: serious"
    return "known:\n" + "".join(f"  - {{when: {{{x}}}, fails: {y}, {same}}}\n" for x, y in rows)


def test_each_backend_has_its_own_symptom_of_a_cause(compiled):
    rows = ("backend: [torch]", "raises"), ("backend: jax", "values"), ("backend: numpy", "dtype")
    made = compiled(
        f"{X}call: x\nreference: x\nexpect: {{dtype: float32}}\nmodes: eager\n{entries(*rows)}"
    )
    wide = returned(output([1, 2], "float64"))
    report = Report(made, jax=returned(WRONG), numpy=wide, torch=raised("KeyError"))
    effects = ["silently wrong on jax", "wrong dtype on numpy", "raises on torch"]
    assert report.effects == effects
    assert "<br>".join(f"{x} (eager)" for x in effects) in known_bugs.page([made[1]])


@pytest.mark.parametrize(
    ("others", "writer_failed", "culprit"),
    [
        (["backend: numpy, mode: eager"], False, "numpy"),
        (["backend: torch, mode: eager"], False, "torch"),
        ([], False, "torch to numpy"),
        ([], True, "torch"),
    ],
)
def test_a_moves_fault_goes_to_the_side_that_has_it(compiled, others, writer_failed, culprit):
    rows = [(when, "raises") for when in ("backend: torch, mode: to_next", *others)]
    plan, contract = compiled(
        f"{X}call: x\nreference: x\nmodes: [to_next, eager]\n{entries(*rows)}"
    )
    moving = Spec(plan, contract).in_modes(["to_next"])
    journey = Journey("torch/cpu", "numpy/cpu", "", "", writer_failed)
    outcome = raised("KeyError", mode="to_next", journey=journey)
    assert Report((moving.plan, moving.contract), torch=outcome).effects == [f"raises on {culprit}"]
    if not writer_failed:
        assert f"| raises on {culprit} (" in known_bugs.page([contract])
