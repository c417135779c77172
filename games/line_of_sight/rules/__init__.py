"""The rules of Line of Sight."""
