"""Slices for get_item.yaml, whose expressions have no `slice`."""


def part(start=None, stop=None, step=None):
    return slice(start, stop, step)
