## What an audit finds, by its case.

audit-nothing = nic
audit-found-empty = Plik jest pusty, więc nie jest dziennikiem turnlog.
audit-found-header = To nie jest dziennik turnlog albo jego nagłówek jest uszkodzony.
audit-found-damaged = Ten wpis jest uszkodzony: nie da się go odczytać albo nie pasuje do poprzednich.
audit-found-unverified = Ten dziennik wymaga zasad lub wersji turnlog, których nie zainstalowano, więc niczego nie potwierdzono.
audit-found-repeated = Ten wpis powtarza klucz: pokazuje jedną wartość, a pieczętuje inną.
audit-found-changed = Ten wpis nie zgadza się ze swoim skrótem: zmieniono go po zapisaniu.
audit-found-missing = Tego wpisu brakuje albo stoi nie na swoim miejscu: wiersz ma inny numer.
audit-found-undecidable = Jego polecenia nie da się rozstrzygnąć w stanie, do którego doszedł dziennik.
audit-found-key = Jego klucz został już wcześniej użyty.
audit-found-amendment = Jest oznaczony jako część poprawki, ale z żadnej nie wynika.
audit-found-dice = Rzut { audit-whose } ({ WORD($purpose) }): zapisano { $recorded }, a z ziarna wynika { $due }.
audit-found-refused = Jego polecenie należało odrzucić: { $refusal }
audit-found-event = Jako zdarzenie { $place } zapisano { $recorded }, a powinno być { $due }.
audit-found-value = W polu { $key } zdarzenia { $place } zapisano { $recorded }, a powinno być { $due }.
audit-found-no_receipt = { $text } nie jest pokwitowaniem: potrzeba liczby, dwukropka i 32 cyfr szesnastkowych.
audit-found-cut_off = Istnieje pokwitowanie tego wpisu, ale dziennik kończy się na wpisie { $last }.
audit-found-rewritten = Pokwitowanie { $text } się nie zgadza: dziennik do tego miejsca napisano od nowa.
audit-found-no_feed = Zapis gracza { $player } zawiera coś, co nie jest wpisem.
audit-found-not_in_log = Graczowi { $player } pokazano ten wpis, a w dzienniku go nie ma.
audit-found-shown_otherwise = Graczowi { $player } pokazano ten wpis inaczej, niż podaje go dziennik.
audit-found-unused = Wymienia decyzję polecenia `auto`, której nigdy nie wykonano.
audit-found-salt = Jego sól lub świadek nie mogły powstać w ten sposób.
audit-found-sent = Jego polecenie nie jest tym, które wysłał gracz.
