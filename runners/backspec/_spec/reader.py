"""Reads YAML into plain values, as Python would spell them, and remembers each one's line."""

from __future__ import annotations

import ast
import codecs
import itertools
import re
import warnings
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, nodes, tokens
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.scanner import Scanner

from backspec._spec.errors import KeyPath, Place, SpecError

MAX_BYTES = 1_000_000
MAX_DEPTH = 40
MAX_VALUES = 200_000

_WORDS: dict[str, Any] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL", "None"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_DIGITS = r"\d++(?:_\d++)*+"  # Possessive, or a long run of digits would take quadratic time.
_DECIMAL = rf"(?:{_DIGITS}\.?(?:{_DIGITS})?|\.{_DIGITS})(?:[eE][-+]?\d+)?"
_INTEGER = re.compile(rf"[-+]?{_DIGITS}", re.ASCII)
_PREFIXED = re.compile(r"[-+]?0(?:x[0-9a-fA-F]+|o[0-7]+|b[01]+)")
_FLOAT = re.compile(rf"[-+]?{_DECIMAL}", re.ASCII)
_NON_FINITE = re.compile(r"[-+]?\.?(?:nan|NaN|NAN|inf|Inf|INF)")
_COMPLEX = re.compile(rf"[-+]?(?:{_DECIMAL}[-+])?{_DECIMAL}j", re.ASCII)
# Each of these starts a value, or a key. Counting them is far quicker than parsing.
_SEPARATOR = re.compile(r",\s*|\[(?!\])\s*|: |\n *[^\s#\]}]")
_NUMBERS = re.compile(r"[\[(][-+\d., \n]++[\])]", re.ASCII)
_NO_BOOLEANS = ("yes", "no", "on", "off")
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}"
_QUOTE_LAMBDA = "YAML reads the colon of `lambda:` as a key; put the whole expression in quotes"


class WrittenFloat(float):
    """Keeps its spelling for keys that take text, where `3.10` is not `3.1`."""

    text: str


class WrittenKey(str):
    """A key that is text to the spec format, and a number or the like inside `params`."""

    value: Any


class WrittenTuple(tuple[Any, ...]):
    """Keeps its spelling for keys that take an expression."""

    text: str


def read(path: Path, shown_as: str, room: int = 1) -> tuple[Any, Place]:
    """The file's one document, and the place of its root. `room` multiplies the limits on size."""
    max_bytes = MAX_BYTES * room
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise SpecError(f"{shown_as}: cannot read it: {error.strerror}") from None
    if len(content) > max_bytes:
        raise SpecError(f"{shown_as}:1: the file is larger than the limit of {max_bytes:,} bytes")
    return parse(decode(content, shown_as), shown_as, room)


def parse(text: str, shown_as: str, room: int = 1) -> tuple[Any, Place]:
    builder = _Builder(shown_as, MAX_VALUES * room)
    if excess := next(itertools.islice(_SEPARATOR.finditer(text), builder.max_values, None), None):
        line = text.count("\n", 0, excess.end()) + 1
        raise SpecError(f"{shown_as}:{line}: more than the limit of {builder.max_values:,} values")
    root = _compose(text, shown_as)
    _warn_of_commas(text, builder.root)
    return None if root is None else builder.build(root, ()), builder.root


def _warn_of_commas(text: str, root: Place) -> None:
    """In a list whose items are set apart by a comma and a space, `1,500` is likely one number."""
    for found in _NUMBERS.finditer(text):
        if glued := re.search(r"\d+,\d+" if ", " in found[0] else r"\d+,0\d+", found[0]):
            line = text.count("\n", 0, found.start() + glued.start()) + 1
            cause = f"`{glued[0]}` is read as two numbers; write one with no comma, or add a space"
            root.warnings[f"{root.file}:{line}: {cause}"] = None


def decode(content: bytes, file: str) -> str:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SpecError(f"{file}:{line}: this is not UTF-8 text; save the file as UTF-8") from None


class _TupleScanner(Scanner):
    """Inside `[...]` and `{...}`, YAML would split `(2, 3)` at the comma. This keeps it whole.

    It is the one use of ruamel's private parts, as nothing public can serve. The pieces cannot be
    joined after parsing, because `[([1], [0])]` does not parse. Nor can tuples be quoted before
    it, because only the scanner knows whether a `(` stands in brackets, in a text or in a comment.
    """

    def scan_plain(self) -> Any:
        length = self._tuple_length() if self.flow_level and self.reader.peek() == "(" else 0
        if not length:
            return super().scan_plain()
        start, text = self.reader.get_mark(), self.reader.prefix(length)
        self.reader.forward(length)
        self.allow_simple_key = False
        return tokens.ScalarToken(text, True, start, self.reader.get_mark())

    def _tuple_length(self) -> int:
        """Zero unless the parenthesis closes on this line, and the value ends with it."""
        depth = length = 1
        while depth and (character := self.reader.peek(length)) not in "\0\r\n":
            depth += (character == "(") - (character == ")")
            length += 1
        after = length
        while self.reader.peek(after) == " ":
            after += 1
        return length if not depth and self.reader.peek(after) in ",]}\r\n" else 0


def _compose(text: str, file: str) -> Any:
    yaml = YAML(typ="base", pure=True)
    yaml.Scanner = _TupleScanner
    yaml.max_depth = MAX_DEPTH + 1  # ruamel counts the root too.
    try:
        with warnings.catch_warnings(action="ignore"):
            return yaml.compose(text)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise SpecError(f"{file}:{mark.line + 1}: {_explain(error, mark, text)}") from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        cause = f"the character U+{error.character:04X} is not allowed; save the file as UTF-8 text"
        raise SpecError(f"{file}:{line}: {cause}") from None
    except (AssertionError, ValueError, OverflowError) as error:  # Odd directives and escapes.
        line = text.count("\n", 0, max(text.find("\\U"), 0)) + 1
        raise SpecError(f"{file}:{line}: broken YAML: {error}") from None


def _explain(error: MarkedYAMLError, mark: Any, text: str) -> str:
    lines = text.split("\n")
    line, problem = "".join(lines[mark.line : mark.line + 1]), str(error.problem)
    if isinstance(error, MaxDepthExceededError):
        return _TOO_DEEP
    if re.search(r"\blambda\b", line[: mark.column + 1]):
        return _QUOTE_LAMBDA
    if line.startswith("```"):
        return "this line is a Markdown fence; remove it"
    if "another document" in problem:
        return "a second YAML document starts here; a file holds one"
    if "\N{NO-BREAK SPACE}" in "".join(lines[max(mark.line - 1, 0) : mark.line + 1]):
        problem += "; this line or the one before holds a no-break space, which YAML reads as text"
    elif "'\\t'" in problem:
        problem = "a tab cannot indent or separate; use spaces"
    elif "mapping values are not allowed" in problem:
        problem += "; check the indentation, and quote any value that holds `: `"
    elif error.context and error.context_mark:
        problem += f" ({error.context} that starts on line {error.context_mark.line + 1})"
    return f"broken YAML: {problem}"


class _Builder:
    def __init__(self, file: str, max_values: int) -> None:
        self.file = file
        self.max_values = max_values
        self.lines: dict[KeyPath, int] = {}
        self.root = Place(file, self.lines)
        self.count = 0

    def build(self, node: Any, keys: KeyPath) -> Any:
        self._admit(node, len(keys))
        self.lines.setdefault(keys, node.start_mark.line + 1)
        if isinstance(node, nodes.SequenceNode):
            return [self.build(item, (*keys, index)) for index, item in enumerate(node.value)]
        if isinstance(node, nodes.MappingNode):
            mapping = {}
            for name, (key, value) in self._entries(node, len(keys)).items():
                self.lines[(*keys, name)] = key.start_mark.line + 1
                # `nan` and `inf` stay text, as they are also the names of arguments.
                meant = name if key.style or _NON_FINITE.fullmatch(name) else _plain(name)
                if not isinstance(meant, str):
                    name = WrittenKey(name)
                    name.value = meant
                mapping[name] = self.build(value, (*keys, name))
            return mapping
        return self._text(node) if node.style else self._plain(node, keys)

    def _plain(self, node: Any, keys: KeyPath) -> Any:
        word = node.value
        if not word:
            self.root.blanks.add(keys)
        if word.lower() in _NO_BOOLEANS and {"params", "matrix", "when"} & set(keys):
            cause = f"`{word}` is text, which counts as true; write true or false, or quote it"
            self.root.warnings[f"{self.file}:{node.start_mark.line + 1}: {cause}"] = None
        try:
            return _plain(word)
        except ValueError:
            raise self._error(node, "this number has too many digits") from None

    def _entries(self, node: Any, depth: int) -> dict[str, tuple[Any, Any]]:
        merged: dict[str, tuple[Any, Any]] = {}
        own: dict[str, tuple[Any, Any]] = {}
        for key, value in node.value:
            self._admit(key, depth)
            if not isinstance(key, nodes.ScalarNode):
                raise self._error(key, "a key must be a name")
            name = self._text(key)
            if not key.style and re.search(r"\blambda\b", name):
                raise self._error(key, _QUOTE_LAMBDA)
            if not key.style and name.count(")") > name.count("("):
                cause = "inside {...}, YAML splits an expression at its commas; put it in quotes"
                raise self._error(key, cause)
            if name in own:
                first = own[name][0].start_mark.line + 1
                raise self._error(key, f"duplicate key '{name}'; it is also on line {first}")
            if name == "<<" and not key.style:
                for source in value.value if isinstance(value, nodes.SequenceNode) else [value]:
                    self._admit(source, depth + 1)
                    if not isinstance(source, nodes.MappingNode):
                        raise self._error(key, "`<<` merges mappings only")
                    merged |= self._entries(source, depth + 1) | merged
            else:
                own[name] = (key, value)
        return merged | own

    def _text(self, node: Any) -> str:
        """JSON escapes an emoji as two halves, which belong together."""
        try:
            return str(node.value.encode("utf-16", "surrogatepass").decode("utf-16"))
        except UnicodeError:
            raise self._error(node, "a \\u escape here is only half of a character") from None

    def _admit(self, node: Any, depth: int) -> None:
        self.count += 1
        if self.count > self.max_values:
            raise self._error(
                node, f"more than the limit of {self.max_values:,} values, counting aliases"
            )
        if depth > MAX_DEPTH:  # Through aliases, which ruamel does not follow.
            raise self._error(node, _TOO_DEEP)
        if node.ctag is not None and node.ctag.handle is not None:
            raise self._error(node, "YAML tags are not supported; quote a value to make it text")

    def _error(self, node: Any, cause: str) -> SpecError:
        return SpecError(f"{self.file}:{node.start_mark.line + 1}: {cause}")


def with_typed_keys(value: Any) -> Any:
    """A plain Python value, in which a key such as `1` is the number."""
    if isinstance(value, dict):
        return {getattr(key, "value", key): with_typed_keys(one) for key, one in value.items()}
    return list(map(with_typed_keys, value)) if isinstance(value, list) else value


def _plain(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _PREFIXED.fullmatch(text):
        return int(text, 0)
    if _COMPLEX.fullmatch(text):
        return complex(text)
    written: WrittenFloat | WrittenTuple
    if _FLOAT.fullmatch(text):
        written = WrittenFloat(text)
    elif _NON_FINITE.fullmatch(text):
        written = WrittenFloat(text.replace(".", ""))
    elif text.startswith("(") and isinstance(items := _literal(text), tuple):
        written = WrittenTuple(items)
    else:
        return text
    written.text = text
    return written


class _Constants(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        value = _plain(node.id)
        if isinstance(value, str):
            return node
        return ast.Constant(float(value) if isinstance(value, float) else value)


def _literal(text: str) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(_Constants().visit(ast.parse(text, mode="eval")))
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None
