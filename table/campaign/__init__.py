"""A campaign: its people, its party, its scenes and its fights. Nothing here knows of HTTP."""
