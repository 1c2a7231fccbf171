"""What a document says for a form: from its lines of text to values, each with the words that it came from."""
