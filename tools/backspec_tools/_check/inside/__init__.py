"""The Python file of every plan that `check` makes, in parts. It runs in the backend's environment.

The parts are joined as text, so none imports another. What a script may need imports no backspec.
"""
