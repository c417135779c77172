"""The rules of Rail Routes."""
