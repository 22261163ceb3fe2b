"""Maps from other tools: Universal VTT files and Foundry VTT scenes."""
