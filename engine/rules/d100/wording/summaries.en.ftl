## An action in one line. `gist-TAG` is what an event adds to it; most add nothing.

gist-rolled-attack = { $outcome ->
        [failure] a miss
       *[other] {""}
    }
gist-evaded = { $left ->
        [0] evaded
       *[other] {""}
    }
gist-reacted-fire = overwatch fire
gist-reacted-free_attack = a free attack
gist-reacted-counter_attack = a counter-attack
gist-jammed = a jam
gist-overheated = overheating
gist-critical = a critical hit
gist-weapon_lost = weapon lost
gist-phenomena = psychic phenomena
gist-leapt = { $centimetres } cm
gist-opposed = { $winner ->
        [none] a draw
       *[other] won by { $winner }
    }
