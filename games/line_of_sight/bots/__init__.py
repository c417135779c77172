"""Computer players and hints for Line of Sight."""
