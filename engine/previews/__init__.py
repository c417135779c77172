"""What lists show of saves and maps, made so that no file can freeze or crash the window."""
