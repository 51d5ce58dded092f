"""Judge and diff: pure functions of contracts and observations. No backend is needed."""
