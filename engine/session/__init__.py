"""A live game: who is asked, who may look, and hints. It needs no screen."""
