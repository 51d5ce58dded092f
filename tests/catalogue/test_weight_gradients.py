"""Every layer with trainable weights has a check of their gradients. No backend runs here."""

import pytest

from backspec._spec import cases, model, plans, validation
from support import ROOT, write

SPECS = {path.stem: path for path in sorted((ROOT / "specs/layers").glob("*.yaml"))}

# From Keras's source: the layers that make trainable weights, or hold other layers that do.
TRAINABLE = {
    *("Dense", "EinsumDense", "TernaryDense", "Embedding", "ReversibleEmbedding"),
    *(f"Conv{rank}D{kind}" for rank in (1, 2, 3) for kind in ("", "Transpose")),
    *(f"{kind}Conv{rank}D" for rank in (1, 2) for kind in ("Depthwise", "Separable")),
    *(f"{kind}Normalization" for kind in ("Batch", "Group", "Layer", "RMS", "Spectral")),
    *(f"{kind}Attention" for kind in ("", "Additive", "GroupQuery", "MultiHead")),
    *(kind + part for kind in ("SimpleRNN", "GRU", "LSTM") for part in ("", "Cell")),
    *(f"ConvLSTM{rank}D" for rank in (1, 2, 3)),
    *("RNN", "StackedRNNCells", "Bidirectional", "TimeDistributed", "Pipeline"),
    *("Layer", "Wrapper", "JaxLayer", "TorchModuleWrapper", "PReLU", "STFTSpectrogram"),
}

# Layers that have variables, none of which is trainable.
NOT_TRAINABLE = {
    "IntegerLookup": "Its vocabulary and idf weights are given, or found by `adapt`.",
    "Normalization": "Its mean, variance and count are given, or found by `adapt`.",
    "StringLookup": "Its vocabulary and idf weights are given, or found by `adapt`.",
    "TextVectorization": "Its vocabulary and idf weights are given, or found by `adapt`.",
}

# Weights that a spec gives, and whose gradient it need not check.
IN_AN_RNN = ({"w2", "u2", "b2"}, "They are w, u and b again, in a cell that an RNN runs.")
EXCUSED = {
    "BatchNormalization": ({"mean", "var"}, "The moving statistics are not trainable."),
    "GRUCell": IN_AN_RNN,
    "InputLayer": ({"kernel"}, "It belongs to the Dense layer that follows."),
    "LSTMCell": IN_AN_RNN,
    "SimpleRNNCell": IN_AN_RNN,
    "SpectralNormalization": (
        {"u", "table"},
        "The singular vector is not trainable. A known bug makes an embedding's output integer.",
    ),
    "StackedRNNCells": ({"w", "u", "b"}, "A known bug makes a stack of one raise on jax."),
    "TernaryDense": ({"0"}, "It is the kernel again, given by position."),
}


def weights(path):
    """The weights that a spec gives, and those of them whose gradient some case checks."""
    given, checked = set(), set()
    for case in cases.expand(*validation.load(model.Spec, path, str(path))):
        own = {name for layer in case.layers.values() for name in layer.value.weights}
        given |= own
        if "grad" in case.expect and "grad" in plans.choose_modes(case):
            checked |= own & case.expect["grad"].value.keys()
    return given, checked


@pytest.mark.parametrize("layer", SPECS)
def test_the_gradient_of_every_trainable_weight_is_checked(layer):
    given, checked = weights(SPECS[layer])
    excused, _ = EXCUSED.get(layer, (set(), ""))
    assert given - checked == excused, "name each trainable weight in a case's `expect.grad`"
    assert bool(checked) == (layer in TRAINABLE)


def test_the_lists_name_layers_that_have_a_spec():
    assert {*TRAINABLE, *NOT_TRAINABLE, *EXCUSED} <= SPECS.keys()
    assert TRAINABLE.isdisjoint(NOT_TRAINABLE)


def test_a_weight_counts_only_where_the_grad_mode_checks_it(tmp_path):
    spec = """
        title: t
        inputs: {x: [[1]]}
        layers: {dense: {make: layers.Dense(1), weights: {kernel: [[2]], bias: [3]}}}
        call: dense(x)
        reference: x @ kernel + bias
        expect: {grad: {bias: numeric}}
        cases:
          never_differentiated: {modes: [eager]}
          kernel: {expect: {grad: {x: numeric, kernel: numeric}}}
    """
    assert weights(write(tmp_path / "Dense.yaml", spec)) == ({"kernel", "bias"}, {"kernel"})
