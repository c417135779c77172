"""The rules of both Oil Mongers."""
