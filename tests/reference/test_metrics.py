import numpy as np
import pytest
from scipy import integrate, stats

from backspec._reference import metrics

LABELS = np.array([0, 1, 0, 1, 1])
SCORES = np.array([0.1, 0.4, 0.6, 0.7, 0.9])


def test_weights_cover_the_leading_axes() -> None:
    assert metrics.mean(np.array([[1, 3], [5, 7]]), np.array([3, 1])) == 3


def test_ties_are_in_the_top_k() -> None:
    assert metrics.in_top_k(np.array([0, 0]), np.array([[1, 1, 2], [0, 1, 2]]), 2).tolist() == [
        1,
        0,
    ]


def test_concordance_is_twice_the_covariance_over_the_spread() -> None:
    spread = LABELS.var() + SCORES.var() + (LABELS.mean() - SCORES.mean()) ** 2
    expected = 2 * np.cov(LABELS, SCORES, bias=True)[0, 1] / spread
    np.testing.assert_allclose(metrics.concordance(LABELS, SCORES), expected)


def test_r2_of_a_least_squares_fit() -> None:
    fit = stats.linregress(SCORES, LABELS)
    columns = LABELS[:, None], (fit.intercept + fit.slope * SCORES)[:, None]
    np.testing.assert_allclose(metrics.r2(*columns), fit.rvalue**2)
    adjusted = 1 - (1 - fit.rvalue**2) * 4 / 3
    np.testing.assert_allclose(metrics.r2(*columns, num_regressors=1), adjusted)


def test_confusion_counts_scores_strictly_above() -> None:
    got = metrics.confusion(LABELS, SCORES, np.array([1, 2, 4, 8, 16]), [0.4, 1])
    assert [got[key][0] for key in ("tp", "fp", "tn", "fn")] == [24, 4, 1, 2]
    np.testing.assert_allclose(got["precision"], [24 / 28, 0])


def test_top_k_is_chosen_before_the_class() -> None:
    got = metrics.confusion(np.ones((2, 2)), np.array([[0.1, 0.2], [0.9, 0.8]]), 1, None, 1, 1)
    assert got["recall"] == 0.5


def test_best_rate() -> None:
    assert metrics.best_rate("precision", "recall", 1, LABELS, SCORES) == 0.75
    assert metrics.best_rate("recall", "precision", 1, LABELS, SCORES, num_thresholds=1) == 0


def test_roc_area_is_the_mann_whitney_statistic() -> None:
    wins = stats.mannwhitneyu(SCORES[LABELS == 1], SCORES[LABELS == 0]).statistic
    np.testing.assert_allclose(metrics.auc(LABELS, SCORES), wins / 6)


@pytest.mark.parametrize(("method", "area"), [("minoring", 1 / 3), ("majoring", 5 / 6)])
def test_roc_bounds(method: str, area: float) -> None:
    got = metrics.auc(LABELS, SCORES, thresholds=[0.5], summation_method=method)
    np.testing.assert_allclose(got, area)


def test_precision_recall_area_interpolates_the_counts() -> None:
    def precision(hits: float) -> float:
        return float(hits / np.interp(hits, [0, 2, 3], [0, 3, 5]))

    expected = integrate.quad(precision, 0, 3, points=[2])[0] / 3
    np.testing.assert_allclose(metrics.auc(LABELS, SCORES, thresholds=[0.5], curve="PR"), expected)


def test_f_score_is_a_weighted_harmonic_mean() -> None:
    got = metrics.f_score(LABELS[:, None], SCORES[:, None], beta=2, threshold=0.3)
    np.testing.assert_allclose(got, [stats.hmean([0.75, 1], weights=[1, 4])])


def test_iou_skips_absent_classes_and_ignored_labels() -> None:
    got = metrics.iou(np.array([0, 0, 1, 9]), np.array([0, 1, 1, 1]), 1, [0, 1, 2], 9)
    assert got == 0.5
