"""The rules of Paperboy."""
