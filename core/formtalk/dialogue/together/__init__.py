"""Questions that a screen shows together, and filling them in by hand."""
