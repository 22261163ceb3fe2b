situation-where = { $bearing ->
        [east] , { $metres } m to the east
        [south_east] , { $metres } m to the south-east
        [south] , { $metres } m to the south
        [south_west] , { $metres } m to the south-west
        [west] , { $metres } m to the west
        [north_west] , { $metres } m to the north-west
        [north] , { $metres } m to the north
        [north_east] , { $metres } m to the north-east
       *[none] , right here
    }
situation-light = You stand in { $light ->
        [dim] dim light
       *[dark] the dark
    }.
situation-no_foe = You see no foe.
situation-foe = You see { $name }{ $where }, { $cover ->
        [0] in the open
       *[other] in cover { $cover }
    }{ $light ->
        [dim] , in dim light
        [dark] , in the dark
       *[bright] {""}
    }.
situation-reported = Your side sees { $name }{ $where }, but you do not.
situation-last_seen = { $name } was last seen in round { $round }{ $where }.
situation-friend = { $name } is with you{ $where }.
situation-rider = { $name } is { $seat ->
        [driver] at the wheel of
       *[other] aboard
    } { $aboard }.
situation-apart = { $name } is out of your sight{ $where }.
situation-fallen = { $name } is down{ $where }.
situation-cover = The nearest cover ({ $cover }) is { $label ->
        [none] by a wall
       *[other] { $label }
    }{ $where }.
situation-door = There is { $state ->
        [open] an open
        [locked] a locked
       *[closed] a shut
    } door{ $where }.
situation-stairs = There are stairs{ $where }.
situation-dark = The dark begins nearby{ $where }.
situation-more = And { $count } more, further off.
