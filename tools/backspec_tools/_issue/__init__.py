"""Writes a bug report that is ready to paste into an issue tracker."""
