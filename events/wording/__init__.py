"""All that people read comes from Fluent messages, through one catalogue."""
