import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from backspec._spec import reader
from backspec._spec.errors import SpecError
from support import ROOT


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("reader") / "a.yaml"

    def read(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return reader.read(path, "a.yaml")[0]

    return read


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("1e-3", 0.001),
        ("1_000", 1000),
        ("-inf", -math.inf),
        (".inf", math.inf),
        ("None", None),
        ("null", None),
        ("True", True),
        ("no", "no"),
        ("'None'", "None"),
        ("1+2j", 1 + 2j),
        ("(2, 3)", (2, 3)),
        ("(2,)", (2,)),
        ("()", ()),
        ("(None, -inf, 0)", (None, -math.inf, 0)),
        ("[(2, 3), (4,), 5]", [(2, 3), (4,), 5]),
        ("{size: ((1, 2), (3, 4)), b: 1}", {"size": ((1, 2), (3, 4)), "b": 1}),
        ('[([1], [0]) , ("a", "b")]', [([1], [0]), ("a", "b")]),
        ("(x + 1) * 2", "(x + 1) * 2"),
        ("[(x + 1) * 2, (y]", ["(x + 1) * 2", "(y"]),
    ],
)
def test_people_type_python(read, written, value):
    assert repr(read(f"a: {written}")["a"]) == repr(value)


@pytest.mark.parametrize("written", ["nan", ".nan", "NaN"])
def test_nan(read, written):
    assert math.isnan(read(f"a: {written}")["a"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(read, encoding):
    assert read("---\r\na: é  \r\nb: [(1, 2)]\r\n".encode(encoding)) == {"a": "é", "b": [(1, 2)]}


def test_another_encoding_is_refused_with_its_line(read):
    with pytest.raises(SpecError, match=r"a.yaml:2: .*UTF-8"):
        read("a: 1\nb: é".encode("latin-1"))


def test_own_keys_and_earlier_sources_win_a_merge(read):
    merged = read("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}")["c"]
    assert merged == {"x": 3, "y": 1, "z": 2}


def test_aliases_cannot_expand_without_bound(read):
    lines = ["a0: &a0 [1, 1]", *(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(30))]
    with pytest.raises(SpecError, match="limit"):
        read("\n".join(lines))


@given(st.text("[]{}(),:-&*!?|>'\"#%\\ \n\tax1<", max_size=30))
def test_any_text_is_read_or_refused_with_a_line(read, text):
    refusal = "a.yaml:1"
    try:
        read(text)
    except SpecError as error:
        refusal = str(error)
    assert refusal.split(":")[1].isdigit()


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ("- ", "")])
def test_forty_levels_are_read_and_one_more_is_refused(read, opening, closing):
    assert read(opening * 40 + "1" + closing * 40)
    with pytest.raises(SpecError, match=r"a.yaml:2: .*limit of 40"):
        read("\n" + opening * 41 + "1" + closing * 41)


def test_the_catalogue_parses_as_plain_yaml():
    """In brackets, a tuple that holds a list or quotes does not. Write it after `- ` instead."""
    specs = list((ROOT / "specs").rglob("*.yaml"))
    assert specs
    for path in specs:
        # Only a value that starts with a parenthesis is scanned in our own way.
        if re.search(r"[\[{,:]\s*\(", path.read_text(encoding="utf-8")):
            YAML(typ="base", pure=True).compose(path)


def test_escaped_halves_of_a_character_are_joined_and_one_alone_is_refused(read):
    assert read(r'a: "\ud83d\ude00"') == {"a": "\U0001f600"}
    for text in (r'a: "\ud800"', r'"\ud800": 1'):
        with pytest.raises(SpecError, match=r"a.yaml:1: .*half of a character"):
            read(text)
