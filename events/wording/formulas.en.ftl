refused-malformed-mixed_dice = These rules roll one kind of die at a time, so they cannot roll { $given }.
