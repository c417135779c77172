"""What every game shares. The engine is handed its games and imports none of them."""

VERSION = "0.1.0"
