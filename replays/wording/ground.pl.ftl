# Teren
built = MG zmienia teren{ $light ->
        [bright] : jest jasno
        [dim] : panuje półmrok
        [dark] : jest ciemno
       *[none] {""}
    }.
sighted = { $name } pojawia się w polu widzenia{ $sides ->
        [none] {""}
       *[other] {" "}strony { $sides }
    }{ $at ->
        [none] {""}
       *[other] , na polu { $at }
    }.
lost_to_sight = { $name } znika z pola widzenia{ $sides ->
        [none] {""}
       *[other] {" "}strony { $sides }
    }.
heard = { $sound ->
        [shot] Gdzieś rozlega się strzał.
        [door] Gdzieś słychać drzwi.
       *[fight] Gdzieś słychać odgłosy walki.
    }
door_tried = { $state ->
        [open] Drzwi się otwierają.
        [closed] Drzwi się zamykają.
        [locked] Drzwi są zamknięte na klucz.
       *[none] Drzwi ani drgną.
    }
gist-door_tried = { $state ->
        [open] otwierają się
        [closed] zamykają się
        [locked] zamknięte na klucz
       *[none] ani drgną
    }
gist-door_found = ukryte drzwi
gist-balked = przeszkoda na drodze
door_found = { $actor } znajduje ukryte drzwi.
balked = { $actor } natrafia na przeszkodę.
act-open_door = { $actor } naciska klamkę.
act-close_door = { $actor } przyciąga drzwi.
act-force_door = { $actor } napiera na drzwi.
lit_by = { $target } stoi { $light ->
        [bright] w pełnym świetle
        [dim] w półmroku
       *[dark] w ciemności
    }{ $lamp ->
        [none] {""}
       *[other] , za sprawą lampy „{ $lamp }”
    }.
covered_by = { $target } ma zasłonę { $cover } dzięki { $kind ->
        [door] drzwiom
        [window] oknu
        [low] murkowi
       *[wall] narożnikowi
    }{ $wall ->
        [none] {""}
       *[other] {" "}(„{ $wall }”)
    }.
word-dim_light = półmrok
word-darkness = ciemność
word-dark_sight = widzenie w ciemności
word-force_door = wyważanie drzwi
name-open_door = otwarcie drzwi
help-open_door = Otwórz drzwi w odległości do 2 m albo przekonaj się, że są zamknięte na klucz.
name-close_door = zamknięcie drzwi
help-close_door = Zamknij drzwi w odległości do 2 m.
name-force_door = wyważenie drzwi
help-force_door = Wyważ drzwi testem siły.
