"""The app: Parlour as a folder that runs with no Python installed."""
