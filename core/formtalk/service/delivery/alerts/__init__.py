"""Telling people, by mail or in a channel: what an alert or a digest says, and how it gets there."""
