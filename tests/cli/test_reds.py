"""`run` groups many reds by cause."""

import dataclasses

from backspec._spec.compiler import compile_spec
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from support import backspec, observed, output, raised, returned
from wrong_specs import write_spec


def run(folder, outcomes, *flags):
    saved = Saved()
    for n, outcome in enumerate(outcomes):
        spec = Spec(*compile_spec(write_spec(folder, f"s{n:02}", "call: x\nexpect: {values: [1]}")))
        saved.add_specs([spec])
        saved.add(spec, observed(outcome))
    saved.write(folder / "run.zip")
    return backspec(folder, "run", "--from", "run.zip", *flags)


def lacking(n):
    return dataclasses.replace(raised("TypeError"), detail=f"no kernel 'op{n}' for rank {n}")


def test_each_cause_gets_a_count_and_one_example(tmp_path):
    outcomes = [*map(lacking, range(40)), returned(output([2])), returned(output([3]))]
    grouped = run(tmp_path, outcomes)
    heads = [line.split()[:3] for line in grouped.out.splitlines() if "x FAIL" in line]
    assert heads == [["40x", "FAIL", "s00"], ["1x", "FAIL", "s40"], ["1x", "FAIL", "s41"]]
    assert (grouped.status, len(grouped.rows()), grouped.out.count("run again")) == (1, 42, 5)
    assert run(tmp_path, outcomes, "--verbose").out.count("run again") == 42


def test_a_few_reds_are_all_shown_in_full(tmp_path):
    assert run(tmp_path, map(lacking, range(12))).out.count("run again") == 12
