"""The rules of both games: `cups` is what they share, `classic` and `second` are each one's own."""
