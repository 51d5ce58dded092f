"""How a command ends."""

GREEN, RED, BAD_INPUT, UNAVAILABLE = 0, 1, 2, 3


def first_that_applies(bad_input: object, unavailable: object, red: object) -> int:
    return BAD_INPUT if bad_input else UNAVAILABLE if unavailable else RED if red else GREEN
