weapon-needed = { $needs ->
        [melee] broń biała
        [semi] broń półautomatyczna
        [full] broń automatyczna
        [heavy] broń ciężka
        [clip] broń z magazynkiem
        [jammed] zacięta broń
       *[single] broń dystansowa
    }
refused-no_talent = { $actor } nie ma talentu „{ WORD($action) }”.
refused-wrong_weapon-grab = Chwyta się gołymi rękami: nie wybieraj broni.
refused-no_zone-position = By wskazać kierunek, { $actor } musi być na mapie, a punkt gdzie indziej.
refused-too_spread = { $one } i { $other } stoją { $metres } m od siebie, a seria obejmuje 2 m.
refused-no_run_up = Szarża wymaga 4 m prostej do celu ({ $target }), a jest tylko { $metres } m.
refused-no_run_up-engaged = { $actor } i { $target } są już w zwarciu: nie ma miejsca na szarżę.
refused-too_far-manoeuvre = Manewr przesuwa cel o 1 m, a nie o { $metres } m.
refused-already_held-grab = { $target } jest już w chwycie.
refused-no_hold = { $actor } nie jest w chwycie: najpierw trzeba chwycić wroga gołymi rękami.
refused-no_hold-wrong_end = W tym chwycie { $actor } ma do wyboru: { WORDS($moves) }.
refused-wrong_weapon-named = Potrzebna jest { weapon-needed }, a ta ({ $weapon }) nią nie jest.
refused-wrong_weapon-none = Potrzebna jest w ręku { weapon-needed }, a { $actor } takiej nie ma.
refused-malformed-ready = Wybierz albo broń, albo przedmiot.
refused-in_hand = { $actor } ma już tę broń w ręku ({ $weapon }).
refused-jammed = { $actor } ma zaciętą broń ({ $weapon }): trzeba ją odblokować.
refused-malformed-high_jump = Skok wzwyż kończy się w miejscu: nie podawaj punktu docelowego.
refused-too_far-jump = { $actor } skoczy najwyżej na { $most } m, a nie na { $metres } m.
refused-malformed-route = Podaj punkt docelowy albo odległość.
refused-too_far-pace = { $actor } pokona w ten sposób najwyżej { $most } m, a nie { $metres } m.
refused-no_cover-start = { $actor } nie jest za zasłoną, a ruch taktyczny od niej się zaczyna.
refused-no_cover-end = Ruch taktyczny kończy się za zasłoną: podaj jej wartość.
refused-already_up = { $actor } już stoi.
refused-cannot_mount-prone = { $actor } leży.
refused-cannot_mount-mounted = { $actor } jest już w siodle.
refused-already_prone = { $actor } już leży.
refused-unknown_power = { $actor } nie ma mocy { $power }.
refused-no_psy_rating = { $actor } nie ma poziomu psioniki.
refused-malformed-push = Forsowanie podaje się tylko dla mocy forsowanej.
refused-bad_target-power = „{ $power }” zadaje obrażenia: wskaż cel.
refused-out_of_range-power = { $target } jest o { $metres } m, a „{ $power }” sięga na { $most } m.
refused-not_burning = { $actor } nie płonie.
refused-not_snared = { $actor } nie tkwi w więzach.
refused-already_frenzied = { $actor } jest już w szale.
refused-no_zone = Wybierz obszar: albo kierunek, albo cele.
refused-no_zone-empty = Żaden z tych celów nie jest walczącym wrogiem w połowie zasięgu broni ({ $weapon }).
refused-unknown_weapon = { $actor } nie ma broni { $weapon }.
refused-stowed = { $actor } musi najpierw dobyć tej broni ({ $weapon }).
refused-engaged = { $actor } jest w zwarciu, gdzie strzelają tylko pistolety: trzeba się wycofać.
refused-wrong_weapon-clumsy = Ta broń ({ $weapon }) jest zbyt nieporęczna do błyskawicznego ataku.
refused-wrong_weapon-no_area = Ta broń ({ $weapon }) nie razi obszaru: ma jeden cel.
refused-wrong_weapon-no_maximal = Ta broń ({ $weapon }) nie ma trybu pełnej mocy.
refused-wrong_weapon-two_handed = Walka dwiema broniami wymaga pistoletów lub broni białej, a ta ({ $weapon }) nią nie jest.
refused-wrong_weapon-untrained = Talent walki dwiema broniami nie obejmuje broni tego rodzaju ({ $weapon }).
refused-wrong_weapon-same_hand = Ta sama broń ({ $weapon }) nie może być w obu rękach.
refused-no_ammo-thrown = { $actor } nie ma już czym rzucać ({ $weapon }).
refused-no_ammo-low = Ten strzał zużywa { $rounds } naboje, a zostało: { $left } ({ $weapon }).
refused-recharging = { $actor } musi dać broni ({ $weapon }) rundę przerwy.
refused-out_of_range-spot = Ten punkt jest o { $metres } m, a ta broń ({ $weapon }) sięga na { $most } m.
refused-malformed-d100_test = Test dotyczy jednej cechy ({ $characteristics }), najwyżej z jedną umiejętnością i premią.
refused-unknown_weapon-counter = Nie ma broni { $weapon }.
refused-malformed-thrown = Ta wersja zasad nie zna broni rzucanej ({ $weapon }).
refused-no_time-held = { $actor } ma opóźnioną tylko półakcję, a „{ ACTION($action) }” to pełna akcja.
refused-no_time-pinned = { $actor } jest pod ostrzałem i ma tylko jedną półakcję na turę.
refused-no_time-half = { $actor } ma już tylko półakcję.
refused-no_time-spent = { $actor } nie ma już żadnej akcji.
refused-second_attack = { $actor } ma już za sobą atak w tej turze ({ ACTION($action) }).
refused-same_action = { $actor } nie może wykonać tej samej półakcji dwa razy w turze ({ ACTION($action) }).
refused-second_concentration = { $actor } ma już za sobą akcję wymagającą skupienia w tej turze ({ ACTION($action) }).
refused-out_of_reach = { $target } jest o { $metres } m, poza zasięgiem ręki: { $actor } musi podejść albo szarżować.
refused-snared = { $actor } tkwi w więzach i może tylko próbować się uwolnić.
refused-in_a_hold = { $actor } jest w chwycie i może tylko się mocować.
refused-prone-crawls = { $actor } leży i może się tylko czołgać: najpierw trzeba wstać.
refused-pinned-in_cover = { $actor } jest pod ostrzałem i nie może opuścić zasłony.
refused-pinned-wrong_way = { $actor } jest pod ostrzałem i musi iść za zasłonę, w jej stronę, a gdy jej brak, z dala od strzelca.
refused-pinned-in_the_open = { $actor } jest pod ostrzałem i może tylko szukać zasłony albo paść.
refused-wrong_weapon-parry = { $actor } nie może parować tą bronią ({ $weapon }).
warning-aim_lost = { $actor } straci premię za celowanie (+{ $bonus }).
warning-free_attack = Wyjście ze zwarcia prowokuje darmowy atak ({ $foes }).
