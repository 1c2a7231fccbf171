"""Working a saved record to its end: its staff fields, its assignee and its due date."""
