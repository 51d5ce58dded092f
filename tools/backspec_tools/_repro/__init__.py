"""Writes one case in one mode as a script that needs only Keras, its backend and NumPy.

The templates for each mode and backend lie beside their code, in `backspec/_observe`.
"""
