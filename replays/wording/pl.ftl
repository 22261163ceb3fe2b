## Zdarzenia. Czasowniki stoją w czasie teraźniejszym, który nie ma rodzaju. Imię odmienia się tylko wtedy, gdy ma podane formy.

round_started = Runda { $round }
pass_started = Przebieg { $number }
fight_ended = Koniec walki.
cloud_raised = Wokół { $at } rozchodzi się chmura o promieniu { $radius } m.
described-notes = Notatka MG: „{ $notes }”
described-feature = Teren: { $label }{ $at ->
        [none] {""}
       *[other] {" "}w punkcie { $at }
    }{ $cover ->
        [0] {""}
       *[other] , zasłona { $cover }
    }.
described-modifiers = { $labels ->
        [none] Nic w scenie nie modyfikuje już rzutów.
       *[other] Modyfikatory rzutów: { $labels }.
    }
joined = { $name } dołącza do strony „{ $side }”{ $at ->
        [none] {""}
       *[other] {" "}w punkcie { $at }
    }{ $hidden ->
        [yes] , w ukryciu
       *[no] {""}
    }.
left = { $actor } opuszcza walkę.
revealed = { $name } wychodzi z ukrycia.
concealed = { $actor } znika z oczu.
instructed = { $actor } ma nowe stałe rozkazy.
declared = { $secret ->
        [yes] { $actions ->
            [none] { $actor } deklaruje w tajemnicy.
           *[other] { $actor } deklaruje w tajemnicy: { $actions }.
        }
       *[no] { $actions ->
            [none] { $actor } nie podejmuje żadnej akcji.
           *[other] { $actor } deklaruje: { $actions }.
        }
    }
declared-dice = { $dice } { $dice ->
        [one] kostka
        [few] kostki
       *[many] kostek
    }
declared-at = { $action } (cel: { $target })
ordered = { $order ->
        [none] {""}
       *[other] Kolejność inicjatywy: { $order }.
    }
turn_ended = { $actor } kończy działanie.
acted = { $actor }: { $action }{ $target ->
        [none] {""}
       *[other] {" "}(cel: { $target })
    }.
acted-held = Opóźniona akcja: { $deed }
act-special = { $actor } używa zdolności „{ POWER($name) }”{ $targets ->
        [none] {""}
       *[other] {" "}(cel: { $targets })
    }.
declined = { $purpose ->
        [defence] { $actor } się nie broni.
        [reroll] { $actor } nie przerzuca.
       *[other] { $actor } nie korzysta z okazji.
    }
delayed = { $actor } zwleka z akcją.
forfeited = { $held ->
        [yes] { $actor } traci opóźnioną akcję.
       *[no] { $actor } rezygnuje z akcji.
    }
rolled = { $actor } rzuca { $faces } ({ WORD($purpose) }): { $result }{ $outcome ->
        [success] , sukces
        [failure] , porażka
       *[none] {""}
    }.
moved = { $metres ->
        [0] { $at ->
            [none] { $actor } jest teraz
           *[other] { $actor } jest teraz w punkcie { $at },
        } { $cover ->
            [0] bez zasłony.
           *[other] za zasłoną (wartość { $cover }).
        }
       *[other] { $actor } pokonuje { $metres } m{ $at ->
            [none] {""}
           *[other] {" "}do punktu { $at }
        }{ $cover ->
            [0] {""}
           *[other] {" "}i kryje się za zasłoną (wartość { $cover })
        }.
    }
damaged = { $amount ->
        [0] { unharmed }
       *[other] { $actor } otrzymuje { $amount } { $amount ->
            [one] punkt
            [few] punkty
           *[many] punktów
        } obrażeń{ $location ->
            [none] {""}
           *[other] , lokacja: { WORD($location) }
        }{ in-all }.
    }
in-all = { $total ->
        [none] {""}
       *[other] {" "}(razem { $total })
    }
healed = { $actor } odzyskuje zdrowie: obrażenia maleją o { $amount }.
adjusted = { $changes ->
        [none] {""}
       *[other] { $actor }: { $changes }.
    }
effect_started = { $actor } otrzymuje stan „{ WORD($name) }”{ lasting }.
effect_ended = { $actor } traci stan „{ WORD($name) }”.
gains-down = { $actor } pada!
loses-down = { $actor } wraca do walki.
gains-surprised = { $actor } daje się zaskoczyć.
loses-surprised = {""}
gains-prone = { $actor } leży na ziemi.
loses-prone = {""}
readjusted = MG wyrównuje wpis { DIGITS($about) } ({ $actor }){ $damage ->
        [0] .
       *[other] : obrażenia { SIGNED($damage) }.
    }
ruled = { $actor_genitive ->
        [none] Decyzja MG ({ $actor })
       *[other] Decyzja MG w sprawie { $actor_genitive }
    }: „{ $reason }”
initiative_shifted = { $actor }: inicjatywa zmienia się o { $shift }.
recurred = { $name ->
        [burning] { $actor } płonie.
        [none] { $actor } odczuwa działanie efektu.
       *[other] { $actor } odczuwa działanie efektu „{ WORD($name) }”.
    }
cut_short = Zasady przerywają tę akcję{ $reason ->
        [none] .
       *[other] : { $reason }
    }
faces-counted = [{ $dice } { $dice ->
        [one] kostka
        [few] kostki
       *[many] kostek
    }, wynik policzony ręcznie]
rolled-exploding = { $actor } rzuca { $faces } ({ WORD($purpose) }) i dorzuca.
reranked = { $actor } ma teraz inicjatywę { $initiative }.
applied = { $user ->
        [none] MG stosuje efekt
       *[other] { $user } wywołuje efekt
    } { $reason ->
        [none] (cel: { $targets }).
       *[other] „{ $reason }” (cel: { $targets }).
    }
sender = { $by ->
        [none] MG
       *[other] { $by }
    }
undone = { sender } cofa walkę do wpisu { NUMBER($to, useGrouping: 0) }.
redone = { sender } przywraca walkę do wpisu { NUMBER($to, useGrouping: 0) }.
correction = Poprawka: MG zastępuje wpis { $seq }, a dalszy ciąg zostaje rozegrany na nowo.
correction-passes-over = Poprawka: wpisy nierozegrane ponownie: { $entries }.
correction-adjusts = Poprawka do wpisu { $seq }. Dotyczy: { $actor }.
rewound = MG przechodzi do wpisu { NUMBER($to, useGrouping: 0) }.
slip = { $actor } ma na karcie „{ $name }”, ale nie ma takiej zasady. Czy chodziło o „{ $suggestion }”?
taken-back = Cofnięte: { $text }
restored = Przywrócone: { $text }
dice_cut = { sender } miesza kostki.
noted = { sender }, o wpisie { NUMBER($about, useGrouping: 0) }: „{ $text }”

## Wyjaśnienia

explain = { $round ->
        [0] Przygotowanie
       *[other] { round_started }
    }, { $entries ->
        [one] wpis { $first }
       *[other] wpisy od { $first } do { $last }
    }{ $undone ->
        [yes] {" "}(cofnięte)
       *[no] {""}
    }
explain-nothing = Nie ma tu nic do pokazania.
sum-pool = Suma: { $total } { $total ->
        [one] kostka
        [few] kostki
       *[many] kostek
    } = { $terms }
sum-threshold = próg { $total } = { $terms }
sum-bonus = dodaje { $terms }
sum-earlier = liczy się razem z wcześniejszym [{ $faces }]
sum-amount = { $total } = { $terms }
sum-chance = szansa sukcesu { $percent }%{ $fraction ->
        [none] {""}
       *[other] {" "}(dokładnie { $fraction })
    }
source-seeded = kostki z ziarna, sprawdzone
source-typed = prawdziwe kostki, wpisane ręcznie
source-counted = prawdziwe kostki, policzone ręcznie
source-forged = to NIE są kostki, które daje ziarno

## Nazwy i słowa

name-special = specjalna
name-delay = opóźnienie
    .also = zwlekaj
word-description = opis sytuacyjny
word-declaration = deklaracje
word-resolution = rozstrzygnięcie
word-ended = koniec
word-down = poza walką
word-surprised = zaskoczenie
word-prone = na ziemi
word-hidden = w ukryciu
word-hurt = rany
word-cover = zasłona
word-initiative = inicjatywa
word-tiebreak = dogrywka
word-attack = atak
word-dodge = unik
word-parry = parowanie
word-resist = opór
word-test = test
word-damage = obrażenia
word-heal = leczenie
word-weapon = broń
word-armour = pancerz
word-bonus = premia
word-fixed = stała
word-limit = limit
word-long_range = daleki zasięg
word-at_least_0 = nie mniej niż 0
word-unseen = ukryte składniki
word-free = akcja darmowa
word-one_action = jedna akcja
word-reaction = reakcja
word-dying = w agonii
word-each_turn = trwały efekt
spared = { $actor } nie ulega działaniu „{ POWER($name) }”.
readied = { $actor } przygotowuje „{ POWER($name) }”: zostało { $left }.
applied-hazard = { $targets }: { WORD($hazard) }{ $cause ->
        [none] { "" }
       *[other] { " " }({ WORD($cause) })
    }{ $reason ->
        [none] .
       *[other] , „{ $reason }”.
    }
gains-readied = { "" }
gains-unseen = { "" }
loses-readied = { "" }
loses-unseen = { "" }
