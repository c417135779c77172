"""The rules of Race."""
