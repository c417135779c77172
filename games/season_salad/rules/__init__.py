"""The rules of Season Salad."""
