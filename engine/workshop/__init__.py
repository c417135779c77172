"""The designer's tools: a map that reloads, its Tiled project, and the lab's report."""
