refused-malformed-mixed_dice = Te zasady rzucają naraz tylko jednym rodzajem kości, więc nie da się rzucić { $given }.
