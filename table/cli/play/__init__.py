"""`turnlog play`: the prompt at the table."""
