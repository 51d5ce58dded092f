"""Reads what Keras prints."""

import contextlib
import io
import re
from typing import Any

import keras


def printed_by_a_bar(target: int | None, updates: list[Any], **options: Any) -> str:
    """Each update is one step, with that value for `loss`."""
    keras.utils.enable_interactive_logging()
    with contextlib.redirect_stdout(io.StringIO()) as text:
        bar = keras.utils.Progbar(target, interval=0, **options)
        for step, value in enumerate(updates, 1):
            bar.update(step, [("loss", value)])
    return re.sub(r"\x1b\[\d+m", "", text.getvalue())


def last_loss(text: str) -> float:
    return float(re.findall(r"loss: (\S+)", text)[-1])


def printed_while(is_interactive: bool) -> str:
    keras.utils.enable_interactive_logging()
    if not is_interactive:
        keras.utils.disable_interactive_logging()
    with contextlib.redirect_stdout(io.StringIO()) as text:
        keras.utils.Progbar(1).update(1)
    return text.getvalue()
