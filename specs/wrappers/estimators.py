"""Linear models for the wrappers, and the parts of scikit-learn that take an estimator."""

from typing import Any

import keras
import numpy as np


def linear(X: Any, y: Any, rate: float = 0.1, loss: str = "mse") -> keras.Model:
    """It starts at zero. The wrappers pass the data by these names."""
    units = y.shape[1] if y.ndim > 1 else 1
    activation = None if loss == "mse" else "softmax"
    dense = keras.layers.Dense(units, activation, kernel_initializer="zeros")
    model = keras.Sequential([keras.Input(X.shape[1:]), dense])
    model.compile(keras.optimizers.SGD(rate), loss)
    return model


def cloned(estimator: Any) -> Any:
    from sklearn.base import clone

    return clone(estimator)


def after_scaling(estimator: Any) -> Any:
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    return make_pipeline(StandardScaler(), estimator)


def fitted_with_routed_weights(estimator: Any, x: Any, y: Any, weights: Any) -> Any:
    import sklearn
    from sklearn.pipeline import make_pipeline

    with sklearn.config_context(enable_metadata_routing=True):
        pipeline = make_pipeline(estimator.set_fit_request(sample_weight=True))
        return pipeline.fit(x, y, sample_weight=weights)


def named(names: list[Any], classes: Any) -> np.ndarray:
    return np.array(names)[classes]
