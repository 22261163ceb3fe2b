act-board = { $actor } zajmuje miejsce.
act-alight = { $actor } wysiada.
boarded = { $seat ->
        [driver] { $actor } siedzi za kierownicą ({ $vehicle }).
        [gunner] { $actor } obsługuje broń ({ $vehicle }).
       *[other] { $actor } jest w pojeździe ({ $vehicle }).
    }
alighted = { $actor } jest poza pojazdem ({ $vehicle }).
gains-down-thing = { $actor } zamienia się we wrak!
