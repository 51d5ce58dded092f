"""Fills in the templates, and adds the imports and helpers that the result uses."""

from __future__ import annotations

import ast
import builtins
import functools
import graphlib
import re
import textwrap
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

import backspec
from backspec._judge import properties, refusals
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec._records import backends, modes, routes
from backspec._records.observation import Outcome
from backspec._records.plan import KERAS_MODULES, CasePlan
from backspec._spec import companion
from backspec_tools._engine.errors import UsageError
from backspec_tools._engine.targets import Target
from backspec_tools._provision.keras_source import numbers
from backspec_tools._repro import halves, literals
from backspec_tools._repro.halves import Half
from backspec_tools._repro.names import names_in
from backspec_tools._repro.subject import Subject

_PARAGRAPH = "\f"  # Templates leave blank lines everywhere. This asks for one that stays.
_IMPORTS = {name: f"import {name}" for name in ("contextlib", "re", "tempfile", "keras")}


def write(verdict: Verdict, case: CasePlan, target: Target, version: str, probed: Outcome) -> str:
    """`version` is that of the Keras whose contract is wanted, which `except` entries may name.
    `probed` is what came of `subject.probe`."""
    contract = verdict.contract
    of_case = "" if case.name == "default" else f", case {case.name}"
    origin = f"From {contract.path}{of_case}, in mode {verdict.mode.name} on {target.label}"
    about = [contract.title, *contract.issues, f"{origin}, Keras {version}."]
    if verdict.mode.move:
        writer, reader = halves.of(verdict, case, target, version)
        about.append(f"Run it with `write FOLDER` under {writer.title}.")
        about += [f"Then run it with `read FOLDER` under {reader.title}."] if reader else []
        code = _both_halves(writer, reader, probed)
    else:
        code = _code(Half(verdict, case, verdict.mode, target, version), probed)
    # Python would take `coding:` in either of the first two lines for the file's encoding.
    head = "# Exits with an error if this does not hold:\n#\n" + "\n".join(map(_comment, about))
    return f"{head}\n\n{code}"


def _both_halves(writer: Half, reader: Half | None, probed: Outcome) -> str:
    unprobed = Outcome(writer.case.name, "eager", "not-run")
    return "\n".join(
        [
            "import os, sys",
            'if len(sys.argv) != 3 or sys.argv[1] not in ("write", "read"):',
            '    sys.exit(f"usage: {sys.argv[0]} write|read FOLDER")',
            "os.makedirs(sys.argv[2], exist_ok=True)",
            "os.chdir(sys.argv[2])",
            '\nif sys.argv[1] == "write":',
            textwrap.indent(_code(writer, probed), "    "),
            *(["\nelse:", textwrap.indent(_code(reader, unprobed), "    ")] if reader else []),
        ]
    )


def _code(half: Half, probed: Outcome) -> str:
    target, record = half.target, backends.named(half.target.backend)
    subject = Subject(half, probed)
    facts: dict[str, Any] = {"s": subject, "release": numbers(half.version)}
    facts["compiler"] = require_mode(half.mode, target)
    found = _templates().select_template([f"adapters/{record.name}.jinja", "adapters/other.jinja"])
    own = vars(found.make_module(facts))
    facts["backend"] = {name: own.get(name, lambda *arguments: "") for name in _BACKEND_PARTS}
    is_runtime = target.backend in routes.RUNTIMES
    body = _render("runtime.jinja" if is_runtime else "script.jinja", facts)
    helpers = _helpers(f"{subject.case.python}\n{body}", facts)
    used = _names("\n".join([helpers, subject.case.python, body]))
    imports = _IMPORTS | {"np": "import numpy as np"} | own.get("imports", {})
    head = [line for name, line in imports.items() if name in used]
    for module, names in (("keras", KERAS_MODULES), ("numpy", ("inf", "nan"))):
        if wanted := sorted(used & set(names)):
            head.append(f"from {module} import {', '.join(wanted)}")
    settings = literals.keywords(record.settings(target.device))
    paragraphs = [
        "" if is_runtime else f"import os\nos.environ.update({settings})",
        "\n".join([*head, helpers]).strip(),
        _data(half),
        *(_module(x, half.case.modules[x]) for x in _in_import_order(half.case.modules)),
        subject.case.python,
        body,
    ]
    return "\n\n".join(filter(None, paragraphs))


def require_mode(mode: modes.Mode, target: Target) -> str | None:
    """Gives the compiler's name."""
    compiler = backends.named(target.backend).compiler_on(target.device, target.compiler)
    if all(mode.runs.values()) and not compiler:
        raise UsageError(f"backspec can write no {mode.name} script for {target.label}")
    return compiler


# The macros that a backend's template may define. `adapters/other.jinja` says what each is for.
_BACKEND_PARTS = (
    *("setup", "building", "tracing", "in_model", "on_device", "strings"),
    *("jit", "gradients", "before_compiling", "proof"),
)


def _helpers(code: str, facts: dict[str, Any]) -> str:
    """`helpers.jinja` writes those that are used. One may use another, so it is asked again."""
    helpers, before = "", None
    while helpers != before:
        used = _names(f"{helpers}\n{code}")
        helpers, before = _render("helpers.jinja", facts | {"used": used}), helpers
    return helpers


def _render(template: str, facts: dict[str, Any]) -> str:
    lines = _templates().get_template(template).render(facts).split("\n")
    text = "\n".join(line for line in lines if line.strip(" "))
    return re.sub(rf"(\n *{_PARAGRAPH})+", "\n", f"\n{text}").strip("\n")


def _in_import_order(modules: dict[str, str]) -> list[str]:
    """Each comes after those that it imports."""
    needs = {
        name: [other for other in companion.imported(ast.parse(source)) if other in modules]
        for name, source in modules.items()
    }
    try:
        return list(graphlib.TopologicalSorter(needs).static_order())
    except graphlib.CycleError:  # An import inside a function may close a circle, and do no harm.
        return list(reversed(modules))


def _module(name: str, source: str) -> str:
    """A file beside the spec, which its Python imports."""
    made = (
        f'__import__("sys").modules.setdefault("{name}", __import__("types").ModuleType("{name}"))'
    )
    if "__file__" in source:
        return f"vars({made}).update(__file__=__file__)\nexec({source!a}, vars({made}))"
    return f"exec({source!a}, vars({made}))"


def _data(half: Half) -> str:
    """Writes the files beside the spec that its code reads, and goes to their folder."""
    if not half.case.data:
        return ""
    files = {name: content.tobytes() for name, content in half.case.data.items()}
    return _render("data.jinja", {"files": files, "has_folder": half.verdict.mode.move})


def _names(source: str) -> set[str]:
    return names_in(ast.parse(source))


def _comment(text: str) -> str:
    return f"# {' '.join(printable(text).split())}"


@functools.cache
def _templates() -> jinja2.Environment:
    folders = [Path(__file__).parent, Path(backspec.__file__).with_name("_observe")]
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folders),
        line_statement_prefix="%",
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {
        "array": literals.array,
        "text": literals.text,
        "keywords": literals.keywords,
        "tuple": tuple,
        "argwhere": np.argwhere,
        "ascii": ascii,
        "comment": _comment,
        "nested": lambda source: "    " + source.replace("\n", "\n    "),
    }
    environment.globals |= {
        "paragraph": _PARAGRAPH,
        "builtins": vars(builtins),
        "properties": properties,
        "refusals": refusals,
        "formats": routes.FORMATS,
        "learning_rate": modes.LEARNING_RATE,
    }
    return environment
