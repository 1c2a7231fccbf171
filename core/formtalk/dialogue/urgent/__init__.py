"""Urgent words and answers: what is raised, and how such a message is read."""
