"""Frozen facts and pure functions: the state, its fold, commands and dice."""
