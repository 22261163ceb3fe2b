## Raport

audit-passed = Audyt nie wykrył błędów.
audit-failed = Audyt wykrył błąd we wpisie { $seq }.
audit-checked = Wpisy rozstrzygnięte ponownie: { $entries }. Kostki wyliczone ponownie z ziarna: { $dice }.
audit-findings = Wykryte błędy
audit-more-findings = I jeszcze { $count }. Jedno fałszerstwo często psuje kolejne wpisy.
audit-leads = Warto sprawdzić, od najważniejszego
audit-no-leads = Nic z tego, co przyjęto na słowo, nie zwraca uwagi.
audit-rest = Ponadto przyjęto na słowo
audit-count = { $kind }: { $count }{ $notable ->
        [0] {""}
       *[other] {" "}(w tym nierutynowe: { $notable })
    }
audit-list-all = Dodaj --all, aby wypisać wszystko.
audit-kind-undone_roll = Cofnięte rzuty
audit-kind-undo = Cofnięcia
audit-kind-goto = Skoki do innego wpisu
audit-kind-amend = Poprawki
audit-kind-cut = Mieszanie kostek przez MG
audit-kind-join = Dołączenia, po których gracze nie pomieszali kostek
audit-kind-ruling = Decyzje MG
audit-kind-apply = Efekty nałożone przez MG
audit-kind-anyway = Wyjątki od zasad
audit-kind-note = Uwagi
audit-kind-modifiers = Modyfikatory od MG
audit-kind-for_player = Polecenia wydane za gracza
audit-kind-claim = Zadeklarowane zasłony i odległości
audit-kind-typed_dice = Rzuty prawdziwymi kostkami
audit-kind-torn = Urwane wiersze

## Co przyjęto na słowo

audit-whose = { $actor_genitive ->
        [none] postaci { $actor }
       *[other] { $actor_genitive }
    }
audit-sender = { $gm ->
        [yes] MG
       *[no] Gracz { $player }
    }
audit-trust-undone_roll = { $how ->
        [correction] Poprawka
       *[undo] MG
    } cofa rzut { audit-whose } { $faces } z wpisu { $was } ({ WORD($purpose) }); { $fate ->
        [dropped] nic go nie zastępuje.
        [same] we wpisie { $next } wypada to samo.
       *[other] we wpisie { $next } wypada zamiast tego { $instead }.
    }
audit-trust-undo = { audit-sender } wraca do wpisu { $to }.
audit-trust-goto = MG przechodzi do wpisu { $to }.
audit-trust-amend = MG poprawia wpis { $to }.
audit-trust-adjustment = MG poprawia wpis { $to } decyzją dotyczącą { audit-whose } ({ $what }).
audit-trust-cut = MG miesza kostki, a żaden gracz nie robi tego przed następnym rzutem.
audit-trust-join = MG wprowadza do walki: { $actor }. Żaden gracz nie miesza kostek przed następnym rzutem.
audit-trust-ruling = Decyzja MG w sprawie { audit-whose } ({ $what }){ $reason ->
        [none] .
       *[other] : „{ $reason }”
    }
audit-trust-apply = MG nakłada efekt „{ $reason }” ({ $what }){ $actor_accusative ->
        [none] . Dotyczy: { $actor }.
       *[other] {" "}na { $actor_accusative }.
    }
audit-trust-anyway = Za zgodą MG { $actor } wykonuje akcję, której zasady zabraniają.
audit-trust-note = { audit-sender } zgłasza uwagę: „{ $text }”
audit-trust-modifiers = { $whom ->
        [one] { $actor } dostaje od MG: { $what }.
       *[all] MG ustala: { $what }.
    }
audit-trust-for_player = MG gra { $actor_instrumental ->
        [none] postacią { $actor }
       *[other] { $actor_instrumental }
    } za gracza { $player }.
audit-trust-claim = Gracz { $player } deklaruje: { $what }.
audit-trust-typed_dice = Rzut { audit-whose } ({ WORD($purpose) }): { $faces }, { $how ->
        [counted] wynik policzony ręcznie.
       *[typed] wynik wpisany ręcznie.
    }
audit-trust-torn = W dzienniku jest urwany wiersz ({ $bytes } { $bytes ->
        [one] bajt
        [few] bajty
       *[many] bajtów
    }), jaki zostaje po awarii. Nie należy on do walki.
audit-label = „{ $label }”
audit-botch = pech
audit-revealed = ujawnienie
audit-no-numbers = bez zmiany liczb
audit-word-at = pozycja
audit-word-sheet = karta postaci
audit-word-effect = trwały efekt
audit-word-hidden = ukrycie
audit-word-difficulty = trudność
audit-word-damage = obrażenia
audit-word-heal = leczenie
audit-word-cover = zasłona
audit-word-metres = odległość
audit-word-approach = podejście
audit-word-moving = ruch
