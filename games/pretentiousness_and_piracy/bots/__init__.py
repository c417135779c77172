"""Computer players and hints for Pretentiousness and Piracy."""
