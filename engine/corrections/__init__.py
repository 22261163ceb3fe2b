"""Correcting an earlier entry: by playing on from it again, or by adjusting the present."""
