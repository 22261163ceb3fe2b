## The notes of an import: what was assumed, or left behind.

note-about = { $owner }: { $note }
note-figure = { $key } { $value }
note-owned = { $figure } ({ $owner })
note-and-more = i inne
note-left = nie przeniesiono: { $what }.
note-side-assumed = Nie podano strony, więc użyto „{ $side }”. Wybierz ją opcją --side.
note-later-revision = pominięto to, czego nie ma w wersji { $revision } zasad: { $lost }.
note-needs-no-rule = { $place }: zachowano, w walce nie wymaga zasad: { $names }.
note-no-rule = { $place }: zachowano, ale do decyzji MG: { $names }.

## Rosters and stat blocks

note-row = Wiersz
note-column = Kolumna { $number }
note-no-such-field = { $unit } ({ $title }) zostaje poza kartą: zasady { $rules } nie mają takiego pola.
note-traits = Odczytano jako cechy: { $names }.
note-remark = Pominięto, bo wygląda na uwagę albo sumę: { $place } ({ $text }).
note-other-sheet = Arkusz { $name } nie jest listą postaci, więc go pominięto.
note-nameless-block = Nad profilem w wierszu { $line } nie ma imienia.

## Foundry VTT

note-system-by-shape = Eksport nie podaje systemu. Ma budowę systemu { $system }, więc tak go odczytano.
note-items-left = nie przeniesiono ({ $kind }): { $names }.
note-active-effects = nie przeniesiono aktywnych efektów.
note-empty = w eksporcie ma pusty magazynek.
note-not-equipped = { $name }: ten pancerz nie jest założony, więc się nie liczy.
note-edition = Edycja tego pliku używa opcji { $options }.
note-odd = { $place } ma wartość { $given }, której nie da się użyć, więc ją pominięto.

## Plain words for the keys of a sheet or an export, where the game has none, or means another thing by it.

note-key-nothing = nic
note-key-range = zasięg
note-key-clip = magazynek
note-key-difficulty = trudność
note-key-power = moc
note-key-item = przedmiot
note-key-trait = cecha
note-key-experience = doświadczenie
note-read-as = { $what }: { $cell } odczytano jako { $number }.
note-empty-cell = pole { $what } jest puste, więc ma domyślną wartość { $number }.

## Maps

note-map-square = Plik nie podaje wielkości kratki, więc przyjęto 1,5 m.
note-map-light = Przyjęto, że z dala od lamp panuje { $light ->
        [dark] ciemność
       *[dim] półmrok
    }.
note-map-coarse = Ściany miały za dużo punktów, więc połączono te, które dzieli najwyżej { $cm } cm.
note-map-bare = Mapa nie ma ścian.
note-map-no-picture = W pliku nie ma obrazu: dodaj go osobno.
note-map-hexes = Siatka jest heksagonalna: sprawdź, czy ściany pokrywają się z obrazem.
note-map-others = Wczytano tylko pierwszą scenę. Pozostałe w pliku: { $count }.
note-map-count = { $what }: { $count }.
note-map-outside = Pominięte odcinki ścian i drzwi poza obrazem
note-map-lamps-left = Pominięte światła, zgaszone albo poza obrazem
note-map-objects = Krawędzie filarów i mebli zasłaniających widok, uznane za ściany
note-map-windows = Otwory przepuszczające światło, uznane za okna
note-map-narrow = Drzwi wąskie jak okna, które mogą być oknami
note-map-low = Ściany tylko ograniczające widok, jak skały, uznane za murki
note-map-one-way = Ściany jednostronne, uznane za dwustronne
note-map-idle = Pominięte ściany, które nie zatrzymują ani ruchu, ani wzroku
note-map-levels = Pominięte ściany i światła innych poziomów
