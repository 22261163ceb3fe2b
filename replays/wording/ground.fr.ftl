# Le terrain
built = Le MJ modifie le terrain{ $light ->
        [bright] {" "}: il fait clair
        [dim] {" "}: c’est la pénombre
        [dark] {" "}: il fait noir
       *[none] {""}
    }.
sighted = { $name } apparaît{ $sides ->
        [none] {""}
       *[other] {" "}aux yeux de { $sides }
    }{ $at ->
        [none] {""}
       *[other] {" "}en { $at }
    }.
lost_to_sight = { $name } disparaît{ $sides ->
        [none] {""}
       *[other] {" "}aux yeux de { $sides }
    }.
heard = { $sound ->
        [shot] Un coup de feu retentit quelque part.
        [door] On entend une porte quelque part.
       *[fight] On entend se battre quelque part.
    }
door_tried = { $state ->
        [open] La porte s’ouvre.
        [closed] La porte se ferme.
        [locked] La porte est verrouillée.
       *[none] La porte ne bouge pas.
    }
gist-door_tried = { $state ->
        [open] elle s’ouvre
        [closed] elle se ferme
        [locked] elle est verrouillée
       *[none] elle ne bouge pas
    }
gist-door_found = une porte secrète
gist-balked = un obstacle
door_found = { $actor } découvre une porte secrète.
balked = { $actor } bute sur un obstacle.
act-open_door = { $actor } essaie une porte.
act-close_door = { $actor } tire une porte.
act-force_door = { $actor } se jette contre une porte.
lit_by = { $target } se tient { $light ->
        [bright] en pleine lumière
        [dim] dans la pénombre
       *[dark] dans le noir
    }{ $lamp ->
        [none] {""}
       *[other] , à cause de la lampe « { $lamp } »
    }.
covered_by = { $target } doit un couvert de { $cover } à { $kind ->
        [door] une porte
        [window] une fenêtre
        [low] un muret
       *[wall] un angle de mur
    }{ $wall ->
        [none] {""}
       *[other] {" "}(« { $wall } »)
    }.
word-dim_light = pénombre
word-darkness = obscurité
word-dark_sight = vision nocturne
word-force_door = enfoncer la porte
name-open_door = ouvrir une porte
help-open_door = Ouvrir une porte à 2 m au plus, ou découvrir qu’elle est verrouillée.
name-close_door = fermer une porte
help-close_door = Fermer une porte à 2 m au plus.
name-force_door = enfoncer une porte
help-force_door = Enfoncer une porte par un test de force.
