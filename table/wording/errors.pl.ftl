error-play_call = Podaj scenę albo --rules, a potem dziennik: `turnlog play SCENA.toml walka.jsonl`
error-feed_call = Opcje --feed i --as idą w parze: zapis walki i gracz, który go zachował.
error-receipt = { $given } nie jest pokwitowaniem: potrzeba liczby, dwukropka i 32 cyfr szesnastkowych.
error-party_rules = Walka { $store } toczy się na zasadach { $played }, więc jej drużyna nie może dołączyć do walki na zasadach { $wanted }.
error-not_a_page = Plik { $file } istnieje i nie jest stroną WWW, więc zostaje nietknięty: wybierz inną nazwę.
error-large_file = Plik { $file } przekracza limit { $most } MB.
error-archive = { $file } to skoroszyt albo archiwum, a nie tekst.
error-not_text = { $file } nie jest plikiem tekstowym.
error-empty_file = Plik { $file } jest pusty.
error-encoding = { $file }, wiersz { DIGITS($line) }: to nie jest tekst w żadnym typowym kodowaniu. Zapisz go jako UTF-8.
error-toml = { $line ->
    [end] na końcu pliku
    *[other] w wierszu { $line }
    } { $twice ->
    [yes] klucz albo tabela się powtarza
    *[no] sprawdź cudzysłowy, nawiasy i znak =
    }
place-line = wiersz { $number }
place-part = { $whole }, { $part }
error-not_toml = { $file } to nie jest poprawny TOML: { $fault }.
error-no_rows = Plik { $file } nie ma wierszy: zacznij każdy od { $heading }.
error-no_table = Plik { $file } nie ma wierszy pod nagłówkiem z kolumną { $heading }.
place-party = { $id } z drużyny
error-not_a_scene = { $file } nie jest sceną w formacie TOML: { $fault }.
place-import = import { $number }
place-imported = { $id } z pliku { $file }
place-combatant = postać { $number }
place-named = { $place } ({ $id })
error-campaign_folder = { $folder } nie może być folderem kampanii: { $fault }.
error-empty_ledger = Plik { $store } jest pusty, więc nie jest rejestrem kampanii.
error-newer_ledger = Rejestr { $store } zapisał nowszy turnlog: zaktualizuj ten.
error-damaged_ledger = Rejestr { $store } jest uszkodzony w wierszu { $line }.
error-port = Nie można użyć portu { $port }: { $fault }. Wybierz inny opcją --port.
error-campaign_store = Baza kampanii to sqlite:///PLIK albo postgresql://…, bez #NAZWA. Zamiast # pisz %23.
error-psycopg_pool = Serwer z bazą PostgreSQL wymaga pakietu psycopg-pool: zainstaluj turnlog z dodatkiem `postgres`.
error-long_roster = Plik { $file } jest dłuższy niż limit listy postaci: { $most } znaków.
error-not_json = { $file } to nie jest poprawny JSON: zobacz wiersz { $line }, kolumnę { $column }.
place-column = kolumna { $number }
place-row = wiersz { $number }
place-sheet = arkusz { $name }, { $place }
error-damaged_workbook = Plik { $file } jest uszkodzony, chroniony hasłem albo nie jest skoroszytem: zapisz go jako CSV.
error-large_workbook = Plik { $file } zawiera dużo więcej niż listę postaci: skopiuj ją do osobnego skoroszytu.
error-large_export = Plik { $file } przekracza limit { $most } wartości. Wyeksportuj tylko potrzebne postaci.
place-walls = ściana { DIGITS($number) }
error-not_a_map = { $file } to nie mapa Universal VTT, scena z Foundry VTT ani obraz PNG, JPEG czy WebP.
error-large_map = { $file } przekracza limit mapy, czyli { $most } wartości.
error-picture_table = Baza danych nie mogła zapisać albo odczytać obrazu: { $fault }.
