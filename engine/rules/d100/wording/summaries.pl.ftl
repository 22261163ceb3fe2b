## An action in one line. `gist-TAG` is what an event adds to it; most add nothing.

gist-rolled-attack = { $outcome ->
        [failure] pudło
       *[other] {""}
    }
gist-evaded = { $left ->
        [0] atak odparty
       *[other] {""}
    }
gist-reacted-fire = strzał z czuwania
gist-reacted-free_attack = darmowy atak
gist-reacted-counter_attack = kontratak
gist-jammed = zacięcie broni
gist-overheated = przegrzanie broni
gist-critical = trafienie krytyczne
gist-weapon_lost = utrata broni
gist-phenomena = zjawisko psioniczne
gist-leapt = { $centimetres } cm
gist-opposed = { $winner ->
        [none] remis
       *[other] wygrywa { $winner }
    }
