situation-where = { $bearing ->
        [east] , { $metres } m na wschód
        [south_east] , { $metres } m na południowy wschód
        [south] , { $metres } m na południe
        [south_west] , { $metres } m na południowy zachód
        [west] , { $metres } m na zachód
        [north_west] , { $metres } m na północny zachód
        [north] , { $metres } m na północ
        [north_east] , { $metres } m na północny wschód
       *[none] , tuż obok
    }
situation-light = Stoisz w { $light ->
        [dim] półmroku
       *[dark] ciemności
    }.
situation-no_foe = Nie widzisz żadnego wroga.
situation-foe = W polu widzenia: { $name }{ $where }, { $cover ->
        [0] bez zasłony
       *[other] za zasłoną { $cover }
    }{ $light ->
        [dim] , w półmroku
        [dark] , w ciemności
       *[bright] {""}
    }.
situation-reported = Widzą tylko sojusznicy: { $name }{ $where }.
situation-last_seen = { $name }: ostatnio widziano w rundzie { $round }{ $where }.
situation-friend = { $name } jest z tobą{ $where }.
situation-rider = { $name } jest { $seat ->
        [driver] za kierownicą
       *[other] w pojeździe
    }: { $aboard }.
situation-apart = { $name } jest poza zasięgiem twojego wzroku{ $where }.
situation-fallen = { $name } leży{ $where }.
situation-cover = Najbliższa zasłona ({ $cover }): { $label ->
        [none] ściana
       *[other] { $label }
    }{ $where }.
situation-door = Są tu drzwi { $state ->
        [open] otwarte
        [locked] zamknięte na klucz
       *[closed] zamknięte
    }{ $where }.
situation-stairs = Są tu schody{ $where }.
situation-dark = Niedaleko zaczyna się ciemność{ $where }.
situation-more = Dalej jeszcze { $count }.
