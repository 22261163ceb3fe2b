refused-gm_only-replay = Ta powtórka zawiera wszystkie tajemnice: gracz może dostać tylko relację.
refused-no_such_round-zero = Nie ma { -rundy } 0: { -rundy } liczy się od 1.
refused-gm_only-simulate = Tylko MG może symulować walkę.
refused-ended-simulate = W tym miejscu walka jest już skończona: zacznij od wcześniejszego wpisu.
refused-no_fight = Nie ma czego symulować: walczą mniej niż dwie strony.
refused-malformed-handle = Potrzebna jest walka albo miejsce gracza, a nie { $given }.
