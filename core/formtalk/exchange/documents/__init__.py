"""A PDF or a photo, turned into lines of text or into pictures for something else to read."""
