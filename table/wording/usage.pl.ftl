## `turnlog --help`

cli-usage = Użycie: turnlog { $command } [OPCJE] { $arguments }
cli-usage-turnlog = Użycie: turnlog [OPCJE] POLECENIE …
cli-arguments = Argumenty:
cli-options = Opcje:
cli-commands = Polecenia:
cli-try = Pomoc: { $call } --lang pl --help
cli-no-command = Nie ma polecenia „{ $name }”.
cli-no-option = Nie ma tu opcji { $name }.
cli-missing = Brakuje argumentu { $name }.
cli-bad-value = Wartość { $name } jest błędna albo jej brakuje.
cli-too-many = Podano za dużo argumentów.

## Placeholders

cli-LOG = DZIENNIK
cli-SCENE = SCENA
cli-SCRIPT = SKRYPT
cli-FILE = PLIK
cli-FOLDER = FOLDER
cli-PLAYER = GRACZ
cli-SEQ = WPIS
cli-NAME = NAZWA
cli-TEXT = TEKST
cli-RUNS = LICZBA
cli-RULES = ZASADY
cli-NEW = NOWY

## What several commands take

cli-any-help = Pokazuje tę pomoc.
cli-any-lang = Język wszystkich komunikatów, także pomocy.
cli-any-version = Pokazuje wersję.
cli-any-log = Plik .jsonl, sqlite:///PLIK#NAZWA albo postgresql://…#NAZWA.
cli-any-player = Pokazuje tylko to, co ten gracz może wiedzieć.
cli-any-as_json = Wypisuje JSON.
cli-any-rules = Zasady, jeśli plik ich nie podaje.

## Each command, then what it takes

cli-turnlog = Prowadzi tury walki w grze fabularnej i zapisuje dziennik, który rozstrzyga każdy spór.
cli-demo = Rozgrywa przykładową walkę, cofa i ponawia akcję, otwiera dziennik ponownie i odtwarza rundę.
cli-run = Rozgrywa skrypt. Skrypt bez wiersza otwierającego kontynuuje istniejący DZIENNIK.
cli-run-script = Jedno polecenie w wierszu, tekstem albo w formacie JSON.
cli-run-output = Gdzie zapisać dziennik.
cli-play = Prowadzi walkę w wierszu poleceń.
cli-play-places = Scena zaczyna DZIENNIK; istniejący DZIENNIK jest wznawiany.
cli-play-rules = Zaczyna pustą walkę, bez sceny.
cli-play-after = Przenosi postacie graczy z tamtej walki.
cli-serve = Uruchamia stół na żywo, dla laptopa MG i telefonów graczy.
cli-serve-folder = Kampania, tworzona w razie potrzeby. Domyślnie: { $default }.
cli-serve-lan = Udostępnia stół telefonom w tej sieci.
cli-serve-port = Domyślnie 8642 albo następny wolny. 0 oznacza dowolny.
cli-serve-store = Przechowuje kampanię w bazie danych.
cli-serve-as_json = Po uruchomieniu wypisuje adres i token MG.
cli-replay = Opowiada walkę ponownie, na podstawie dziennika.
cli-replay-round = Tylko ta runda.
cli-replay-at = Stan dziennika zaraz po tym wpisie.
cli-replay-html = Zapisuje samodzielną stronę.
cli-replay-brief = Jeden wiersz na akcję, bez rzutów.
cli-audit = Sprawdza łańcuch, kości i zasady w dzienniku oraz szereguje to, co przyjęto na słowo.
cli-audit-receipts = Pokwitowanie do sprawdzenia; można podać kilka razy.
cli-audit-feed = Zapis walki zachowany przez gracza, w formacie JSON.
cli-audit-player = Gracz, do którego należy ten zapis.
cli-audit-in_full = Wypisuje wszystko, co przyjęto na słowo, także rzeczy rutynowe.
cli-explain = Pokazuje wszystkie obliczenia akcji i jej szanse.
cli-explain-seq = Dowolny wpis tej akcji.
cli-import = Wypisuje polecenia `join` dla postaci z pliku albo teren mapy i mówi, czego nie udało się przenieść.
cli-import-file = Arkusz, bloki statystyk, eksport z Foundry VTT albo mapa Universal VTT.
cli-import-side = Strona tych, którym plik żadnej nie przypisuje.
cli-import-system = System Foundry, jeśli eksport go nie podaje.
cli-import-square = Bok kratki mapy w metrach. Domyślnie 1,5, chyba że podaje go plik.
cli-simulate = Rozgrywa walkę wiele razy przez `auto`: kto wygrywa, kto pada i ile to trwa.
cli-simulate-source = Scena w formacie TOML albo dziennik, od którego grać dalej.
cli-simulate-runs = Ile razy ją rozegrać. Domyślnie: { $default }.
cli-simulate-at = Zaczyna od tego wpisu dziennika.
cli-simulate-seed = Inny tekst daje inne walki.
cli-simulate-max_rounds = Dłuższa walka zostaje bez rozstrzygnięcia. Domyślnie: { $default }.
cli-simulate-workers = Liczba procesów. Domyślnie: jeden na rdzeń.
cli-simulate-run = Walka, którą zapisuje -o. Domyślnie: { $default }.
cli-simulate-output = Zapisuje jedną walkę jako dziennik i nic więcej.
cli-rpc = Obsługuje JSON-RPC 2.0 na standardowym wejściu i wyjściu, po jednej wiadomości w wierszu.
cli-schemas = Wypisuje schematy JSON gry (polecenia, zdarzenia, widoki, karty, opcje) oraz wywołań ekranów.
cli-schemas-rules = Nazwa zasad.
cli-schemas-revision = Ich wcześniejsza wersja.
cli-copy = Kopiuje walkę do innego pliku lub bazy, z tymi samymi skrótami.
cli-copy-target = Dziennik, którego jeszcze nie ma.
