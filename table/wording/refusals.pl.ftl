refused-unknown_word-help = Nie ma pomocy na temat { $name }.
refused-syntax-json_quotes = To nie jest JSON: błąd w kolumnie { $column }. JSON dopuszcza tylko proste cudzysłowy.
refused-syntax-json = To nie jest JSON: błąd w kolumnie { $column }.
refused-syntax-face = { $given } nie jest wynikiem na kostce.
refused-syntax-no_verb = Napisz, co robi { $actor }.
refused-unknown_word-special = Tę akcję specjalną ma { $actor }, więc zacznij od: { $id }
refused-unknown_word-verb = { $name } nie jest imieniem, poleceniem ani akcją.
refused-not_awaited-nobody = Nikt nie ma teraz ruchu, więc podaj, kto działa.
refused-not_awaited-gm = Nikt nie ma teraz ruchu, więc podaj, kto działa. Walka czeka na „{ COMMAND($command) }”.
refused-syntax-name_before = Przed „{ $command }” nie podaje się imienia.
refused-unknown_combatant-first = Po „{ $command }” podaj najpierw postać lub grupę, a nie { $name }.
refused-not_awaited-player = { $actor } to postać, którą prowadzi { $player }. Aby mimo to zagrać za nią, wpisz: { $id } auto
refused-syntax-actor_or_target = { $given } może oznaczać działającego albo cel: napisz `{ $word } działaj` albo `działaj cel={ $word }`.
refused-syntax-declare = „{ $command }” to polecenie, a nie akcja, którą można zadeklarować.
refused-unknown_word-trait = Nikt nie ma cechy { $name }. Czy chodzi o { $suggestion }? Jeśli nie, ujmij ją w cudzysłów.
refused-syntax-no_key = Przed { $given } brakuje nazwy: napisz NAZWA=WARTOŚĆ.
refused-syntax-stray = Do czego odnosi się { $given }?
refused-limit-key = Klucz nie może mieć więcej niż { $most } części.
refused-syntax-twice = To samo pole podano dwa razy: jako { $first } i jako { $second }.
refused-limit-line = Wiersz nie może mieć więcej niż { $most } znaków.
refused-limit-parentheses = Nawiasy nie mogą mieć więcej niż { $most } poziomów.
refused-syntax-no_value = Po „{ $name }=” brakuje wartości.
refused-syntax-parenthesis = Brakuje nawiasu zamykającego.
refused-syntax-quote = Cudzysłów z kolumny { $column } nie został zamknięty.
refused-limit-words = Wiersz nie może mieć więcej niż { $most } słów i odstępów.
refused-syntax-entry = Po „{ $command }” podaj numer wpisu, a nie { $given }.
refused-malformed-roster_cells = Ten wiersz ma więcej komórek niż nagłówków. Komórkę z przecinkiem ujmij w cudzysłów.
refused-malformed-scene_key = Scena nie ma klucza { $name }.
refused-malformed-scene_rules = Scena podaje zasady przed pierwszą tabelą, na przykład: rules = "NAZWA". Zainstalowane: { $games }.
refused-malformed-scene_number = „{ $name }” musi być liczbą całkowitą.
refused-malformed-scene_text = „{ $name }” musi być tekstem w cudzysłowie.
refused-malformed-scene_tables = „{ $name }” musi być listą tabel, [[{ $name }]].
refused-malformed-scene_table = „{ $name }” musi być tabelą, [{ $heading }].
refused-malformed-scene_twice = Ten sam klucz podano dwa razy, różną wielkością liter.
refused-malformed-scene_import = Import musi wskazywać plik, na przykład: file = "party.csv"
refused-no_files = Przesłana scena nie czyta plików: wpisz postacie bezpośrednio w niej.
refused-malformed-scene_sheet = Nie ma karty { $name }.
refused-malformed-scene_like = Karta { $name } wzoruje się na samej sobie albo na zbyt długim łańcuchu innych kart.
refused-syntax-amend = Po „popraw” podaj wpis, a potem jego nowy wiersz: popraw próbnie 12 atak ork +10
refused-syntax-amend_dice = Poprawiaj po jednym wpisie: wpisane kostki zostają przy swojej akcji.
refused-syntax-resume = Po „wznów” można podać tylko „próbnie” i „pomiń”.
refused-syntax-round = Po „opowieść” podaj numer { -rundy }, a nie { $given }.
refused-no_rules-script = Skrypt zaczyna się od „rules NAZWA” lub „scene PLIK”; możesz też podać --rules. Zainstalowane: { $games }.
refused-no_rules-log = { $file } jeszcze nie istnieje, więc skrypt musi zaczynać się od „rules NAZWA” lub „scene PLIK”; możesz też podać --rules.
refused-malformed-opening = Wiersz otwierający zawiera { $choices }; polecenie zawiera „do”.
refused-syntax-no_name = Po „{ $command }” brakuje nazwy.
refused-syntax-scene = Po „scene” podaj plik i ewentualnie ziarno, a nie { $given }.
refused-not_awaited-done = Poprzednia { -tura } skończyła się sama, a teraz działa { $actor }. Drugie `gotowe` zakończy tę { -ture }.
refused-syntax-as = Po „jako” podaj gracza, a potem wiersz: jako ania atak ork
refused-syntax-as_view = Słowo „jako” służy do wydawania poleceń. Widok gracza pokaże „turnlog replay --as”.
refused-not_awaited-dice = Nikt nie ma teraz rzutu do wykonania.
refused-no_rules-server = Walka wymaga zasad albo sceny.
refused-wrong_rules = Ten plik jest przeznaczony do zasad { $found }, a nie { $rules }.
refused-limit-export_items = Największa łączna liczba przedmiotów na liście aktorów to { $most }.
refused-not_an_actor = To nie jest eksport aktora z Foundry VTT: brak w nim nazwy lub danych gry.
refused-not_an_actor-list = Lista aktorów musi zawierać co najmniej jednego, a wszyscy muszą być z tej samej gry.
refused-wrong_system-stated = Eksport podaje, że pochodzi z { $stated }, a nie z { $asked }.
refused-wrong_system-unknown = Systemu { $system } nie da się zaimportować. Obsługiwane są: { $systems }.
refused-wrong_system-either = Eksport nie podaje systemu, a { $first } i { $second } inaczej rozumieją te same dane. Wskaż system.
refused-wrong_system-shape = Eksport nie podaje systemu i nie pochodzi z żadnego z obsługiwanych: { $systems }.
refused-limit-roster_weapons = Największa liczba broni na karcie to { $most }.
refused-limit-roster_cell = Największa liczba znaków w komórce lub wierszu to { $most }.
refused-no_rules-roster = Z kolumn nie wynika, o którą grę chodzi: wybierz zasady.
refused-limit-roster_columns = Największa liczba kolumn w tabeli postaci to { $most }.
refused-limit-roster_size = Największa liczba wierszy w tabeli postaci to { $rows }, a wszystkich komórek: { $cells }.
refused-malformed-roster_csv = Wiersz { $line } nie jest w formacie CSV.
refused-malformed-open_quote = Cudzysłów w wierszu { DIGITS($line) } nie został zamknięty.
refused-limit-table_size = Największa liczba wierszy w tabeli to { $most }.
refused-malformed-table_word = Pole „{ $field }” nie może mieć wartości { $given }.
refused-malformed-table_twice = Wiersz { DIGITS($line) } dotyczy już tego samego trafienia lub rzutu, więc ten nigdy nie zostałby użyty. Pusta komórka oznacza dowolną wartość: wypełnij te, które były scalone.
refused-malformed-roster_heading = Brak wiersza nagłówków: tabela postaci ma kolumnę „Imię”.
refused-limit-roster_rows = Tabela postaci ma pod nagłówkami od 1 do { $most } wierszy, a nie { $count }.
refused-malformed-roster_twice = Dwie kolumny podają { $title }.
refused-malformed-roster_name = Brakuje imienia postaci ({ $row }).
refused-malformed-roster_xy = Zarówno x, jak i y muszą być podane w pełnych metrach, a nie { $given }.
refused-malformed-roster_weapon = Ten wiersz opisuje broń, ale nie podaje jej nazwy.
refused-malformed-block_table = Liczba nagłówków w wierszu { $line } to { $labels }, a liczb pod nimi: { $scores }.
refused-malformed-block_twice = { $label } występuje dwa razy. Przed każdym profilem wstaw pusty wiersz i imię.
refused-wrong_system-unlike = Eksport nie wygląda na postać z systemu { $system }. Obsługiwane systemy: { $systems }.
refused-bad_cell-nothing = { $cell } nie jest liczbą dla „{ $field }”. Wpisz liczbę albo zostaw puste miejsce, by użyć domyślnej.
refused-bad_cell-formula = { $cell } to formuła z błędem albo nigdy nie obliczona. Przelicz ją i zapisz w arkuszu kalkulacyjnym albo wpisz liczbę.
refused-syntax-belonging_or_name = { $given } to zarazem coś z karty i walczący: napisz { $key }={ $word } lub target={ $word } albo zacznij od imienia.
refused-malformed-wall_twice = Punkty ściany podaje się w `m` albo w `cm`, nie w obu naraz.
refused-malformed-wall_points = `m` to lista punktów w metrach, na przykład [[0, 0.5], [4.5, 0.5]], a { $given } nie jest punktem.
refused-malformed-scene_map = Import mapy nie ma pola { $name }.
refused-bad_map = Pole `{ $path }` mapy musi być { $wanted ->
        [table] tabelą
        [list] listą
        [ends] parą punktów
        [picture] obrazem w base64
        [size] liczbą większą od zera
       *[number] liczbą
    }, a jest tam { $given }. Wyeksportuj ją ponownie.
refused-bad_map-square = Bok kratki ma od 0,1 do 100 metrów, a nie { $given }.
refused-limit-map_walls = Mapa ma za dużo ścian: teren ma do { $most } odcinków. Wyeksportuj jej część.
refused-limit-map_doors = Mapa ma do { $most } drzwi i okien. Wyeksportuj jej część.
refused-limit-map_lamps = Mapa ma do { $most } świateł. Wyeksportuj jej część.
refused-syntax-ground_wall = Ściana i drzwi wymagają co najmniej dwóch punktów w metrach: ściana północ 0,0 4.5,0
refused-syntax-ground_point = { $given } nie jest punktem. Napisz x,y w metrach, z kropką w ułamku: 4.5,-2
refused-syntax-ground_lamp = Lampa wymaga jednego miejsca w pełnych metrach albo tego, kto ją niesie: lampa pochodnia 3,4 jasno=5 półmrok=10
refused-syntax-ground_stairs = Schody wymagają dwóch miejsc w pełnych metrach: schody góra 3,4 30,4
refused-syntax-ground_light = Po słowie `światło` podaj jasno, półmrok albo ciemno.
refused-syntax-ground_remove = Po słowie `rozbierz` podaj id ścian, lamp albo schodów. `pokaż` je wypisuje.
