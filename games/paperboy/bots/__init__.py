"""Computer players and hints for Paperboy."""
