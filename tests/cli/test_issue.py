"""`backspec issue`. Most tests invent the observations, as importing a backend takes seconds."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from backspec._records.observation import CALL, Frame, Journey, Origin, Outcome
from backspec._spec import bugs
from backspec_tools._catalogue import causes
from backspec_tools._cli import arguments, commands
from backspec_tools._engine.scheduler import Observed, Scheduler
from backspec_tools._report import markdown
from support import HOSTILE, ROOT, backspec, observed, output, raised, returned, write

X = "title: t\ninputs: {x: [1, 2]}\nmodes: eager\n"
ABS = f"{X}call: ops.abs(x)\nreference: x\n"
OPEN = f"{X}call: ops.abs(x)\ncompare: [values]\n"
RIGHT, WRONG = returned(output([1, 2])), returned(output([1, 3]))
ABSENT = Outcome("default", "eager", "not-run", "torch/cpu is not available")


@pytest.fixture
def issue(tmp_path, monkeypatch, capsys):
    """Runs the command. Each backend gives the outcomes under its name, or else `usual`."""

    def run(spec, *flags, usual=RIGHT, **outcomes):
        def observe_all(self, plans, targets):
            for target in targets:
                own = outcomes.get(target.backend, usual)
                own = own if isinstance(own, list) else [own]
                yield Observed(0, target, observed(*own, backend=target.backend))

        monkeypatch.setattr(Scheduler, "observe_all", observe_all)
        monkeypatch.setattr(Scheduler, "observe", lambda *probe: observed(ABSENT))
        name = str(write(tmp_path / "s.yaml", spec)) if "\n" in spec else spec
        status = commands.dispatch(arguments.parser().parse_args(["issue", name, *flags]))
        return status, *capsys.readouterr()

    return run


def test_a_cause_of_the_catalogue_on_a_real_backend(tmp_path):
    flags = ("--backend", "numpy", "--against", "numpy")
    run = backspec(tmp_path, "issue", "numpy-leaky-relu-slope-above-one", *flags)
    assert run.status == 0, run.err
    record = bugs.named("numpy-leaky-relu-slope-above-one")
    assert run.out.startswith(f"# {markdown.prose(record.title)}\n")
    for words in (
        "- Broken rule: ",
        "- Basis, ",
        "in `keras/src/backend/numpy/",
        "- First bad release of Keras: 3.",
        "- Backends: numpy. Not seen on jax, tensorflow, torch\n",
        record.script,
        "it ends with:\n\n```text\nAssertionError",
        "AI helped",
        "- [ ] I have run the script",
        "keras 3.",
    ):
        assert words in run.out
    assert str(ROOT) not in run.out


def test_a_red_spec_needs_no_known_entry(issue, tmp_path):
    status, out, _ = issue(ABS, tensorflow=WRONG)
    assert status == 0
    assert out.startswith("# Wrong values from `ops.abs` on tensorflow/cpu, in the mode eager\n")
    assert 'KERAS_BACKEND="tensorflow"' in out
    assert "expected [1. 2.]\ngot      [1. 3.]" in out
    assert "Agree with the contract: jax/cpu, torch/cpu, numpy/cpu\n" in out
    assert not any(words in out for words in ("Owner", "model-labelled", str(tmp_path)))


def test_an_exception_comes_with_its_frame_and_traceback_as_text(issue, tmp_path):
    said = f"in /home/me/site-packages/keras/a.py\n```\n</details>{HOSTILE}"
    frames = f'Traceback\n  File "{CALL}", line 2, in _call\n'
    origin = Origin(Frame("keras/a.py", 7, "call", "`x` <b>"), frames)
    _, out, _ = issue(ABS, jax=raised("KeyError", message=f"k\n{said}", origin=origin))
    page = MarkdownIt().render(out)
    assert "Raised at <code>keras/a.py:7 in call: `x` &lt;b&gt;</code>" in page
    assert "File &quot;s.yaml&quot;, line 4\nKeyError: k\nin keras/a.py\n```\n&lt;/details" in page
    assert "<script" not in page
    assert str(tmp_path) not in out


def test_a_wrong_storage_has_a_title(issue):
    _, out, _ = issue(ABS + "expect: {storage: sparse}")
    assert out.startswith("# Wrong storage from `ops.abs`")


def test_a_move_is_named_by_both_its_sides(issue):
    def moved(values, writer, reader):
        journey = Journey(f"{writer}/cpu", f"{reader}/cpu", "", "")
        return returned(output(values), mode="to_next", journey=journey)

    sides = {"torch": moved([1, 3], "torch", "numpy"), "numpy": moved([1, 2], "numpy", "jax")}
    flags = ("--backend", "torch", "--against", "numpy")
    _, out, _ = issue(ABS.replace("eager", "to_next"), *flags, **sides)
    assert "Fails on: torch/cpu to numpy/cpu," in out
    assert "Agree with the contract: numpy/cpu to jax/cpu\n" in out


def test_only_a_backend_that_ran_and_kept_the_contract_agrees(issue):
    spec = ABS + "except: [{when: {backend: numpy}, expect: {values: [1, 3]}, because: b}]"
    _, out, err = issue(spec, jax=raised("KeyError"), tensorflow=WRONG, numpy=WRONG, torch=ABSENT)
    assert "Fails on: tensorflow/cpu" in out  # A silent failure comes before a loud one.
    assert out.partition("## Other backends\n\n")[2].partition("\n\n")[0].splitlines() == [
        "- Agree with the contract: none",
        "- Fail too, perhaps in another way: jax/cpu",
        "- Could not be run: torch/cpu",
        "- Differ by design: numpy/cpu",
    ]
    assert "torch/cpu is not available" in err


def test_a_new_bug_comes_before_a_known_one_unless_the_flags_say_so(issue):
    labels = "cause: tensorflow-sort-leaves-nan-in-place, owner: mine"
    spec = ABS + f"known: [{{when: {{backend: jax}}, fails: values, because: b, {labels}}}]"
    outcomes = {"jax": WRONG, "torch": raised("KeyError", message="k")}
    _, out, _ = issue(spec, **outcomes)
    assert "expected no exception\ngot      raised KeyError: k" in out
    assert "Owner" not in out
    _, out, _ = issue(spec, "--backend", "jax", "--against", "numpy", **outcomes)
    assert "Owner: mine" in out
    assert "torch" not in out
    # It is the catalogue's entry with that cause that links it.
    assert "Existing report: <https://github.com/tensorflow/tensorflow/issues/95235>" in out


def test_with_no_reference_the_odd_backend_is_held_against_the_others(issue):
    status, out, _ = issue(OPEN, jax=WRONG)
    assert status == 0
    assert "Fails on: jax/cpu" in out
    assert "the expected one is what tensorflow/cpu gives" in out
    assert "assert_allclose(ops.convert_to_numpy(got), [1.0, 2.0]" in out
    assert "Agree with the expected result: tensorflow/cpu, torch/cpu, numpy/cpu" in out


def test_with_no_reference_the_step_that_differs_is_the_one_that_is_checked(issue):
    def steps(first):
        return returned(output([1, 2]), steps=(first,))

    spec = X + "steps: {one: {call: x, expect: {shape: [2]}}, two: x}\ncompare: [values]"
    _, out, _ = issue(spec, usual=steps(RIGHT), torch=steps(WRONG))
    assert "step one: values differ at 1 of 2 positions\nexpected [1. 2.]" in out


def test_a_crash_is_reported(issue):
    _, out, _ = issue(ABS, torch=Outcome("default", "eager", "crash", "signal 11"))
    assert out.startswith("# Crash in `ops.abs` on torch/cpu")
    assert "got      signal 11" in out


@pytest.mark.parametrize(
    ("spec", "flags", "outcomes", "status", "words"),
    [
        (ABS, "", {}, 1, "nothing to report"),
        (OPEN, "", {}, 1, "nothing to report"),
        (ABS, "--backend jax", {"torch": WRONG}, 1, "holds on jax/cpu"),
        (ABS, "", {"torch": ABSENT}, 3, "not available"),
        (ABS, "", {"usual": Outcome("default", "eager", "unsupported")}, 3, "nothing was checked"),
        (ABS, "", {"jax": Outcome("default", "eager", "broken", "why")}, 2, "be set up: why"),
        (ABS, "--against jax", {}, 2, "--against needs --backend"),
        (ABS, "--mode eagre", {}, 2, "did you mean 'eager'"),
        ("numpy-leaky-relu-slope", "", {}, 2, "did you mean 'numpy-leaky-relu-slope-above-one'"),
        ("numpy-leaky-relu-slope-above-one", "--backend jax", {}, 2, "on numpy in eager"),
        ("absent.yaml", "", {}, 2, "no such file"),
    ],
)
def test_no_issue_is_printed_without_a_bug(issue, spec, flags, outcomes, status, words):
    ended, out, err = issue(spec, *flags.split(), **outcomes)
    assert (ended, out) == (status, "")
    assert words in err


def test_a_cause_is_found_through_its_shared_rule():
    found = causes.files_by_cause()["numpy-keeps-nan-in-bfloat16"]
    assert "nansum.yaml" in [file.name for file in found]


def kinds(page):
    blocks = MarkdownIt().parse(page)
    return [token.type for block in blocks for token in (block, *(block.children or ()))]


def test_a_users_text_stays_in_its_place(issue, tmp_path):
    def page(words):
        odd = json.dumps(words)
        write(tmp_path / "own.py", f'NOTE = """\n{words}\n"""')
        spec = ABS.replace("title: t", f"title: {odd}\npython: own.py")
        spec += f"known: [{{when: {{backend: jax}}, fails: raises, because: {odd}}}]"
        return issue(spec, jax=raised("KeyError", message=words.replace("\n", " ")))[1]

    hostile = page(f"{HOSTILE}\n```\n# Heading\n````\n![x](y) @someone")
    words = {"text", "code_inline"}
    assert [x for x in kinds(hostile) if x not in words] == [
        x for x in kinds(page("plain")) if x not in words
    ]
    assert "`@someone`" in hostile


@given(st.lists(st.sampled_from(["`", "``", "\\", "@a", "<b>", "*", " ", "\n", "[x](y)", "&lt;"])))
def test_prose_has_no_markup_but_code(pieces):
    found = kinds(f"a {markdown.prose(''.join(pieces))}")
    assert set(found) <= {"paragraph_open", "paragraph_close", "inline", "text", "code_inline"}
