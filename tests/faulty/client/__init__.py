"""A correct client that shares no code with the program. Each small method is a seam."""
