"""Opens name scopes, and leaves them in unusual ways."""

import concurrent.futures

import keras


def path_within(*names: str) -> str:
    if not names:
        return keras.Variable(1.0, name="v").path
    with keras.name_scope(names[0]):
        return path_within(*names[1:])


def path_after_clearing_inside() -> str:
    with keras.name_scope("outer"):
        keras.utils.clear_session()
    return path_within("later")


def path_in_another_thread() -> str:
    with keras.name_scope("outer"), concurrent.futures.ThreadPoolExecutor(1) as pool:
        return pool.submit(path_within, "own").result()
