"""The tree of a log's entries, and going back and forth in it."""
