"""The frame's colours. Every text colour has a contrast of 4.5:1 on every panel colour."""

NIGHT = "#15121c"
PANEL = "#211c29"
RAISED = "#332c3f"
EDGE = "#4d445c"

CREAM = "#f7efdf"
MUTED = "#b9aec2"
GOLD = "#f0c05a"
ALARM = "#ff9c8f"
FOCUS = "#ffffff"

PAPER = "#f6ecd4"
PAPER_TEXT = "#33261f"
PAPER_MUTED = "#5f4a38"
