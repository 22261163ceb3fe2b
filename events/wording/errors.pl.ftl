error-not_a_log = To nie jest dziennik turnlog albo jego nagłówek jest uszkodzony.
error-broken_entry = Wpis { $seq } jest uszkodzony: to nie jest cały obiekt JSON.
error-missing_entry = Wpisu { $seq } brakuje albo stoi nie na swoim miejscu: wiersz ma inny numer.
error-changed_entry = Wpis { $seq } nie zgadza się ze swoim skrótem: zmieniono go po zapisaniu.
error-header = Nagłówek dziennika jest uszkodzony. { $fault }
error-entry_fields = Wpis { $seq } jest uszkodzony: nie ma pól, które powinien mieć.
error-entry_events = Wpis { $seq } jest uszkodzony. { $fault }
place-within = { $outer }: { $inner }
error-fault = { $name ->
    [ENOENT] nie ma takiego pliku ani folderu
    [EACCES] brak uprawnień
    [EPERM] brak uprawnień
    [EISDIR] to folder
    [ENOTDIR] część ścieżki nie jest folderem
    [EEXIST] jest już plik o tej nazwie
    [ENAMETOOLONG] nazwa jest za długa
    [ENOSPC] dysk jest pełny
    [EROFS] dysk jest tylko do odczytu
    [EADDRINUSE] jest już zajęty
    [SQLITE_CANTOPEN] plik bazy się nie otwiera
    [SQLITE_NOTADB] to nie jest baza SQLite
    [SQLITE_CORRUPT] baza jest uszkodzona
    [SQLITE_BUSY] baza jest zablokowana
    [SQLITE_FULL] dysk jest pełny
    *[other] { $text }
    }
error-failed = Nie można { $verb ->
    [read] odczytać
    *[written] zapisać
    } { $place }: { $fault }.
error-no_folder = nie ma takiego folderu
error-locked = inny program zbyt długo trzyma blokadę
error-utf16 = Dziennik { $store } zapisano w UTF-16. Można go czytać; aby grać dalej, zapisz go w UTF-8.
error-scheme = Adres bazy zaczyna się od sqlite:/// albo postgresql://.
error-no_store = Dziennik wskazuje się ścieżką albo adresem sqlite:/// lub postgresql://.
error-fight_name = Adres bazy kończy się nazwą walki, do { $most } znaków: dopisz #NAZWA.
error-empty_log = Plik { $store } jest pusty, więc nie jest dziennikiem turnlog.
error-not_a_folder = { $path } nie jest folderem.
error-psycopg = PostgreSQL wymaga pakietu psycopg: zainstaluj turnlog z dodatkiem `postgres`.
error-escapes = W haśle pisz %23 zamiast #, %2F zamiast /, %40 zamiast @ i %25 zamiast %.
error-postgres_url = Nie można odczytać adresu PostgreSQL. { $advice }
error-postgres_silent = Nie udało się połączyć z PostgreSQL, a opis przyczyny mógłby zdradzić część hasła. { $advice }
error-sqlite_path = Bazę SQLite wskazuje sama ścieżka pliku, a { $path } zawiera coś więcej.
error-read_only = plik albo jego folder jest tylko do odczytu
error-replaced = Dziennik { $store } skrócono albo podmieniono, gdy był otwarty: otwórz go ponownie.
error-exists = { $store } już istnieje, a walki nigdy się nie nadpisuje: otwórz ją albo wybierz inną nazwę.
error-overtaken = Ktoś inny właśnie dopisał coś do dziennika. Sprawdź stan walki i spróbuj ponownie.
error-entry_format = Wpis { $seq } jest uszkodzony: nie ma numeru formatu.
error-newer_format = Ten dziennik ma format { $given }, a ten turnlog czyta formaty do { $most }: zaktualizuj go.
refusal-at = { $place }: { $refusal }
hint-nearest = {" "}Czy chodziło o { $name }?
hint-choices = {" "}Do wyboru: { $names }
error-unknown_fight = w bazie nie ma walki o tej nazwie
error-undeletable = Nie można usunąć { $store }: ten rodzaj magazynu nie ma metody `delete`.
error-undeletable_file = { $store } nie jest dziennikiem walki, więc go nie usunięto.
place-command = polecenie { $nth }
error-reason = { $reason }
