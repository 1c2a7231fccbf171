"""The next question: which it is, its words, and what is said or offered with it."""
