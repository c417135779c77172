"""A game that is over: its story and its replay."""
