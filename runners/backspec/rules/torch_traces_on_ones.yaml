when: {backend: torch, mode: traced}
fails: raises
because: Where an op has no meta kernel, the torch backend infers shapes by running it on ones, which it may refuse.
