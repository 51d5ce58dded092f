"""Statements about dtype policies that an expression cannot hold."""

from typing import Any

import keras


def with_entries(policies: Any, entries: dict[str, Any]) -> Any:
    for path, policy in entries.items():
        policies[path] = policy
    return policies


def without(policies: Any, path: str) -> Any:
    del policies[path]
    return policies


def reloaded_under(global_policy: str, policies: Any) -> Any:
    config = keras.dtype_policies.serialize(policies)
    keras.config.set_dtype_policy(global_policy)
    return keras.dtype_policies.deserialize(config)


class OwnPolicy(keras.DTypePolicy):
    """A policy that Keras knows only through `custom_objects`."""
