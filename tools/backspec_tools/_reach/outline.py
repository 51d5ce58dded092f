"""Splits a file into the bodies of its functions, and the statements that run when it is imported.

Comments, docstrings and layout leave no trace in either.
"""

from __future__ import annotations

import ast
import dataclasses
import hashlib
import sys
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from backspec_tools._reach import mentions

# What these do stays with the thing that they decorate or return. Any other call may do anything.
_HARMLESS = frozenset(
    """abstractmethod cache cached_property classmethod contextmanager dataclass default deleter
    densifying_unary elementwise_binary_intersection elementwise_binary_union elementwise_division
    elementwise_unary filter_traceback keras_export lru_cache no_automatic_dependency_tracking
    property setter staticmethod wraps
    LazyModule backend bool copy dict field float format frozenset int items join keys len list
    lower max min namedtuple object range replace set sorted str to_snake_case tuple union upper
    values zip""".split()  # noqa: SIM905
)
HOOK = ".__init_subclass__"
_GROWING = ("add", "append", "extend", "update")
_LITERALS = (ast.Dict, ast.List, ast.Set, ast.DictComp, ast.ListComp, ast.SetComp)
_Def = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True)
class Function:
    digest: str  # Of its body, with all that is defined inside.
    mentions: tuple[str, ...]


@dataclass(frozen=True)
class Statement:
    """A function's signature and decorators are one. Each line of a class binds that class."""

    digest: str
    line: int
    binds: tuple[str, ...]
    mentions: tuple[str, ...]
    is_pure: bool = True  # It does nothing but bind those names.
    # In an import: the module, and the name that is taken from it, or `*`, or none.
    imports: tuple[str, ...] = ()

    @property
    def foreign_import(self) -> str:
        """What it loads of another package, which may be wanted for its side effects."""
        module = self.imports[0] if self.imports else ""
        is_ours = module.partition(".")[0] in ("keras", "") or module in sys.stdlib_module_names
        return "" if is_ours else " ".join(self.imports)


@dataclass(frozen=True)
class Outline:
    functions: dict[str, Function]  # By qualified name.
    statements: tuple[Statement, ...]
    docstrings: str = ""  # Their digest, if the file's own code reads one.
    compiles: bool = True


def of(content: bytes) -> Outline:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(content)
            compile(content, "", "exec", dont_inherit=True)  # It finds more than the parser does.
    except (SyntaxError, ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None) or 1
        whole = Statement(_digest(content), line, (), (), is_pure=False)
        return Outline({}, (whole,), compiles=False)
    docstrings = _strip_docstrings(tree)
    reader = _Reader()
    statements = tuple(reader.block(tree.body, _Scope()))
    return Outline(reader.functions, statements, _digest(docstrings) * (b"__doc__" in content))


@dataclass(frozen=True)
class _Scope:
    classes: tuple[str, ...] = ()
    conditions: tuple[ast.AST, ...] = ()
    path: str = ""  # The classes and branches that lead here.


class _Reader:
    def __init__(self) -> None:
        self.functions: dict[str, Function] = {}
        self._own: set[str] = set()  # Names of objects that this file makes, and so owns.

    def block(self, nodes: Sequence[ast.stmt], scope: _Scope) -> Iterator[Statement]:
        for node in nodes:
            if isinstance(node, _Def):
                yield self._function(node, scope)
            elif isinstance(node, ast.ClassDef):
                yield from self._class(node, scope)
            elif isinstance(node, ast.If | ast.Try):
                yield from self._branches(node, scope)
            elif isinstance(node, ast.Import | ast.ImportFrom):
                yield from _imports(node, scope)
            elif not scope.classes and (names := _exported(node)):
                # Each name decides only whether a star import binds it.
                yield _statement(node, [], ["__all__"], scope, "__all__")
                yield from (_statement(node, [], [x], scope, f"__all__ {x}") for x in names)
            elif not isinstance(node, ast.Pass):
                yield self._plain(node, scope)

    def _function(self, node: _Def, scope: _Scope) -> Statement:
        name = ".".join((*scope.classes, node.name))
        # A property and its setter have one name, as do the definitions in two branches.
        twin = self.functions.get(name, Function("", ()))
        self.functions[name] = Function(
            _digest([twin.digest, *map(ast.dump, node.body)]),
            tuple(sorted({*twin.mentions, *mentions.in_code(node.body)})),
        )
        # Calling a generator does not start it, so being one must count apart from the body.
        yields = any(isinstance(one, ast.Yield | ast.YieldFrom) for one in ast.walk(node))
        parts = [node.args, *filter(None, [node.returns]), *getattr(node, "type_params", ())]
        return self._definition(node, parts, scope, f"{type(node).__name__} {yields}")

    def _class(self, node: ast.ClassDef, scope: _Scope) -> Iterator[Statement]:
        yield self._definition(node, [*node.bases, *node.keywords], scope, "class")
        inner = _Scope((*scope.classes, node.name), scope.conditions, f"{scope.path} {node.name}")
        yield from self.block(node.body, inner)
        if any(one.arg == "metaclass" for one in node.keywords):  # It sees each subclass too.
            self.functions.setdefault(".".join(inner.classes) + HOOK, Function("", ()))

    def _definition(
        self, node: _Def | ast.ClassDef, parts: list[ast.AST], scope: _Scope, kind: str
    ) -> Statement:
        if not scope.classes:
            self._own.add(node.name)
        decorators = node.decorator_list
        made = _statement(node, [*parts, *decorators], [node.name], scope, f"{kind} {node.name}")
        exported = (  # Saved configs find a class by these names.
            text.value.rpartition(".")[2]
            for one in decorators
            for text in ast.walk(one)
            if mentions.last_name(one) == "keras_export" and isinstance(text, ast.Constant)
            if isinstance(text.value, str)
        )
        is_pure = all(mentions.last_name(one) in _HARMLESS for one in decorators)
        is_pure &= not any(getattr(one, "arg", "") == "metaclass" for one in parts)
        binds = tuple(dict.fromkeys([*made.binds, *exported]))
        return dataclasses.replace(made, binds=binds, is_pure=made.is_pure and is_pure)

    def _branches(self, node: ast.If | ast.Try, scope: _Scope) -> Iterator[Statement]:
        if isinstance(node, ast.If):
            tests: list[ast.AST] = [node.test]
            blocks = [node.body, node.orelse]
        else:
            # Which branch runs depends on every line of the first.
            tests = [*node.body, *(one.type for one in node.handlers if one.type)]
            blocks = [node.body, *(one.body for one in node.handlers), node.orelse, node.finalbody]
        yield (head := _statement(node, tests, [], scope))
        for n, block in enumerate(blocks):
            inner = _Scope(scope.classes, (*scope.conditions, *tests), f"{head.digest} {n}")
            yield from self.block(block, inner)

    def _plain(self, node: ast.stmt, scope: _Scope) -> Statement:
        targets: list[ast.expr] = []
        values: list[ast.AST] = [node]
        match node:
            case ast.Assign([ast.Attribute(_, "__doc__")]) | ast.Expr(
                ast.Call(ast.Name("setattr"), [_, ast.Constant("__doc__"), _])
            ):
                return Statement(_digest([scope.path, ast.dump(node)]), node.lineno, (), ())
            case ast.Assign(_, value) | ast.AnnAssign(_, _, value):
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                if isinstance(value, _LITERALS) and not scope.classes:
                    self._own.update(one.id for one in targets if isinstance(one, ast.Name))
            case ast.Expr(ast.Call(ast.Attribute(_, verb) as method, given, [])) if (
                verb in _GROWING
            ):
                targets, values = [method], [*given]
        names = [self._changed_by(target, scope) for target in targets]
        made = _statement(node, [node], [name for name in names if name], scope)
        is_pure = bool(names) and all(names) and _calls_are_harmless(values)
        return dataclasses.replace(made, is_pure=is_pure and not _are_special(names, scope))

    def _changed_by(self, target: ast.expr, scope: _Scope) -> str:
        """The one name that an assignment affects, or nothing if it may reach further."""
        match target:
            case ast.Name(name):
                return name
            case ast.Attribute(ast.Name(name)) | ast.Subscript(ast.Name(name)) if name in self._own:
                return "" if scope.classes else name
        return ""


def _exported(node: ast.stmt) -> list[str]:
    """The names in a plain `__all__`."""
    match node:
        case ast.Assign([ast.Name("__all__")], ast.List(items) | ast.Tuple(items)):
            names = [x.value for x in items if isinstance(x, ast.Constant)]
            if len(names) == len(items) and all(isinstance(x, str) for x in names):
                return sorted(set(map(str, names)))
    return []


def _imports(node: ast.Import | ast.ImportFrom, scope: _Scope) -> Iterator[Statement]:
    for one in node.names:
        if isinstance(node, ast.Import):
            name, source = one.asname or one.name.partition(".")[0], (one.name, "")
        else:
            name, source = (
                one.asname or one.name,
                ("." * node.level + (node.module or ""), one.name),
            )
        made = _statement(node, [], [name], scope, f"{source} {name}")
        is_pure = made.is_pure and name != "*" and source[0] != "__future__"
        yield dataclasses.replace(made, is_pure=is_pure, imports=source)


def _statement(
    node: ast.stmt, parts: Sequence[ast.AST], binds: list[str], scope: _Scope, kind: str = ""
) -> Statement:
    return Statement(
        _digest([scope.path, kind, *map(ast.dump, parts)]),
        node.lineno,
        scope.classes[:1] or tuple(binds),
        tuple(sorted(mentions.in_code([*parts, *scope.conditions]))),
        _calls_are_harmless(parts) and not _are_special(binds, scope),
    )


def _are_special(names: Sequence[str], scope: _Scope) -> bool:
    """Python itself reads a module's `__all__`, `__getattr__` and `__path__`."""
    return not scope.classes and any(x.startswith("__") and x != mentions.VERSION for x in names)


def _calls_are_harmless(parts: Sequence[ast.AST]) -> bool:
    nodes = [node for part in parts for node in ast.walk(part)]
    calls = (node for node in nodes if isinstance(node, ast.Call))
    binds_more = any(isinstance(node, ast.NamedExpr) for node in nodes)
    return not binds_more and all(mentions.last_name(call) in _HARMLESS for call in calls)


def _strip_docstrings(tree: ast.Module) -> list[str]:
    """And any other string that stands alone."""
    found = []
    for node in ast.walk(tree):
        if isinstance(body := getattr(node, "body", None), list):
            for one in list(body):
                match one:
                    case ast.Expr(ast.Constant(str(text))):
                        found.append(text)
                        body.remove(one)
    return found


def _digest(content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:20]
