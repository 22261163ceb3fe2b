## Salts and their witnesses

audit-witnessed = Rolls that a player witnessed: { $witnessed } of { $rolls }.
audit-kind-freeing = Cuts that freed the fallen rolls
audit-trust-freeing = The GM cut the dice, so that any roll made so far could be taken back and fall anew.
audit-kind-gm_salt = Salts from the GM
audit-trust-gm_salt = The GM gave a salt of their own, with which the next dice could have been chosen.
source-witness = witnessed by { $player }'s phone
source-unseen-witness = witnessed by a player's phone
