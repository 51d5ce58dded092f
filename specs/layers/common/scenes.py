"""Images that come with class labels, segmentation masks and boxes."""

from typing import Any

import numpy as np
from keras import layers, ops

HEIGHT, WIDTH = 12, 16
# Left, top, right and bottom of the one object, which is away from the centre.
CORNERS = (5, 2, 10, 7)
CLASS = 7


def _boxes(corners: Any, form: str) -> np.ndarray:
    left, top, right, bottom = corners
    forms = {
        "xyxy": [left, top, right, bottom],
        "xywh": [left, top, right - left, bottom - top],
        "rel_xyxy": [left / WIDTH, top / HEIGHT, right / WIDTH, bottom / HEIGHT],
    }
    return np.array([forms[form]], "float32")


def scene(layout: str = "batch", form: str | None = None) -> dict[str, Any]:
    """One image, or a batch of two equal ones. It has boxes if their `form` is given."""
    left, top, right, bottom = CORNERS
    mask = np.zeros((HEIGHT, WIDTH, 1), "int32")
    mask[top:bottom, left:right] = CLASS

    def tensor(array: np.ndarray) -> Any:
        return ops.convert_to_tensor(array if layout == "single" else np.stack([array, array]))

    data = {
        "images": tensor(np.where(mask, [200, 90, 40], [10, 60, 120]).astype("float32")),
        "labels": tensor(np.array([0, 1], "float32")),
        "segmentation_masks": tensor(mask),
    }
    if form:
        boxes = {
            "boxes": tensor(_boxes(CORNERS, form)),
            "labels": tensor(np.array([CLASS], "int32")),
        }
        data["bounding_boxes"] = boxes
    return data


def _arrays(data: dict[str, Any]) -> dict[str, np.ndarray]:
    flat = {key: value for key, value in data.items() if key != "bounding_boxes"}
    flat |= {f"bounding {key}": value for key, value in data.get("bounding_boxes", {}).items()}
    return {key: ops.convert_to_numpy(value) for key, value in flat.items()}


def changed(layer: layers.Layer, training: bool) -> str:
    """The parts of a scene whose values or shapes the layer changes, or "nothing"."""
    before = _arrays(scene("batch", layer.bounding_box_format))
    after = _arrays(layer(scene("batch", layer.bounding_box_format), training=training))
    keys = [key for key in before if not np.array_equal(before[key], after[key])]
    return ", ".join(keys) or "nothing"


def classes(layer: layers.Layer) -> np.ndarray:
    """The distinct values of the segmentation mask after training's transformation."""
    masks = layer(scene(), training=True)["segmentation_masks"]
    return np.unique(ops.convert_to_numpy(masks))


def box_error(layer: layers.Layer, layout: str, stretch: int = 1) -> np.ndarray:
    """How many pixels each side of the box lies from the object in the segmentation mask."""
    form = layer.bounding_box_format
    start = scene(layout, form)
    if stretch > 1:
        start = layers.Resizing(HEIGHT, stretch * WIDTH, bounding_box_format=form)(start)
    data = _arrays(layer(start, training=True))
    masks, boxes = data["segmentation_masks"], data["bounding boxes"].reshape(-1, 4)
    height, width = masks.shape[-3:-1]
    errors = []
    for mask, (a, b, c, d) in zip(masks.reshape(-1, height, width), boxes, strict=True):
        rows, columns = np.nonzero(mask)
        corners = {
            "xyxy": [a, b, c, d],
            "xywh": [a, b, a + c, b + d],
            "rel_xyxy": [a * width, b * height, c * width, d * height],
        }[form]
        errors.append(
            np.subtract(corners, [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
        )
    return np.abs(errors).max(axis=0)


def alone_minus_batched(one: layers.Layer, other: layers.Layer) -> Any:
    """Two layers with one seed draw the same numbers for an image and for a batch of that image."""
    image = ops.moveaxis(scene("single")["images"], -1, 0)
    alone, batched = one(image, training=True), other(image[None], training=True)[0]
    if tuple(alone.shape) != tuple(batched.shape):
        raise ValueError(f"the image has shape {alone.shape} alone and {batched.shape} in a batch")
    return ops.max(ops.abs(alone - batched))


def shape_in_a_pipeline(layer: layers.Layer) -> np.ndarray:
    """The shape of what the layer gives in `Dataset.map`, where the batch size is unknown."""
    import tensorflow as tf

    dataset = tf.data.Dataset.from_tensor_slices(scene()["images"]).batch(2).map(layer)
    return np.array(next(iter(dataset)).shape, "int32")
