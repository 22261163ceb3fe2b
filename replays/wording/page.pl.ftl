page-title = Powtórka walki
page-gm = Egzemplarz MG: zawiera wszystkie tajemnice.
page-player = Punkt widzenia: { $player }.
page-audit-ok = ✓ Audyt zaliczony: sprawdzono { $entries } { $entries ->
        [one] wpis
        [few] wpisy
       *[many] wpisów
    }
page-audit-failed = ✗ Audyt wykrył błąd we wpisie { $seq }
page-audit-means = Audyt sprawdza łańcuch skrótów, wylicza na nowo każdą kostkę z ziarna i jeszcze raz rozstrzyga każde polecenie. Ta strona to tylko obraz dziennika: aby mieć dowód, uruchom „turnlog audit” na samym dzienniku, ze swoimi pokwitowaniami.
page-rounds = Przebieg walki
page-setup = Przygotowanie
page-entry = wpis
page-abandoned = cofnięty
page-undone = { $entries } { $entries ->
        [one] cofnięty wpis
        [few] cofnięte wpisy
       *[many] cofniętych wpisów
    }
page-unseen = Nic nie widać.
page-same-scene = Scena pozostaje bez zmian.
page-empty = Jeszcze nic się nie wydarzyło.
page-noted = Zobacz uwagę we wpisie { $seq }
page-previous = Poprzedni wpis
page-next = Następny wpis
page-board = Pokaż lub ukryj planszę
page-map = Mapa
page-zoom-in = Przybliż
page-zoom-out = Oddal
page-zoom-fit = Pokaż wszystkich
page-order = Kolejność inicjatywy
page-typed = wpisane ręcznie
page-fault = ✗ Audyt wykrył błąd we wpisie { $seq }. { $why }
page-to-fault = Przejdź do tego wpisu
page-corrects = Poprawka: zastępuje wpis { $seq }
page-corrected = Poprawiono: zastępuje go wpis { $seq }
page-again = Wpis { $seq }, rozegrany ponownie
page-about = Zobacz wpis { $seq }
page-kept = Pokazano to przy stole, a potem cofnięto. Nie należy to do walki.
page-receipt = Pokwitowanie
page-board-name = Plansza
page-swap = Pokaż kolejność inicjatywy zamiast mapy
page-keys = ← → krok · N P skok · Enter rozwija rzuty · kliknij rzut, by zobaczyć rachunek
page-adjusts = Korekta wpisu { $seq }
page-adjusted = Skorygowano wpisem { $seq }. { $what }
page-chasing = ściga, strata { $lead }
