"""Metrics, each computed over all the samples at once. `weights` has one entry for each sample."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Weights = Array | float


def mean(values: Array, weights: Weights = 1) -> Array:
    """The weighted mean of all the values. The weights cover the leading axes."""
    spread = _spread(weights, values)
    return np.asarray((values * spread).sum() / spread.sum())


def in_top_k(classes: Array, scores: Array, k: int = 5) -> Array:
    """1 where fewer than `k` classes score higher than the given one, and 0 elsewhere."""
    own = np.take_along_axis(scores, classes.astype(int)[..., None], -1)
    return np.asarray((scores > own).sum(-1) < k, float)


def concordance(a: Array, b: Array, axis: int | tuple[int, ...] = -1) -> Array:
    """Lin's concordance correlation coefficient."""
    apart = a.var(axis) + b.var(axis) + (a.mean(axis) - b.mean(axis)) ** 2
    return np.asarray(1 - ((a - b) ** 2).mean(axis) / apart)


def r2(
    labels: Array,
    predictions: Array,
    weights: Weights = 1,
    class_aggregation: str | None = "uniform_average",
    num_regressors: int = 0,
) -> Array:
    """The coefficient of determination of each column, aggregated, then adjusted."""
    spread = _spread(weights, labels)
    total = (spread * (labels - np.average(labels, 0, spread)) ** 2).sum(0)
    unexplained = (spread * (labels - predictions) ** 2).sum(0) / total
    if class_aggregation is not None:
        by_variance = class_aggregation == "variance_weighted_average"
        unexplained = np.average(unexplained, weights=total if by_variance else None)
    return np.asarray(1 - unexplained * (len(labels) - 1) / (len(labels) - num_regressors - 1))


def confusion(
    labels: Array,
    scores: Array,
    weights: Weights = 1,
    thresholds: float | Sequence[float] | Array | None = None,
    top_k: int | None = None,
    class_id: int | None = None,
) -> dict[str, Array]:
    """tp, fp, tn, fn, precision, recall and specificity at each threshold. 0 / 0 is 0.

    A prediction is positive if it is above the threshold, and among its sample's `top_k`.
    """
    spread = _spread(weights, scores)
    if thresholds is None:
        thresholds = 0.5 if top_k is None else -np.inf
    if top_k is not None:
        scores = np.where(scores >= np.sort(scores)[..., -top_k, None], scores, -np.inf)
    if class_id is not None:
        labels, scores, spread = (x[..., class_id] for x in (labels, scores, spread))
    said, true = scores.ravel() > np.asarray(thresholds)[..., None], labels.ravel() != 0
    tp, fp, tn, fn = (
        np.where(cell, spread.ravel(), 0).sum(-1)
        for cell in (said & true, said & ~true, ~said & ~true, ~said & true)
    )
    return {
        **{"tp": tp, "fp": fp, "tn": tn, "fn": fn},
        "precision": _ratio(tp, tp + fp),
        "recall": _ratio(tp, tp + fn),
        "specificity": _ratio(tn, tn + fp),
    }


def best_rate(
    rate: str,
    given: str,
    at_least: float,
    labels: Array,
    scores: Array,
    weights: Weights = 1,
    num_thresholds: int = 200,
    class_id: int | None = None,
) -> Array:
    """The highest `rate` over the evenly spaced thresholds at which `given` is high enough."""
    thresholds = np.linspace(0, 1, num_thresholds) if num_thresholds > 1 else [0.5]
    rates = confusion(labels, scores, weights, thresholds, class_id=class_id)
    return np.asarray(rates[rate][rates[given] >= at_least].max(initial=0))


def auc(
    labels: Array,
    scores: Array,
    weights: Weights = 1,
    num_thresholds: int = 200,
    thresholds: Sequence[float] | None = None,
    curve: str = "ROC",
    summation_method: str = "interpolation",
    multi_label: bool = False,
    num_labels: int | None = None,
    label_weights: Sequence[float] | None = None,
    from_logits: bool = False,
) -> Array:
    """The area under the ROC or the precision-recall curve, sampled at the thresholds."""
    inner = np.linspace(0, 1, num_thresholds)[1:-1] if thresholds is None else np.sort(thresholds)
    cuts = np.concatenate([[np.inf], inner[::-1], [-np.inf]])
    scores = 1 / (1 + np.exp(-scores)) if from_logits else scores
    spread = _spread(weights, scores)
    if not multi_label:
        spread = spread * np.asarray(1 if label_weights is None else label_weights)
        return _area(confusion(labels, scores, spread, cuts), curve, summation_method)
    areas = [
        _area(confusion(labels, scores, spread, cuts, class_id=n), curve, summation_method)
        for n in range(num_labels or scores.shape[-1])
    ]
    return np.asarray(np.average(areas, weights=label_weights))


def f_score(
    labels: Array,
    scores: Array,
    weights: Weights = 1,
    average: str | None = None,
    beta: float = 1,
    threshold: float | None = None,
) -> Array:
    """F-beta of each column. With no threshold, a sample's one prediction is its best class."""
    if threshold is None:
        said = scores.argmax(-1)[:, None] == np.arange(scores.shape[-1])
    else:
        said = scores > threshold
    spread, axis = _spread(weights, scores), None if average == "micro" else 0
    hits, true, predicted = ((spread * x).sum(axis) for x in (said * labels, labels, said))
    score = _ratio((1 + beta**2) * hits, beta**2 * true + predicted)
    if average is None:
        return score
    return np.asarray(np.average(score, weights=true if average == "weighted" else None))


def iou(
    labels: Array,
    predictions: Array,
    weights: Weights,
    classes: Sequence[int],
    ignore_class: int | None = None,
) -> Array:
    """The mean intersection over union of those of `classes` that occur."""
    spread = _spread(weights, labels) * (labels != ignore_class)
    both = np.array([spread[(labels == c) & (predictions == c)].sum() for c in classes])
    either = np.array([spread[(labels == c) | (predictions == c)].sum() for c in classes])
    return np.asarray((both[either != 0] / either[either != 0]).mean())


def _spread(weights: Weights, like: Array) -> Array:
    given = np.asarray(weights, float)
    return np.broadcast_to(given.reshape(given.shape + (1,) * (like.ndim - given.ndim)), like.shape)


def _ratio(top: Array, bottom: Array) -> Array:
    return np.asarray(top / np.where(bottom == 0, np.inf, bottom))


def _area(rates: dict[str, Array], curve: str, method: str) -> Array:
    if curve == "PR" and method == "interpolation":
        # Between thresholds, hits are linear in the number of positive predictions (Davis and
        # Goadrich, 2006). Precision is then slope + intercept / said, which integrates to a log.
        hits, said = rates["tp"], rates["tp"] + rates["fp"]
        slope = _ratio(np.diff(hits), np.diff(said))
        growth = np.log1p(_ratio(np.diff(said), said[:-1]))
        pieces = slope * (np.diff(hits) + (hits[:-1] - slope * said[:-1]) * growth)
        return np.asarray(pieces.sum() / hits[-1])
    x, y = 1 - rates["specificity"], rates["recall"]
    if curve == "PR":
        x, y = rates["recall"], rates["precision"]
    ends = np.sort([y[:-1], y[1:]], axis=0)
    height = {"minoring": ends[0], "majoring": ends[1], "interpolation": ends.mean(0)}[method]
    return np.asarray((np.diff(x) * height).sum())
