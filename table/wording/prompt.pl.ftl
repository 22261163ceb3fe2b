## The prompt: its commands, its help, what it says and its panel.

## The prompt's own commands: the word, then how it is used.

prompt-why = dlaczego
prompt-look = pokaż
prompt-situation = sytuacja
prompt-story = opowieść
prompt-amend = popraw
prompt-resume = wznów
prompt-adjust = wyrównaj
prompt-as = jako
prompt-help = pomoc
prompt-quit = wyjdź
prompt-dry = próbnie
prompt-nothing = nic
prompt-skip = pomiń
prompt-full = całość
usage-why = dlaczego [WPIS]: rachunek ostatniego rzutu albo tego wpisu
usage-look = pokaż [IMIĘ]: scena albo czyjeś liczniki i karta
usage-situation = sytuacja [IMIĘ]: kogo i co ta postać widzi, i jak daleko
usage-story = opowieść [całość] [NUMER]: ta lub inna { -runda } z numerami wpisów; całość pokazuje też rzuty
usage-amend = popraw [próbnie] WPIS WIERSZ: wstawia ten wiersz w miejsce wpisu i powtarza późniejsze
usage-resume = wznów [próbnie] [pomiń]: powtarza to, co zostało po poprawce; pomiń opuszcza odrzucone polecenie
usage-adjust = wyrównaj [próbnie] WPIS WIERSZ: zachowuje historię i nanosi to, co ten wiersz by zmienił
usage-as = jako GRACZ WIERSZ: wydaje polecenie w imieniu tego gracza
usage-help = pomoc [SŁOWO]: ten spis albo jedno polecenie lub akcja
usage-quit = wyjdź: kończy pracę; każdy wpis jest już zapisany

## The commands, as a line gives them.


## The overview of `help`: examples, each with what it means.

manual-1 = {"["}IMIĘ] AKCJA [ARGUMENTY] [KOŚCI]
    .means = Bez imienia działa ten, na kogo czekamy. Tab uzupełnia.
manual-2 = atak ork +10 45 7
    .means = modyfikator, a potem wyniki kości
manual-3 = atak b, unik 2
    .means = kilka akcji to deklaracja
manual-4 = 7 8 1
    .means = same liczby to wynik rzutu; `rzuć` zostawia rzut ziarnu
manual-5 = działaj, gotowe, nie, auto
    .means = zadeklarowana akcja, koniec { -tury }, odmowa, gra silnika
manual-6 = cofnij [akcja|{ -tura }|{ -runda }], ponów
    .means = wstecz i z powrotem
manual-7 = decyzja ork spada obrażenia+=3 { -rundy }=1
    .means = dowolna zmiana
manual-8 = rozkazy ork { -tura }=zadeklarowane
    .means = wykonuje zadeklarowane akcje bez pisania `działaj`
manual-9 = rozkazy ork reakcja=obrona przerzut=nigdy
    .means = zawsze się broni i nie pyta o Przeznaczenie
manual-10 = drzwi brama 4.5,0 4.5,1 zaryglowane
    .means = buduje teren; `pomoc ściana` mówi jak
manual-actions = Akcje: { $names }
manual-commands = Polecenia: { $names }
manual-join = Wprowadza do walki postać albo grupę.
manual-build = Dodaje albo usuwa ściany, lampy i schody, albo ustawia światło.
manual-declare = Ogłasza akcje postaci na tę { -runde }.
manual-act = Wykonuje podaną akcję albo następną zadeklarowaną.
manual-react = Odpowiada reakcją.
manual-orders = Zmienia stałe odpowiedzi postaci.
manual-special = Używa zdolności specjalnej z karty.

## What the prompt says.

said-welcome = `pomoc` wypisuje polecenia, a Tab je uzupełnia.
said-interrupted = `wyjdź` kończy pracę.
said-overtaken = Ktoś inny dodał powyższe wpisy, więc ten wiersz pominięto. Wpisz go ponownie, jeśli jest aktualny.
said-done-ends = `gotowe` kończy trwającą { -ture }.
said-no-history = Wpisanych tu wierszy nie da się zachować na później.
said-resuming = Wznowienie od wpisu { $seq }{ $unread ->
        [scene] ; scena nie jest czytana ponownie
        [party] ; nikt nie dołącza
       *[none] {""}
    }.
said-facts = { $name }: { $facts }
said-unused = Niewykorzystane, bo takiego rzutu teraz nie ma: { $faces }.
said-kept = Zachowane na kolejne rzuty: { $faces }.
amended = Wpis { $seq } poprawiono
amended-adjusted = Wpis { $seq } wyrównano
amended-tried = Z taką treścią wpisu { $seq }
amended-resumed = Dalszy ciąg poprawki
amended-heading = { $heading }{ $dry ->
        [yes] {" "}(próba: nic nie jest zapisywane)
       *[no] {""}
    }:
amended-stops = Poprawka zatrzymuje się wcześniej. { $reason }
amended-left = Wpisy pozostawione: { $count }, od wpisu { $first }. Zmiany to uwzględniają.
amended-change = { $actor }: { $field } { $before } → { $after }
amended-fight = walka
amended-nothing = nic się nie zmienia.
amended-passed = Wpisy już niepotrzebne: { $entries }.
amended-next = Odpowiedz na nowe pytania i wpisz `wznów`; `wznów pomiń` opuszcza odrzucone polecenie.
amended-back = Możesz też to cofnąć: przejdź { $seq }
demo-title = Jaeger i dwa ghule
demo-reopened = Liczba wpisów w dzienniku, razem z cofnięciem i ponowieniem: { $entries }. Dziennik zamknięto i otwarto ponownie.
demo-rebuilt = Tura 1, odtworzona ze zdarzeń ({ $events }), { $same ->
        [yes] jest taka sama jak rozegrana
       *[no] RÓŻNI SIĘ od rozegranej
    }.
demo-audited = Audyt { $ok ->
        [yes] przechodzi
       *[no] NIE PRZECHODZI
    } z pokwitowaniem { $receipt }.

## The panel. It shows each counter that has a message `counter-NAME`.

counter-blood = krew { $count }
counter-willpower = Siła Woli { $count }
counter-fate = Przeznaczenie { $count }
counter-fatigue = zmęczenie { $count }
counter-ammo = amunicja { $count }
panel-mob = { $group }, o ile nie podano inaczej: { $counters }
panel-more = i jeszcze { $count }
panel-over = Koniec walki: `wyjdź` albo `cofnij`, by grać dalej.
panel-waiting = Czekamy: { $tasks }
panel-decided = { $waiting }. Na nogach jest tylko jedna strona: `zakończ` kończy walkę.
panel-task = { $who } — { $task }
panel-gm = MG
task-start = początek walki (`zacznij`)
task-describe = opis sytuacji (`opisz`)
task-declare = deklaracja
task-held = opóźniona akcja albo rezygnacja z niej
task-react = { $choices } albo `nie`
task-roll = rzut { $dice } ({ WORD($purpose) }){ $threshold ->
        [none] {""}
       *[other] , próg { $threshold }
    }
task-declared = `działaj`: { $action }
task-turn = akcja
task-half = akcja (została półakcja)

## Arguments that no menu shows.

key-id = identyfikator
key-side = strona
key-sheet = karta
key-specials = zdolności
key-takes = zajmuje
key-player = gracz
key-rolls = rzuty
key-orders = rozkazy
key-react = reakcja
key-reroll = przerzut
key-state = stan
key-count = liczba
key-group = grupa
key-name_forms = odmiana
key-actions = akcje
key-changes = zmiany
key-end = koniec
key-anyway = mimo to
key-set = ustaw
key-change = zmień
key-wounds = żywotność
key-minor = statysta
key-skills = umiejętności
key-powers = moce
key-modifier = modyfikator
key-offensive = ofensywna
key-range = zasięg
key-weapons = bronie
key-class = klasa
key-type = typ
key-clip = magazynek
key-reload = przeładowanie
key-qualities = właściwości
key-stowed = schowana
key-ability = zdolność
key-rate = szybkostrzelność
key-automatic = automatyczna
key-generation = pokolenie
key-armour_penalty = kara pancerza
key-conditions = stany
key-capacity = maksimum
key-halves = półakcje
key-order = kolejność
key-doors = drzwi
key-phase = faza
key-pass = przebieg
key-present = obecność
key-name = imię
key-cost = koszt
key-walls = ściany
key-lamps = lampy
key-stairs = schody
key-light = światło
key-tactics = taktyka

## Building the ground: each word is typed as it stands here.

ground-wall = ściana
ground-door = drzwi
ground-window = okno
ground-low = murek
ground-curtain = kotara
ground-lamp = lampa
ground-stairs = schody
ground-light = światło
ground-remove = rozbierz
ground-open = otwarte
ground-closed = zamknięte
ground-locked = zaryglowane
ground-secret = ukryte
ground-bright = jasno
ground-dim = półmrok
ground-dark = ciemno
ground-metres = metry
ground-cover = osłona
short-open_door = otwórz
short-close_door = zamknij
short-force_door = wyważ
building-wall = ściana [ID] 0,0 4.5,0 4.5,3 [osłona=N]: ściana przez punkty w metrach; tak samo okno, murek, kotara
building-door = drzwi [ID] 4.5,0 4.5,1 [otwarte|zamknięte|zaryglowane] [ukryte]: drzwi; bez punktów zmienia te o tym ID
building-lamp = lampa [ID] 3,4|IMIĘ [jasno=5] [półmrok=10] [ciemno=N]: światło w danym miejscu albo niesione, z promieniami
building-stairs = schody [ID] 3,4 30,4 [metry=3]: przejście między dwoma miejscami
building-light = światło jasno|półmrok|ciemno: światło tam, gdzie nie sięga żadna lampa
building-remove = rozbierz ID …: usuwa elementy terenu; `pokaż` je wypisuje
said-walls = Pozostałe ściany, niewypisane: { $count }.
