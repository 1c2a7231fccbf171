"""Who is told of a form's records, when, and with which answers."""
