"""Attention: a softmax over the keys that a query may see, which then weighs the values."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np


def softmax(logits: np.ndarray, mask: np.ndarray | bool = True) -> np.ndarray:
    """Over the last axis. Masked entries get 0, and so does a row that is masked throughout."""
    highest = np.where(mask, logits, -np.inf).max(-1, keepdims=True)
    powers = np.exp(np.where(mask, logits - highest, -np.inf))
    total = powers.sum(-1, keepdims=True)
    return np.asarray(powers / np.where(total == 0, 1, total))


def dot_product(
    query: np.ndarray,
    key: np.ndarray,
    value: np.ndarray,
    bias: np.ndarray | float = 0,
    mask: np.ndarray | bool = True,
    scale: float | None = None,
    is_causal: bool = False,
) -> np.ndarray:
    """On (batch, step, head, feature) arrays. Neighbouring query heads share a key head."""
    if is_causal:
        mask = mask & np.tri(query.shape[1], key.shape[1], dtype=bool)
    return _mix(softmax(_logits(query, key, scale) + bias, mask), value)


def multi_head(
    query: np.ndarray,
    value: np.ndarray,
    key: np.ndarray,
    kernels: Sequence[np.ndarray],
    biases: Sequence[np.ndarray | float] = (0, 0, 0, 0),
    mask: np.ndarray | bool = True,
    gate: tuple[np.ndarray, np.ndarray] | None = None,
) -> tuple[np.ndarray, np.ndarray]:
    """The output and the scores.

    The kernels and biases project the query, the key, the value and the output, in that order.
    `mask` broadcasts to (batch, query step, key step). `gate` is a kernel and a bias.
    """
    q, k, v = (
        np.tensordot(x, kernels[n], 1) + biases[n] for n, x in enumerate((query, key, value))
    )
    allowed = np.broadcast_to(mask, (len(query), query.shape[1], key.shape[1]))
    scores = softmax(_logits(q, k), allowed[:, None])
    heads = _mix(scores, v)
    if gate is not None:
        heads = heads / (1 + np.exp(-np.tensordot(query, gate[0], 1) - gate[1]))
    return np.tensordot(heads, kernels[3], 2) + biases[3], scores


def _logits(query: np.ndarray, key: np.ndarray, scale: float | None = None) -> np.ndarray:
    key = np.repeat(key, query.shape[2] // key.shape[2], 2)
    products = np.einsum("btnh,bsnh->bnts", query, key)
    return np.asarray(products * (query.shape[-1] ** -0.5 if scale is None else scale))


def _mix(scores: np.ndarray, value: np.ndarray) -> np.ndarray:
    value = np.repeat(value, scores.shape[1] // value.shape[2], 2)
    return np.asarray(np.einsum("bnts,bsnh->btnh", scores, value))
