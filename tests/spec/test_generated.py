import json

import jsonschema
import pytest
from ruamel.yaml import YAML

from backspec_tools._dev.generate import GENERATED
from support import ROOT

SCHEMA = jsonschema.Draft202012Validator(json.loads((ROOT / "docs/spec.schema.json").read_text()))


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.name)
def test_generated_files_are_current(path):
    assert path.read_text() == GENERATED[path](), "run tools/generate"


def test_the_schema_accepts_the_bug_specs():
    files = sorted((ROOT / "specs/bugs").glob("*.yaml"))
    assert files
    for file in files:
        SCHEMA.validate(YAML(typ="safe").load(file))


@pytest.mark.parametrize("mistake", [{"expct": {}}, {"modes": ["eagre"]}, {"known": [{}]}])
def test_the_schema_refuses_a_mistake(mistake):
    assert SCHEMA.is_valid({"title": "t"})
    assert not SCHEMA.is_valid({"title": "t", **mistake})
