"""The computer players against rivals who set out to beat them, for docs/computer-players.md."""
