"""What can be answered with one tap."""
