"""Results as pages for people: HTML and Markdown."""
