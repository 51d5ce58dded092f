"""Turns a bug's script into a test in the style of Keras's own suite."""

from __future__ import annotations

import ast
import re
import textwrap

from backspec._spec.bugs import Bug

_INDENT = " " * 4
_WIDTH = 80  # Keras's.
_COMPARISONS = {
    ast.Eq: "Equal",
    ast.NotEq: "NotEqual",
    ast.Lt: "Less",
    ast.LtE: "LessEqual",
    ast.Gt: "Greater",
    ast.GtE: "GreaterEqual",
    ast.In: "In",
    ast.NotIn: "NotIn",
    ast.Is: "Is",
    ast.IsNot: "IsNot",
}
# Later tests must not meet a setting or a file that this one leaves.
_SETTING = re.compile(r"keras\.config\.set_(\w+)")
_WRITES = re.compile(r"save|\.export\(|open\(|Checkpoint|Backup|CSVLogger")
_TRAINS = re.compile(r"\.(fit|train_on_batch)\(")


def write(name: str, bug: Bug) -> str:
    lines, imports = bug.script.splitlines(), set[str]()
    tree = ast.parse(bug.script)
    edits: list[tuple[ast.stmt, list[str]]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom) and node in tree.body:
            imports.add(ast.unparse(node))
            edits.append((node, []))
        elif isinstance(node, ast.stmt) and (call := _as_method(node)):
            edits.append((node, _formatted(call, node.col_offset)))
    for node, new in sorted(edits, key=lambda edit: -edit[0].lineno):
        before = lines[node.lineno - 1][: node.col_offset]
        lines[node.lineno - 1 : node.end_lineno] = [before + new[0], *new[1:]] if new else []
    marks = ["@pytest.mark.requires_trainable_backend"] * bool(_TRAINS.search(bug.script))
    if bug.backend:
        marks += [
            "@pytest.mark.skipif(",
            f'{_INDENT}keras.backend.backend() != "{bug.backend}",',
            f'{_INDENT}reason="Only {bug.backend} had this bug.",',
            ")",
        ]
    imports |= {"import keras", "from keras.src import testing", *["import pytest"] * bool(marks)}
    comment = textwrap.wrap(bug.rule, _WIDTH - 2 * len(_INDENT) - 2)
    tidying = [
        line
        for setting in dict.fromkeys(_SETTING.findall(bug.script))
        for line in _formatted(
            ["addCleanup", f"keras.config.set_{setting}", f"keras.config.{setting}()"], 0
        )
    ]
    if _WRITES.search(bug.script):
        imports.add("import contextlib")
        tidying.append("self.enterContext(contextlib.chdir(self.get_temp_dir()))")
    body = "\n".join([*(f"# {line}" for line in comment), *tidying, "\n".join(lines).strip("\n")])
    method = [
        *marks,
        f"def test_fixed_{name.replace('-', '_')}(self):",
        textwrap.indent(body, _INDENT),
    ]
    own = sorted((one for one in imports if "keras" in one), key=lambda one: one[0] == "f")
    others = "\n".join(sorted(imports - set(own)))
    head = "\n\n".join(filter(None, [others, "\n".join(own)]))
    method_text = textwrap.indent("\n".join(method), _INDENT)
    return f"{head}\n\n\nclass RegressionTest(testing.TestCase):\n{method_text}"


def _as_method(node: ast.stmt) -> list[str] | None:
    """The method of Keras's TestCase that says the same, and then its arguments."""
    match node:
        case ast.Assert(test=ast.Compare(left=left, ops=[op], comparators=[right])):
            return [f"assert{_COMPARISONS[type(op)]}", ast.unparse(left), ast.unparse(right)]
        case ast.Assert(test=test):
            return ["assertTrue", ast.unparse(test)]
        case ast.Expr(value=ast.Call(func=function, args=given, keywords=keywords)):
            arguments = list(map(ast.unparse, [*given, *keywords]))
            if ast.unparse(function) == "np.testing.assert_raises":
                return ["assertRaises", *arguments]
            named = {one.arg for one in keywords}
            # Keras's method does not broadcast, and has a wider default.
            is_plain = (
                len(given) == 2 and isinstance(given[1], ast.List) and named <= {"atol", "rtol"}
            )
            if ast.unparse(function) == "np.testing.assert_allclose" and is_plain:
                return ["assertAllClose", *arguments, *["atol=0"] * ("atol" not in named)]
    return None


def _formatted(call: list[str], column: int) -> list[str]:
    method, *arguments = call
    line = f"self.{method}({', '.join(arguments)})"
    if 2 * len(_INDENT) + column + len(line) <= _WIDTH:
        return [line]
    margin = " " * column
    return [f"self.{method}(", *(f"{margin}{_INDENT}{one}," for one in arguments), f"{margin})"]
