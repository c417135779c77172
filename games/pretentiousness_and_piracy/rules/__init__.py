"""The rules of Pretentiousness and Piracy."""
