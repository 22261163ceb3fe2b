"""A fight in words: its story, and the arithmetic of each action."""
