"""Asking particular people to fill in a form, and links that fill in part of it."""
