## An action in one line. `gist-TAG` is what an event adds to it; most add nothing.

gist-rolled-attack = { $outcome ->
        [failure] manqué
       *[other] {""}
    }
gist-evaded = { $left ->
        [0] coup évité
       *[other] {""}
    }
gist-reacted-fire = tir sur le qui-vive
gist-reacted-free_attack = attaque gratuite
gist-reacted-counter_attack = contre-attaque
gist-jammed = arme enrayée
gist-overheated = surchauffe
gist-critical = coup critique
gist-weapon_lost = arme perdue
gist-phenomena = phénomène psychique
gist-leapt = { $centimetres } cm
gist-opposed = { $winner ->
        [none] égalité
       *[other] { $winner } l’emporte
    }
