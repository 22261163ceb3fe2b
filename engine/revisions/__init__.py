"""How the engine once decided, and binding a fight to the revisions that its header pins."""
