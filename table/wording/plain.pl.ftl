plain-dummy = Manekin
plain-name-successes = sukcesy
plain-name-generation = pokolenie
plain-name-frenzied = szał
plain-name-vampire = wampir
plain-of_target = { $name } celu
plain-takes = Czas: { $takes }.
plain-reaction = Odpowiada na atak.
plain-steps = Działa dopiero po kolejnych użyciach: { $steps }.
plain-cost = Koszt: { $cost }.
plain-needs = Wymaga: { $sum }.
plain-uses-round = Użycia na rundę: { $most }.
plain-uses-fight = Użycia na walkę: { $most }.
plain-touch = Wymaga dotyku.
plain-range = Zasięg: { $metres } m.
plain-eyes = Wymaga kontaktu wzrokowego.
plain-blast = Obejmuje wszystkich do { $metres } m od wskazanego miejsca.
plain-cone = Obejmuje wszystkich w stożku o długości { $metres } m.
plain-around = Obejmuje wszystkich do { $metres } m wokół.
plain-most = Najwięcej celów: { $most }.
plain-user_tests = Rzut użytkownika: { $traits }{ $difficulty ->
        [none] { "" }
       *[other] , trudność { $difficulty }
    }{ $against ->
        [none] { "" }
       *[other] , a każdy cel opiera się przez { $against }
    }.
plain-target_tests = Rzut każdego celu: { $traits }{ $difficulty ->
        [none] { "" }
       *[other] , trudność { $difficulty }
    }. Sukces chroni przed działaniem.
plain-spares = Nie działa, gdy { $sum } przekracza 0.
plain-hits = { $hits ->
        [barrage] Trafia jak krótka seria i można jej uniknąć.
        [storm] Trafia jak długa seria i można jej uniknąć.
       *[bolt] Trafia jak strzał i można go uniknąć.
    }
plain-on_target = Cel: { $what }.
plain-on_user = Użytkownik: { $what }.
plain-nothing = Nic.
plain-outcome-from = Sukcesy, { $least } lub więcej → { $what }
plain-outcome-just = Sukcesy, dokładnie { $least } → { $what }
plain-outcome-between = Sukcesy, od { $least } do { $most } → { $what }
plain-damage = otrzymuje obrażenia { $sum }{ $notes ->
        [none] { "" }
       *[other] { " " }({ $notes })
    }
plain-pen = przebicie { $sum }
plain-direct = bez ochrony
plain-soak = wyparowanie przy { $sum }
plain-heal = leczy { $sum }
plain-drain = oddaje użytkownikowi: { $counts }
plain-change = zmiana: { $counts }
plain-push = odlatuje o { $metres } m
plain-hides = ukrywa się
plain-for-turns = { $what } (tury: { $sum })
plain-for-rounds = { $what } (rundy: { $sum })
plain-add = zyskuje „{ $names }”
plain-remove = traci „{ $names }”
plain-times = { $what }, razy { $sum }
plain-grants = ma: { $what }
plain-each_turn = co turę { $what }{ $traits ->
        [none] { "" }
       *[other] { " " }(test: { $traits })
    }
plain-bonus = { SIGNED($number) }
plain-difficulty = trudność { SIGNED($number) }
plain-modifier = { $what } { $applies ->
        [all] do wszystkich rzutów
       *[other] ({ $applies })
    }
plain-summon = Przywołuje: { $name } × { $sum }.
plain-bright = Jasno oświetla { $metres } m.
plain-dim = Słabo oświetla { $metres } m.
plain-dark = Spowija ciemnością { $metres } m.
plain-ring = Ogradza wszystko do { $metres } m.
plain-rounds = Rundy trwania: { $sum }.
plain-sustain = Trwa do przerwania{ $price ->
        [none] { "" }
       *[other] , a co turę wymaga: { $price }
    }.
plain-standing = Posiadacz ma { $what }.
plain-name-rating = jej poziom
plain-name-dealt = zadane obrażenia
plain-on-test = Uruchamia się przed każdym testem ({ $applies }).
plain-on-hit = Uruchamia się przy każdym trafieniu; celem jest trafiony.
plain-on-wound = Uruchamia się, gdy trafienie rani; celem jest ranny.
plain-on-hurt = Uruchamia się, gdy posiadacz zostaje ranny; celem jest atakujący.
plain-on-turn = Uruchamia się na początku tury posiadacza, który jest jej celem.
