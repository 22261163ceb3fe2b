name-attack = atak
    .also = cios
name-dodge = unik
name-block = blok
name-parry = parowanie
name-move = ruch
name-reload = przeładowanie
name-stand = wstanie
name-feat = wyczyn

act-attack = { $weapon ->
        [none] { $actor } zadaje cios (cel: { $target })
       *[other] { $actor } atakuje (cel: { $target }, broń: { $weapon })
    }{ $stake ->
        [yes] , mierząc w serce
       *[no] {""}
    }.
act-dodge = { $actor } robi unik.
act-block = { $actor } blokuje.
act-parry = { $actor } paruje.
act-move = {""}
act-reload = { $actor } przeładowuje broń.
act-stand = { $actor } wstaje.
act-feat = { $text ->
        [none] { $actor } próbuje wyczynu ({ $traits }).
       *[other] { $actor } próbuje wyczynu: { $text } ({ $traits }).
    }

# W tej grze całość to tura, a jej części to rundy.
round_started = Tura { $round }
pass_started = Runda { $number }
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
rolled-damage = Obrażenia { $faces }: { successes }
rolled-soak = { $actor } wyparowuje { $faces }: { successes }
rolled-specialty = Dziesiątki jeszcze raz { $faces }: razem { successes }
sum-threshold = stopień trudności { $total } = { $terms }
damaged = { $amount ->
        [0] { $actor } wychodzi bez szwanku.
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
closed_in = { $actor } dobiega (cel: { $target }) i traci z Sumy { $dice } { $dice ->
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
       *[other] { $winner } wygrywa o { $margin }.
    }
progressed = { $complete ->
        [yes] { $actor } osiąga cel: „{ $name }”!
       *[no] { $actor } ma { $total } z { $goal } („{ $name }”).
    }
gains-staked = { $actor } dostaje kołkiem w serce.
gains-fumbled = { $actor } traci akcje w tej turze.
loses-fumbled = {""}

word-staked = kołek w sercu
word-fumbled = akcje stracone
word-block = blok
word-feat = wyczyn
word-soak = wyparowanie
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
