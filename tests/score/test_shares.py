"""What counts in a score, on invented observations."""

import collections
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from backspec._judge.verdicts import judge
from backspec._records.backends import SHIPPED
from backspec._records.observation import Frame, Origin, Outcome
from backspec._records.reach import Reach
from backspec._spec import baselines
from backspec._spec.compiler import compile_spec
from backspec_tools._cli import score
from backspec_tools._engine import expectation_writer
from backspec_tools._engine.specs import Spec
from backspec_tools._report import score_text
from backspec_tools._score import shares
from backspec_tools._score.card import Card, Task
from backspec_tools._score.sources import Sources
from small_catalogue import RECORD, Catalogue
from support import HOSTILE, observed, output, raised, returned, write

ABS = "title: t\ninputs: {x: [1, 2]}\ncall: ops.abs(x)\nreference: x\nmodes: eager\n"
RIGHT, WRONG, OTHER = (returned(output([1, last])) for last in (2, 3, 4))
REFUSED = raised("ValueError", message="in the words of jax")
MISSING = raised("AttributeError", message="module 'keras_toy.src.nn' has no attribute 'absolute'")


def card_of(spec, *outcomes, backend="toy", keras="3.16.0"):
    card = Card(lambda: Sources(backend, None), "")
    card.add(spec, list(judge(spec.contract, observed(*outcomes, backend=backend, keras=keras))))
    return card


def with_bug(tmp_path, monkeypatch, outcome, backends=SHIPPED, place="keras/src/ops/numpy.py"):
    suite = Catalogue(tmp_path, monkeypatch, ABS)
    write(tmp_path / "bugs/first-bug.yaml", f"{RECORD}place: ['{place}: abs']\n")
    suite.update(*(observed(outcome if x in backends else RIGHT, backend=x) for x in SHIPPED))
    suite.name_all()
    return Spec(*compile_spec(suite.file))


@pytest.mark.parametrize(
    ("theirs", "backends", "own", "standing"),
    [
        (WRONG, SHIPPED, WRONG, "shared"),
        (WRONG, ["torch"], WRONG, "shared"),
        (WRONG, SHIPPED, OTHER, "fail"),
        (WRONG, SHIPPED, REFUSED, "fail"),
        (WRONG, SHIPPED, RIGHT, "pass"),
        (REFUSED, SHIPPED, raised("RuntimeError", message="in its own words"), "shared"),
        (REFUSED, ["torch"], raised("RuntimeError", message="in its own words"), "fail"),
        (REFUSED, SHIPPED, MISSING, "fail"),
        (REFUSED, SHIPPED, raised("NotImplementedError"), "fail"),
    ],
)
def test_only_the_shared_bug_itself_is_set_apart(
    tmp_path, monkeypatch, theirs, backends, own, standing
):
    card = card_of(with_bug(tmp_path, monkeypatch, theirs, backends), own)
    assert list(card.standings.values()) == [standing]
    assert len(card.tasks(silent=True) + card.tasks(silent=False)) == (standing == "fail")
    assert card.share.total == (standing != "shared")


@pytest.mark.parametrize(
    ("place", "standing"),
    [("keras/src/ops/numpy.py", "shared"), ("keras/src/backend/jax/ops/numpy.py", "fail")],
)
def test_a_run_and_its_baseline_agree_on_whose_bug_it_is(tmp_path, monkeypatch, place, standing):
    spec = with_bug(tmp_path, monkeypatch, WRONG, place=place)
    listed = dict(shares.from_baseline(baselines.tables()[0], [spec]))
    assert list(listed.values()) == [standing]
    assert listed == card_of(spec, WRONG, backend="jax").standings == card_of(spec, WRONG).standings


def test_what_keras_decides_alone_does_not_pad_it_and_unsupported_lowers_it():
    spec = Spec.from_text(
        """
        title: t
        cases:
          a: {inputs: {x: [1, 2]}, call: ops.abs(x), reference: x, modes: [eager, symbolic, jit]}
          refused: {call: layers.Dense(-1), expect: {raises: ValueError}, modes: eager}
          config: {call: "layers.Dense(2).units", expect: {values: 2}, modes: eager}
          theirs: {call: ops.ones(1), expect: {values: [1]}, modes: eager, backends: jax}
        """.replace("\n        ", "\n")
    )
    card = card_of(
        spec,
        replace(RIGHT, case="a"),
        replace(RIGHT, case="a", mode="symbolic"),
        Outcome("a", "jit", "unsupported", "toy has no jit mode"),
        raised("ValueError", case="refused"),
        returned(output(2, "int32"), case="config"),
        Outcome("theirs", "eager", "unsupported", "it is only for jax"),
    )
    assert {row.name: str(row.own) for row in card.rows() if row.group != "family"} == {
        "all": "50.0%",
        "eager": "100.0%",
        "compiled": "0.0%",
        "refusals": "100.0%",
        "Keras alone": "100.0%",
    }
    assert card.unsupported == {"toy has no jit mode": 1}


def test_a_refusal_that_a_spec_allows_one_backend_is_no_pass(tmp_path, monkeypatch):
    allowed = "except: [{when: {backend: jax}, expect: {raises: ValueError}, because: It cannot.}]"
    suite = Catalogue(tmp_path, monkeypatch, ABS + allowed)
    suite.update(observed(REFUSED))
    spec = Spec(*compile_spec(suite.file))
    listed = dict(shares.from_baseline(baselines.tables()[0], [spec]))
    assert list(listed.values()) == ["unsupported"]
    assert card_of(spec, REFUSED, backend="jax").standings == listed


def test_small_families_share_a_row_and_keep_their_runs():
    card, none = Card(lambda: Sources("toy", None), ""), collections.Counter()
    for n in range(10):
        spec = Spec.from_text(ABS, f"family{n}/abs.yaml")
        card.add(spec, list(judge(spec.contract, observed(WRONG if n == 9 else RIGHT))))
    screen = score_text.Screen("toy", "", list(card.rows()), "", "", none, none, [], [], [], "", 10)
    assert "4 others 4 1 0 75.0% By kind" in " ".join(score_text.as_text(screen).split())


def test_one_failure_in_many_is_not_rounded_away():
    assert str(shares.Share.of(["fail", *["pass"] * 9999])) == "99.9%"


@pytest.mark.parametrize(
    ("files", "blamed"),
    [
        (["keras_toy/src/nn.py", "keras/src/backend/common/backend_utils.py"], "f0"),
        (["keras_toy/src/trainer.py", "keras/src/layers/layer.py"], "ops.abs"),
        (["keras_toy/src/nn.py", "keras_toy/src/nn.py", "toy/kernels.py"], "f1"),
    ],
)
def test_an_exception_is_due_to_the_innermost_function_of_the_plugin(files, blamed):
    frames = [Frame(file, 7, f"f{n}", "") for n, file in enumerate(files)]
    text = "".join(f'  File "{x.file}", line 7, in {x.function}\n' for x in frames)
    origin = Origin([x for x in frames if x.file.startswith("keras")][-1], text)
    (task,) = card_of(Spec.from_text(ABS), replace(REFUSED, origin=origin)).tasks(silent=False)
    assert task.function == blamed


def test_a_modules_getattr_is_not_blamed_for_what_the_module_lacks():
    frame = Frame("keras_toy/src/nn.py", 7, "__getattr__", "")
    text = (
        '  File "keras/src/ops/nn.py", line 3, in elu\n    return backend.ops.nn.elu(x.value)\n'
        f'  File "{frame.file}", line 7, in __getattr__\n'
    )
    outcome = raised("NotImplementedError", message="no `ops.elu` yet", origin=Origin(frame, text))
    (task,) = card_of(Spec.from_text(ABS), outcome).tasks(silent=False)
    assert (task.function, task.file, task.problem) == ("elu", frame.file, "missing")


def test_a_layers_suspect_is_the_op_that_no_passing_spec_ran(tmp_path):
    write(tmp_path / "keras_toy/nn.py", "def cast(): ...\ndef helper(): ...\ndef elu(): ...\n")
    card = Card(lambda: Sources("toy", tmp_path), "")
    for name, outcome, ran in (("ELU", WRONG, "cast helper elu"), ("ReLU", RIGHT, "cast")):
        spec = Spec.from_text(ABS.replace("ops.abs", f"layers.{name}()"), f"{name}.yaml")
        reach = Reach(frozenset(), frozenset(f"../keras_toy/nn.py:{x}" for x in ran.split()))
        seen = replace(observed(outcome, backend="toy"), reach=reach.packed())
        card.add(spec, list(judge(spec.contract, seen)))
    (task,) = card.tasks(silent=True)
    assert (task.function, task.suspects) == ("layers.ELU", ["elu (keras_toy/nn.py:3)"])


def test_an_update_in_the_usual_modes_keeps_the_entries_of_the_others(tmp_path):
    spec, file = Spec.from_text(ABS.replace("eager", "[eager, jit]")), tmp_path / "known.yaml"
    compiled = replace(WRONG, mode="jit", compiler="xla")
    expectation_writer.update(file, [(spec.contract, [observed(RIGHT, compiled)])])
    assert expectation_writer.update(file, [(spec.contract, [observed(WRONG)])]) == (1, 0)
    contract = spec.expecting(expectation_writer.Expectations(file))
    assert [one.status for one in judge(contract, observed(WRONG, compiled))] == ["known"] * 2


def test_a_users_text_stays_text():
    card, reasons = card_of(Spec.from_text(ABS), WRONG), collections.Counter([HOSTILE])
    task = Task(HOSTILE, HOSTILE, 1, 1, 1, "raises", HOSTILE, HOSTILE, HOSTILE, [])
    lists = {"next": [task], "silent": [], "reds": [HOSTILE], "verdict": "", "most": None}
    screen = score_text.Screen("toy", HOSTILE, list(card.rows()), "", "", reasons, reasons, **lists)
    page = score_text.as_markdown(screen)
    assert "\x1b" not in page + score_text.as_text(screen)
    assert page.startswith(r"## \</script\>")
    assert page.split("\n")[-1].replace(r"\|", "").count("|") == 7
    svg = ElementTree.fromstring(score_text.badge(HOSTILE, card.share))
    assert [one.tag.partition("}")[2] for one in svg] == ["title", "rect", "text", "rect", "text"]
    assert svg[2].text.startswith("</script><script>")


@pytest.mark.parametrize(
    ("text", "outcome", "total"),
    [
        (ABS, Outcome("default", "eager", "broken", "Keras 3.16.0 has no ops.abs"), 0),
        (ABS + 'since: "3.99"', RIGHT, 0),
        (ABS, Outcome("default", "eager", "broken", "cannot make the inputs: it has no abs"), 1),
    ],
)
def test_what_its_keras_lacks_is_not_held_against_a_plugin(text, outcome, total):
    card = card_of(Spec.from_text(text), outcome)
    assert card.share.total == len(card.tasks(silent=False)) == total


def test_a_log_hears_of_progress_and_the_markdown_does_not(capsys):
    with score._Aside().progress({"toy/cpu": 150}) as advance:
        for _ in range(150):
            advance("toy/cpu")
    assert capsys.readouterr() == ("", "backspec: toy/cpu: 100 of 150 specs\n")


@pytest.mark.parametrize(
    ("keras", "had_it", "has_it", "own", "standing"),
    [
        ("3.15.1", SHIPPED, [], WRONG, "shared"),
        ("3.16.0.dev1", SHIPPED, [], WRONG, "shared"),
        ("3.16.0", SHIPPED, [], WRONG, "fail"),
        ("3.15.1", SHIPPED, [], OTHER, "fail"),
        ("3.15.1", SHIPPED[1:], [], WRONG, "fail"),
        ("3.15.1", SHIPPED, ["torch"], WRONG, "fail"),
    ],
)
def test_an_older_keras_keeps_its_own_bugs(
    tmp_path, monkeypatch, keras, had_it, has_it, own, standing
):
    suite = Catalogue(tmp_path, monkeypatch, ABS)
    for release, wrong in (("3.15.1", had_it), ("3.16.0", has_it)):
        suite.update(
            *(observed(WRONG if x in wrong else RIGHT, backend=x, keras=release) for x in SHIPPED)
        )
    card = card_of(Spec(*compile_spec(suite.file)), own, keras=keras)
    assert list(card.standings.values()) == [standing]


@pytest.mark.parametrize(
    ("keras", "frame", "total"),
    [
        ("3.16.0.dev1", None, 0),
        ("3.16.0", None, 1),
        ("3.16.0.dev1", Frame("keras/src/ops/numpy.py", 1, "abs", ""), 1),
    ],
)
def test_an_argument_that_a_nightly_lacks_is_not_held_against_a_plugin(keras, frame, total):
    said = "abs() got an unexpected keyword argument 'x'"
    outcome = raised("TypeError", message=said, origin=Origin(frame, ""))
    assert card_of(Spec.from_text(ABS), outcome, keras=keras).share.total == total
