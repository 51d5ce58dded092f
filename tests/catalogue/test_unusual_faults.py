"""The faults that score `hunt`. `tools/faults --hunt --verify` runs them, which takes minutes."""

import ast

from backspec_tools._dev.faults.unusual import faults


def test_each_fault_edits_the_pinned_keras_and_names_a_spec() -> None:
    found = faults.read()
    assert len(found) == 40
    for fault in found:
        # Only plain values are asserted on, so that a failure does not show what the fault is.
        name, has_spec = fault.name, fault.spec.is_file()
        assert has_spec, name
        (function,) = (
            node
            for top in ast.parse(fault.edited()).body
            for node in (top.body if isinstance(top, ast.ClassDef) else [top])
            if isinstance(node, ast.FunctionDef)
            and min(one.lineno for one in (node, *node.decorator_list)) == fault.first_line
        )
        body = function.body[ast.get_docstring(function) is not None :]
        lines = ast.parse(fault.lines).body
        starts_with_them = list(map(ast.dump, body[: len(lines)])) == list(map(ast.dump, lines))
        assert starts_with_them, name
