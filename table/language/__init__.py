"""The table's language: one command a line. It is derived from the command types, so a new ruleset needs no parser."""
