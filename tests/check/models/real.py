"""Real architectures with random weights. They take too long for the tests.

With `planted=True`, a layer in the middle is 1% off on every backend but jax."""

import keras


def application(name, size=None, planted=False):
    options = {"input_shape": (size, size, 3)} if size else {}
    return plant(getattr(keras.applications, name)(weights=None, **options), "Conv2D", planted)


def backbone(name, planted=False):
    import keras_hub

    options = {"vocabulary_size": 100, "num_layers": 2, "hidden_dim": 16, "intermediate_dim": 32}
    if name == "Llama":
        options |= {"num_query_heads": 4, "num_key_value_heads": 2}
    else:
        options |= {"num_heads": 2, "max_sequence_length": 32}
    return plant(getattr(keras_hub.models, f"{name}Backbone")(**options), "Dense", planted)


def plant(model, kind, planted):
    if planted and keras.backend.backend() != "jax":
        parts = [part for part in model._flatten_layers() if type(part).__name__ == kind]
        part = parts[len(parts) // 2]
        call = part.call
        part.call = lambda inputs, **options: call(inputs, **options) * 1.01
    return model
