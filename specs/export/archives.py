"""Writes an archive, and reads it back."""

import tempfile

import keras


def through_endpoints(archive, model, x):
    signature = [keras.InputSpec("float32", (None, 4))]
    model(x)
    archive.track(model)
    archive.add_endpoint("serve", model.call, signature)
    archive.add_endpoint("doubled", lambda x: 2 * model(x), signature)
    with tempfile.TemporaryDirectory() as folder:
        archive.write_out(folder, verbose=False)
        return [keras.layers.TFSMLayer(folder, name)(x) for name in ("serve", "doubled")]
