"""Choosing for a combatant. The audit checks that a choice was legal, and never that a bot would make it."""
