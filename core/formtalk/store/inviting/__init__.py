"""Lists of invited people, and their private links."""
