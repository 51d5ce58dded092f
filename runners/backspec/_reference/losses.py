"""Losses: their reductions, the cross-entropies, circle loss and CTC."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def with_reduction(
    values: Array, weights: Array, reduction: str | None, mask: Array | None = None
) -> tuple[Array, Array]:
    """The losses as they are, and then weighted and reduced. Masked samples do not count."""
    kept = np.ones_like(values) if mask is None else mask
    weighted = values * weights * kept
    if reduction in (None, "none"):
        return values, weighted
    divisor = {
        "sum": 1,
        "mean": kept.sum(),
        "sum_over_batch_size": kept.sum(),
        "mean_with_sample_weight": (weights * kept).sum(),
    }[str(reduction)]
    return values, weighted.sum() / divisor


def binary(
    labels: Array,
    scores: Array,
    from_logits: bool = False,
    label_smoothing: float = 0,
    gamma: float = 0,
    apply_class_balancing: bool = False,
    alpha: float = 0.25,
    axis: int | tuple[int, ...] = -1,
) -> Array:
    """Binary cross-entropy, averaged along `axis`. A `gamma` above 0 makes it focal."""
    labels = labels * (1 - label_smoothing) + label_smoothing / 2
    if from_logits:
        log_yes, log_no = -np.logaddexp(0, -scores), -np.logaddexp(0, scores)
    else:
        log_yes, log_no = np.log(scores), np.log1p(-scores)
    wrong = labels * np.exp(log_no) + (1 - labels) * np.exp(log_yes)
    loss = -(labels * log_yes + (1 - labels) * log_no) * wrong**gamma
    if apply_class_balancing:
        loss = loss * (labels * alpha + (1 - labels) * (1 - alpha))
    return np.asarray(loss.mean(axis))


def categorical(
    labels: Array,
    scores: Array,
    from_logits: bool = False,
    label_smoothing: float = 0,
    gamma: float = 0,
    alpha: float | Sequence[float] = 1,
    axis: int = -1,
) -> Array:
    """Cross-entropy over the classes on `axis`. Probabilities are first scaled to sum to 1."""
    labels, scores = np.moveaxis(labels, axis, -1), np.moveaxis(scores, axis, -1)
    labels = labels * (1 - label_smoothing) + label_smoothing / labels.shape[-1]
    log_p = _log_softmax(scores if from_logits else np.log(scores))
    return np.asarray(-(np.asarray(alpha) * (1 - np.exp(log_p)) ** gamma * labels * log_p).sum(-1))


def sparse(
    labels: Array, scores: Array, ignore_class: int | None = None, axis: int = -1, **options: Any
) -> Array:
    """`categorical` for class numbers. A sample of the ignored class costs nothing."""
    scores = np.moveaxis(scores, axis, -1)
    labels = labels.reshape(scores.shape[:-1])
    loss = categorical(labels[..., None] == np.arange(scores.shape[-1]), scores, **options)
    return loss if ignore_class is None else np.where(labels == ignore_class, 0, loss)


def cosine(a: Array, b: Array, axis: int = -1) -> Array:
    """The cosine of the angle between vectors, and 0 where one of them is zero."""
    lengths = np.linalg.norm(a, axis=axis) * np.linalg.norm(b, axis=axis)
    return np.asarray((a * b).sum(axis) / np.where(lengths == 0, 1, lengths))


def tversky(
    labels: Array,
    scores: Array,
    alpha: float = 0.5,
    beta: float = 0.5,
    axis: int | tuple[int, ...] | None = None,
) -> Array:
    """One less the Tversky index. The default weights make it the Dice loss."""
    hits = (labels * scores).sum(axis)
    errors = (alpha * (1 - labels) * scores + beta * labels * (1 - scores)).sum(axis)
    return np.asarray(errors / (hits + errors))


def circle(
    labels: Array,
    embeddings: Array,
    ref_labels: Array | None = None,
    ref_embeddings: Array | None = None,
    gamma: float = 80,
    margin: float = 0.4,
    remove_diagonal: bool = True,
) -> Array:
    """Circle loss (Sun et al., 2020) of each unit vector against the reference vectors."""
    similarity = embeddings @ (embeddings if ref_embeddings is None else ref_embeddings).T
    same = labels[:, None] == (labels if ref_labels is None else ref_labels)
    positive = same & (np.eye(len(same), same.shape[1]) == 0) if remove_diagonal else same
    pull = np.exp(-gamma * np.maximum(1 + margin - similarity, 0) * (similarity - 1 + margin))
    push = np.exp(gamma * np.maximum(similarity + margin, 0) * (similarity - margin))
    return np.asarray(np.log1p(np.where(positive, pull, 0).sum(1) * np.where(same, 0, push).sum(1)))


def ctc(
    labels: Array, logits: Array, label_lengths: Array, lengths: Array, mask_index: int = 0
) -> Array:
    """The negative log of the total probability of every alignment that spells the labels."""
    totals = [
        _spellings(steps[:length], mask_index)[tuple(row[:count].tolist())]
        for row, steps, count, length in zip(labels, logits, label_lengths, lengths, strict=True)
    ]
    with np.errstate(divide="ignore"):
        return np.asarray(-np.log(totals))


def ctc_greedy(
    logits: Array, lengths: Array, merge_repeated: bool = True, mask_index: int = 0
) -> tuple[Array, Array]:
    """What the best class of each step spells, padded with -1, and minus the sum of its logits."""
    decoded = np.full((1, *logits.shape[:2]), -1)
    scores = np.zeros((len(logits), 1))
    for n, length in enumerate(lengths):
        word = _spell(logits[n, :length].argmax(-1).tolist(), mask_index, merge_repeated)
        decoded[0, n, : len(word)] = word
        scores[n] = -logits[n, :length].max(-1).sum()
    return decoded, scores


def ctc_likeliest(
    logits: Array, lengths: Array, top_paths: int = 1, mask_index: int = 0
) -> tuple[Array, Array]:
    """The likeliest label sequences and their log probabilities: an unpruned beam search."""
    decoded = np.full((top_paths, *logits.shape[:2]), -1)
    scores = np.zeros((len(logits), top_paths))
    for n, length in enumerate(lengths):
        totals = _spellings(logits[n, :length], mask_index)
        for rank, word in enumerate(sorted(totals, key=totals.__getitem__)[::-1][:top_paths]):
            decoded[rank, n, : len(word)] = word
            scores[n, rank] = np.log(totals[word])
    return decoded, scores


def _log_softmax(x: Array) -> Array:
    return np.asarray(x - np.logaddexp.reduce(x, axis=-1, keepdims=True))


def _spell(path: Sequence[int], blank: int, merge: bool = True) -> tuple[int, ...]:
    merged = [label for label, _ in itertools.groupby(path)] if merge else path
    return tuple(label for label in merged if label != blank)


def _spellings(logits: Array, blank: int) -> dict[tuple[int, ...], float]:
    steps, classes = logits.shape
    rows = np.exp(_log_softmax(logits)).tolist()
    totals: dict[tuple[int, ...], float] = defaultdict(float)
    for path in itertools.product(range(classes), repeat=steps):
        chance = 1.0
        for row, label in zip(rows, path, strict=True):
            chance *= row[label]
        totals[_spell(path, blank)] += chance
    return totals
