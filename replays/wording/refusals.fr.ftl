refused-gm_only-replay = Cette relecture contient tous les secrets : un joueur n’a droit qu’au récit.
refused-no_such_round-zero = Il n’y a pas de round 0 : le premier est le round 1.
refused-gm_only-simulate = Seul le MJ peut simuler un combat.
refused-ended-simulate = À cet endroit, le combat est terminé : partez d’une entrée antérieure.
refused-no_fight = Il n’y a rien à simuler : il reste moins de deux camps debout.
refused-malformed-handle = Il faut un combat ou la place d’un joueur, et non { $given }.
