"""What a form holds for its staff alone: their own fields, and who is given a new record."""
