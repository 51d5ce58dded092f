"""Loads a YAML file into a model, and words pydantic's findings for the file's author."""

from __future__ import annotations

from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from backspec._spec import reader
from backspec._spec.errors import Place, SpecError
from backspec._spec.model import UnknownKey

Model = TypeVar("Model", bound=BaseModel)

_EXPECTED = {
    "model_type": "a mapping",
    "dict_type": "a mapping",
    "list_type": "a list",
    "int_type": "a whole number",
    "float_type": "a number",
    "bool_type": "true or false",
}


def load(
    model: type[Model], source: Path | str, shown_as: str, room: int = 1
) -> tuple[Model, Place]:
    """From a file, or from text."""
    if isinstance(source, str):
        data, root = reader.parse(source, shown_as, room)
    else:
        data, root = reader.read(source, shown_as, room)
    if data is None:
        raise root.error("the file is empty")
    return check(model, data, root), root


def check(model: type[Model], data: Any, root: Place) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        findings = (_describe(finding, root) for finding in error.errors())
        raise SpecError("\n".join(dict.fromkeys(findings))) from None


def _describe(finding: Any, root: Place) -> str:
    keys = list(finding["loc"])
    if "weights" in keys[:-1] and str(keys[at := keys.index("weights") + 1]).isdecimal():
        keys[at] = int(keys[at])  # The model holds a list of weights as a mapping.
    place = Place(root.file, root.lines, tuple(keys))
    written = [key for n, key in enumerate(place.keys, 1) if place.keys[:n] in root.lines]
    subject = ".".join(key for key in written if isinstance(key, str))
    cause = finding.get("ctx", {}).get("error")
    if isinstance(cause, UnknownKey):
        return f"{place / cause.key}: {cause}"
    if finding["type"] == "missing":
        cause = f"the key '{place.keys[-1]}' is required"
    elif finding["type"] in _EXPECTED:
        found = "nothing" if finding["input"] is None else f"{finding['input']!r:.60}"
        cause = f"expected {_EXPECTED[finding['type']]}, found {found}"
    elif cause is None:
        cause = finding["msg"].replace(" after validation", "").lower()
    return f"{place}: {subject}: {cause}" if subject else f"{place}: {cause}"
