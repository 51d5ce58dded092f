"""Commands for those who work on backspec itself."""
