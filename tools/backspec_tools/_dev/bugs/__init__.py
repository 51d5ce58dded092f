"""The command `tools/bugs`, which keeps the records of bugs true."""
