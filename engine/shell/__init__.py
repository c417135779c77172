"""The window, the main loop, the scene stack, input and sound."""
