act-board = { $actor } prend un siège.
act-alight = { $actor } descend.
boarded = { $seat ->
        [driver] { $actor } est au volant ({ $vehicle }).
        [gunner] { $actor } est aux armes ({ $vehicle }).
       *[other] { $actor } est à bord ({ $vehicle }).
    }
alighted = { $actor } n’est plus à bord ({ $vehicle }).
gains-down-thing = { $actor } n’est plus qu’une épave !
