"""Documents, recordings and pictures that are read for their answers."""
