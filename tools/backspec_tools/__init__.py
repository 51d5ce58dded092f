"""The backspec command line. Every module here is private; the commands are the interface."""
