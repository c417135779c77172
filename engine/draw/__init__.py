"""Pictures, text and movement, laid out in design units and drawn at native size."""
