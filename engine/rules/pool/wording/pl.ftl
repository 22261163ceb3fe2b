name-attack = atak
    .also = cios
name-dodge = unik
name-block = blok
name-parry = parowanie
name-move = ruch
name-reload = przeładowanie
name-stand = wstanie
name-feat = wyczyn
name-clinch = zwarcie
name-bite = ugryzienie
name-feed = picie krwi
name-escape = wyrwanie się
name-release = puszczenie
name-full_defence = pełna obrona
name-aim = celowanie
name-hide = ukrycie się
    .also = ukrycie
name-search = szukanie

act-attack = { $weapon ->
        [none] { $actor } atakuje { whom } gołymi rękami
        [unarmed] { $actor } atakuje { whom } gołymi rękami
       *[other] { $actor } atakuje { whom }, broń: { $weapon }
    }{ $mode ->
        [burst] , krótką serią
        [full] , ogniem ciągłym
       *[single] {""}
    }{ $stake ->
        [yes] , mierząc w serce
       *[no] {""}
    }.
act-dodge = { $actor } próbuje uniku.
act-block = { $actor } próbuje zablokować cios.
act-parry = { $actor } próbuje sparować.
act-move = {""}
act-reload = { $actor } przeładowuje broń.
act-stand = { $actor } wstaje.
act-feat = { $text ->
        [none] { $actor } próbuje wyczynu ({ $traits }).
       *[other] { $actor } próbuje wyczynu: „{ $text }” ({ $traits }).
    }
act-clinch = { $actor } próbuje chwycić { whom }.
act-bite = { $target ->
        [none] { $actor } próbuje ugryźć.
       *[other] { $actor } próbuje ugryźć { whom }.
    }
act-feed = { $actor } pije krew.
act-escape = { $actor } próbuje się wyrwać.
act-release = { $actor } puszcza.
act-full_defence = { $actor } robi tylko uniki.
act-aim = { $target ->
        [none] { $actor } celuje.
       *[other] { $actor } mierzy { at-whom }.
    }
act-hide = { $actor } próbuje się ukryć.
act-search = { $actor } szuka ukrytych.

# W tej grze całość to tura, a jej części to rundy.
-runda = tura
-rundy = tury
-runde = turę
-rundzie = turze
-rund = tur
-tura = kolejka
-tury = kolejki
-ture = kolejkę
-turze = kolejce
-tur = kolejek
round_started = Tura { $round }
pass_started = Runda { $number }
word-pass = runda
lasting = { $until ->
        [none] {""}
        [turn_start] {" "}do swojej kolejki w turze { $last }
        [turn_end] {" "}do końca swojej kolejki w turze { $last }
        [round_end] {" "}do końca tury { $last }
       *[other] {" "}do tury { $last }
    }
successes = { $outcome ->
        [botch] pech!
       *[other] { $result ->
            [0] brak sukcesów.
            [one] 1 sukces.
            [few] { $result } sukcesy.
           *[many] { $result } sukcesów.
        }
    }
rolled = { $actor } rzuca { $faces } ({ WORD($purpose) }{ $threshold ->
        [none] ): { $result }.
       *[other] , stopień trudności { $threshold }): { successes }
    }
rolled-damage = { $actor } rzuca { $faces } na obrażenia: { successes }
rolled-soak = { $actor } rzuca { $faces } na pochłanianie obrażeń: { successes }
rolled-specialty = { $actor } przerzuca dziesiątki { $faces }: razem { successes }
sum-threshold = stopień trudności { $total } = { $terms }
damaged = { $amount ->
        [0] { unharmed }
       *[other] { $actor } traci { $amount } { $amount ->
            [one] poziom
            [few] poziomy
           *[many] poziomów
        } zdrowia, obrażenia { WORD($kind) }{ in-all }.
    }
defended = { $gave_up_action ->
        [yes] { $actor } poświęca na to akcję.
       *[no] {""}
    }
no_dice = { $actor } nie ma już żadnej kostki ({ WORD($purpose) }).
willpower_spent = { $actor } wydaje punkt Siły Woli.
closed_in = { $actor } dobiega { at-whom } i traci z Sumy { $dice } { $dice ->
        [one] kostkę
        [few] kostki
       *[many] kostek
    }.
struck = { $net ->
        [0] Pudło.
        [one] Trafienie: 1 sukces przewagi.
        [few] Trafienie: { $net } sukcesy przewagi.
       *[many] Trafienie: { $net } sukcesów przewagi.
    }
contested = { $winner ->
        [none] Ani { $actor }, ani { $against } nie zyskuje przewagi.
       *[other] { $winner } wygrywa z przewagą { $margin }.
    }
progressed = { $complete ->
        [yes] { $actor } osiąga cel: „{ $name }”!
       *[no] { $actor } ma { $total } z { $goal } („{ $name }”).
    }
gains-staked = { $actor } dostaje kołkiem w serce.
gains-fumbled = { $actor } traci akcje w tej turze.
loses-fumbled = {""}
extra_action = To dodatkowa akcja dzięki Przyspieszeniu.
quickened = { $actor } zyskuje dzięki Przyspieszeniu { $extra ->
        [one] dodatkową akcję
        [few] { $extra } dodatkowe akcje
       *[many] { $extra } dodatkowych akcji
    }.
blood_spent = { $actor } wydaje { $points } { $points ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } krwi ({ WORD($use) }).
action_lost = { $why ->
        [down] { $actor } jest poza walką i traci { $lost ->
            [one] akcję
            [few] { $lost } akcje
           *[many] { $lost } akcji
        }.
       *[other] { $actor } nie może wykonać zadeklarowanej akcji: { $why ->
            [target_down] cel już padł
            [target_gone] celu nigdzie nie widać
            [too_far] to za daleko
            [out_of_reach] nie da się dosięgnąć celu
            [out_of_range] cel jest poza zasięgiem
            [no_ammo] brakuje amunicji
            [clinched] przeszkadza zwarcie
            [fleeing] strach bierze górę
            [no_clinch] nie ma zwarcia
            [no_bite] żadne ugryzienie nie zraniło
            [nowhere_to_hide] w pobliżu nie ma kryjówki
            [no_willpower] brakuje Siły Woli
           *[other] sytuacja się zmieniła
        }.
    }
defenceless = { $actor } { $why ->
        [orders] nie ma wolnych kostek
       *[other] nie może zrobić uniku
    }: { $why ->
        [surprised] atak jest zaskoczeniem
        [clinched] przeszkadza zwarcie
        [still] nie może się ruszyć
        [fumbled] brak wolnych kostek, a pech odebrał akcje w tej turze
        [willpower] brak wolnych kostek i Siły Woli na poświęcenie akcji
        [orders] stałe rozkazy nigdy nie poświęcają akcji
        [empty_pool] rany lub pancerz nie zostawiają żadnej kostki
        [unfit] zadeklarowana obrona nie działa na ten atak
       *[no_dice] nie ma już wolnych kostek ani akcji do poświęcenia
    }.
riposted = { $actor }, parując, rani { whom }, broń: { $weapon }.
fed = { $points ->
        [0] { $actor } nie wypija ani kropli (ofiara: { $target }).
        [one] { $actor } wypija 1 punkt krwi (ofiara: { $target }).
        [few] { $actor } wypija { $points } punkty krwi (ofiara: { $target }).
       *[many] { $actor } wypija { $points } punktów krwi (ofiara: { $target }).
    }
searched = { $found ->
        [0] { $actor } nikogo nie znajduje.
       *[other] {""}
    }
sank = { $into ->
        [torpor] { $actor } zapada w letarg.
       *[dead] { $actor } ginie.
    }
gains-clinched = { $actor } jest w zwarciu.
loses-clinched = { $actor } wychodzi ze zwarcia.
gains-frenzied = { $actor } wpada w szał.
gains-fleeing = { $actor } rzuca się do ucieczki.
gains-dead = { $actor } ginie.
gains-blood_boost = {""}
loses-blood_boost = {""}
gains-steady_aim = {""}
loses-steady_aim = {""}
gains-fangs_in = {""}
loses-fangs_in = {""}
gains-blood_lost = {""}
loses-blood_lost = {""}

word-staked = kołek w sercu
word-fumbled = akcje stracone
word-block = blok
word-feat = wyczyn
word-soak = pochłanianie
word-specialty = specjalizacja
word-bashing = obuchowe
word-lethal = śmiertelne
word-aggravated = poważne
word-difficulty = podstawa
word-wounds = rany
word-split = podział Sumy
word-moving = ruch
word-closing_in = dobieganie
word-changed_action = zmiana akcji
word-heart = serce
word-successes = dodatkowe sukcesy
word-tens = dziesiątki
word-halved = połowa
word-blood = krew
word-willpower = Siła Woli
word-strength = Siła
word-dexterity = Zręczność
word-stamina = Wytrzymałość
word-charisma = Charyzma
word-manipulation = Oddziaływanie
word-appearance = Wygląd
word-perception = Percepcja
word-intelligence = Inteligencja
word-wits = Spryt
word-alertness = Czujność
word-athletics = Wysportowanie
word-brawl = Bójka
word-melee = Walka wręcz
word-firearms = Broń palna
word-celerity = Przyspieszenie
word-potence = Potencja
word-fortitude = Odporność
word-stealth = Krycie się
word-conscience = Sumienie
word-self_control = Samokontrola
word-courage = Odwaga
word-clinched = w zwarciu
word-frenzied = w szale
word-fleeing = ucieka
word-incapacitated = obezwładnienie
word-torpor = letarg
word-dead = śmierć
word-beyond = poza ostatnim poziomem
word-ammo = amunicja
word-progress = postęp
word-accuracy = celność
word-aim = celowanie
word-single = pojedynczy strzał
word-burst = krótka seria
word-full = ogień ciągły
word-hide = ukrywanie się
word-search = szukanie
word-escape = wyrwanie się
word-feed = picie krwi
word-full_defence = pełna obrona
word-clinch = zwarcie
word-bite = ugryzienie
word-extra_action = dodatkowa akcja
word-blood_boost = wzmocnienie krwią
word-steady_aim = celuje
word-fangs_in = po ugryzieniu
word-blood_lost = utrata krwi
word-move = ruch
word-defence = obrona
word-other = inne
word-unarmed = gołe ręce
