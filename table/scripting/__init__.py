"""Carrying out typed lines on a fight, at a prompt or from a script."""
