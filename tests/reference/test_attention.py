"""The reference attention, against SciPy's softmax one head at a time."""

import numpy as np
from scipy import special

from backspec._reference import attention


def draw(*shapes):
    generator = np.random.default_rng(0)
    return [generator.uniform(-1, 1, shape) for shape in shapes]


def test_softmax_leaves_out_what_is_masked():
    logits = np.array([[0, np.nan, np.log(3)], [1, 2, 3]])
    mask = np.array([[True, False, True], [False, False, False]])
    with np.errstate(invalid="ignore"):
        got = attention.softmax(logits, mask)
    np.testing.assert_allclose(got, [[0.25, 0, 0.75], [0, 0, 0]])


def test_neighbouring_query_heads_share_a_key_head():
    q, k, v, bias = draw((1, 3, 4, 9), (1, 5, 2, 9), (1, 5, 2, 9), (4, 3, 5))
    got = attention.dot_product(q, k, v, bias)
    for head, shared in enumerate([0, 0, 1, 1]):
        scores = special.softmax(q[0, :, head] @ k[0, :, shared].T / 3 + bias[head], -1)
        np.testing.assert_allclose(got[0, :, head], scores @ v[0, :, shared])


def test_causal_attention_with_equal_scores_is_a_running_mean():
    q, k = draw((1, 3, 1, 1), (1, 4, 1, 1))
    v = np.array([2.0, 4, 9, 100]).reshape(1, 4, 1, 1)
    np.testing.assert_allclose(
        attention.dot_product(q, k, v, scale=0, is_causal=True).ravel(), [2, 3, 5]
    )


def test_multi_head_sums_the_projected_and_gated_heads():
    q, v, k, wg, bg = draw((1, 3, 5), (1, 6, 7), (1, 6, 8), (5, 2, 3), (2, 3))
    wq, wk, wv, wo = kernels = draw((5, 2, 4), (8, 2, 4), (7, 2, 3), (2, 3, 5))
    bq, bk, bv, total = biases = draw((2, 4), (2, 4), (2, 3), (5,))
    mask = np.tri(3, 6, dtype=bool)
    output, scores = attention.multi_head(q, v, k, kernels, biases, mask, (wg, bg))
    for n in range(2):
        logits = (q[0] @ wq[:, n] + bq[n]) @ (k[0] @ wk[:, n] + bk[n]).T / 2
        weights = special.softmax(np.where(mask, logits, -np.inf), -1)
        np.testing.assert_allclose(scores[0, n], weights)
        gate = special.expit(q[0] @ wg[:, n] + bg[n])
        total = total + (gate * (weights @ (v[0] @ wv[:, n] + bv[n]))) @ wo[n]
    np.testing.assert_allclose(output[0], total)
