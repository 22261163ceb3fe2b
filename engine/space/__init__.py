"""Where everybody is, and who sees whom."""
