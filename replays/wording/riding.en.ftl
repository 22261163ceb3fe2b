act-board = { $actor } takes a seat.
act-alight = { $actor } gets off.
boarded = { $seat ->
        [driver] { $actor } is at the wheel of { $vehicle }.
        [gunner] { $actor } is at the guns of { $vehicle }.
       *[other] { $actor } is aboard { $vehicle }.
    }
alighted = { $actor } is off { $vehicle }.
gains-down-thing = { $actor } is a wreck!
