"""What of the floor a player has seen, and the parts of a picture that they may have."""
