## What stands between the events: durations, lost turns, quotations and hints.

lasting = { $until ->
        [none] {""}
        [turn_start] {" "}do swojej kolejki w rundzie { $last }
        [turn_end] {" "}do końca swojej kolejki w rundzie { $last }
        [round_end] {" "}do końca rundy { $last }
       *[other] {" "}do rundy { $last }
    }
unharmed = { $stopped ->
        [none] { $actor } wychodzi bez szwanku: cios jest za słaby.
        [unknown] { $actor } wychodzi bez szwanku.
        [unseen] { $actor } wychodzi bez szwanku: ochrona zatrzymuje wszystko.
       *[other] { $actor } wychodzi bez szwanku: cios zostaje zatrzymany ({ $stopped }).
    }
described-text = „{ $text }”
somebody = ktoś niewidoczny
turn_lost = { $actor } traci kolejkę (stan: { WORD($name) }).
word-GM = MG

# Runda i tura w odmianie. Gra, która nazywa je inaczej, podaje własne formy.
-runda = runda
-rundy = rundy
-runde = rundę
-rundzie = rundzie
-rund = rund
-tura = tura
-tury = tury
-ture = turę
-turze = turze
-tur = tur

# Cel w bierniku, „na” z biernikiem i „do” z dopełniaczem. Imię bez tej formy stoi w nawiasie, w mianowniku.
whom = { $target_accusative ->
        [none] (cel: { $target })
       *[other] { $target_accusative }
    }
on-whom = { $target_accusative ->
        [none] (cel: { $target })
       *[other] na { $target_accusative }
    }
at-whom = { $target_genitive ->
        [none] (cel: { $target })
       *[other] do { $target_genitive }
    }
semicolon = ;
each_turn = Na początku każdej kolejki tej postaci: { $what }.
each_turn-test = test
each_turn-damage = obrażenia { $amount }
each_turn-heal = leczenie { $amount }
word-pass = przebieg
ruled-plainly = { $actor_genitive ->
        [none] Decyzja MG ({ $actor }).
       *[other] Decyzja MG w sprawie { $actor_genitive }.
    }
hand-raised = { sender } chce się wtrącić, a wrogowie czekają.
hand-lowered = { sender } pozwala wrogom działać dalej.
