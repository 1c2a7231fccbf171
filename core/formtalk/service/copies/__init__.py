"""A record as a PDF: to download, to file, or sent to its respondent by mail."""
