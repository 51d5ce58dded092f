import numpy as np
import pytest
from scipy import spatial, special

from backspec._reference import losses

RNG = np.random.default_rng(0)


@pytest.mark.parametrize(
    ("reduction", "expected"),
    [
        ("sum", 11),
        ("mean", 5.5),
        ("sum_over_batch_size", 5.5),
        ("mean_with_sample_weight", 11 / 7),
        (None, [3, 8, 0]),
    ],
)
def test_reductions_leave_out_masked_samples(reduction: str | None, expected: float) -> None:
    values, weights, mask = np.array([1.0, 2, 5]), np.array([3, 4, 9]), np.array([1, 1, 0])
    plain, reduced = losses.with_reduction(values, weights, reduction, mask)
    np.testing.assert_array_equal(plain, values)
    np.testing.assert_allclose(reduced, expected)


def test_binary_matches_scipy() -> None:
    labels, logits = RNG.random((2, 3)), RNG.normal(size=(2, 3))
    p = special.expit(logits)
    expected = -(special.xlogy(labels, p) + special.xlog1py(1 - labels, -p)).mean(-1)
    np.testing.assert_allclose(losses.binary(labels, p), expected)
    np.testing.assert_allclose(losses.binary(labels, logits, from_logits=True), expected)


def test_binary_focal_and_balanced() -> None:
    got = losses.binary(
        np.array([1, 0]), np.array([0.8, 0.4]), gamma=2, apply_class_balancing=True, axis=()
    )
    np.testing.assert_allclose(got, [-0.25 * 0.04 * np.log(0.8), -0.75 * 0.16 * np.log(0.6)])


def test_sparse_smooths_along_the_class_axis() -> None:
    logits = RNG.normal(size=(3, 2))
    got = losses.sparse(np.array([2, 9]), logits, 9, axis=0, from_logits=True, label_smoothing=0.3)
    np.testing.assert_allclose(got, [-special.log_softmax(logits[:, 0]) @ [0.1, 0.1, 0.8], 0])


def test_categorical_focal() -> None:
    got = losses.categorical(np.array([0, 1]), np.array([1, 3]), gamma=2, alpha=[0.9, 0.5])
    np.testing.assert_allclose(got, -0.5 * 0.25**2 * np.log(0.75))


def test_cosine_and_dice_match_scipy() -> None:
    a, b = np.array([1, 1, 0, 1, 0]), np.array([1, 0, 1, 0, 0])
    np.testing.assert_allclose(losses.cosine(a, b), 1 - spatial.distance.cosine(a, b))
    np.testing.assert_allclose(losses.tversky(a, b), spatial.distance.dice(a == 1, b == 1))
    np.testing.assert_allclose(losses.tversky(a, b, alpha=1, beta=0), 0.5)


def test_circle_of_one_positive_and_one_negative() -> None:
    vectors = np.array([[1, 0], [0.6, 0.8], [0, 1]])
    got = losses.circle(np.array([0, 0, 1]), vectors, gamma=2, margin=0.25)
    pull = 2 * 0.65 * 0.15
    np.testing.assert_allclose(got[:2], np.logaddexp(0, [pull - 0.125, pull + 2 * 1.05 * 0.55]))
    assert got[2] == 0


def test_ctc_sums_the_alignments() -> None:
    logits, two = np.log([[[0.6, 0.4], [0.6, 0.4]]]), np.array([2])
    ones = np.array([[1, 1]])
    np.testing.assert_allclose(losses.ctc(ones, logits, np.array([1]), two), -np.log([0.64]))
    assert losses.ctc(ones, logits, two, two) == np.inf
    decoded, scores = losses.ctc_likeliest(logits, two, top_paths=2)
    assert decoded.tolist() == [[[1, -1]], [[-1, -1]]]
    np.testing.assert_allclose(np.exp(scores), [[0.64, 0.36]])


def test_greedy_ctc_merges_before_it_drops_blanks() -> None:
    logits, lengths = np.eye(3)[[[1, 1, 0, 1, 2]]], np.array([4])
    decoded, scores = losses.ctc_greedy(logits, lengths)
    assert (decoded.tolist(), scores.tolist()) == ([[[1, 1, -1, -1, -1]]], [[-4]])
    assert losses.ctc_greedy(logits, lengths, False)[0].tolist() == [[[1, 1, 1, -1, -1]]]
