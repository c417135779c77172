"""What Parlour remembers: the records and the saved games."""
