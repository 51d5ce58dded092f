import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from backspec._records import store
from backspec._records.observation import Observation, Outcome, Output
from backspec._records.plan import Plan
from support import observed, output, returned

SAMPLE = store.dumps(observed(returned(output([1, 2], mask=[True, False]))))


@given(arrays.arrays(arrays.scalar_dtypes(), arrays.array_shapes(min_dims=0, min_side=0)))
def test_an_array_comes_back_bit_for_bit(values):
    back = store.loads(Output, store.dumps(Output((None, 1), "any", values)))
    assert back.shape == (None, 1)
    assert (back.values.dtype, back.values.shape) == (values.dtype, values.shape)
    assert back.values.tobytes() == values.tobytes()


@given(st.integers(0, len(SAMPLE) - 1))
def test_damage_is_noticed_or_harmless(position):
    damaged = bytearray(SAMPLE)
    damaged[position] ^= 0x10
    try:
        record = store.loads(Observation, bytes(damaged))
    except store.StoreError:
        return
    assert store.dumps(record) == SAMPLE


def test_numpy_opens_a_record():
    assert np.load(io.BytesIO(SAMPLE))["0"].tolist() == [1, 2]


def test_a_pickle_is_never_written():
    with pytest.raises(ValueError, match="pickle"):
        store.dumps(Output((1,), "object", np.array([object()])))


def test_another_kind_or_a_newer_format_is_refused(monkeypatch):
    with pytest.raises(store.StoreError, match="expected a Plan"):
        store.loads(Plan, SAMPLE)
    monkeypatch.setattr(store, "FORMAT", 0)
    with pytest.raises(store.StoreError, match="newer backspec"):
        store.loads(Observation, SAMPLE)


ARRAYS = arrays.arrays(st.sampled_from(["f4", "i8", "?", "c8", "U3"]), (2,))
OUTPUTS = st.builds(Output, st.tuples(st.none() | st.integers(0)), st.text(), st.none() | ARRAYS)
OUTCOMES = st.builds(
    Outcome,
    outputs=st.lists(OUTPUTS, max_size=2).map(tuple),
    gradients=st.dictionaries(
        st.text(), st.dictionaries(st.text(), OUTPUTS, max_size=1), max_size=1
    ),
    detail=st.text(st.characters()),
    compiler=st.none() | st.text(),
)


@given(st.lists(OUTCOMES, max_size=3))
def test_any_observation_comes_back_whole(outcomes):
    record = observed(*outcomes)
    assert repr(store.loads(Observation, store.dumps(record))) == repr(record)


@given(st.integers(0, len(SAMPLE) - 1))
def test_a_record_that_is_cut_short_is_refused(length):
    with pytest.raises(store.StoreError):
        store.loads(Observation, SAMPLE[:length])


def test_a_file_that_is_written_again_keeps_its_mode_and_its_links(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    store.write_atomically(link, b"new")
    assert (link.is_symlink(), file.read_bytes()) == (True, b"new")
    assert file.stat().st_mode & 0o777 == 0o600
