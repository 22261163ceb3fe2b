# The ground
built = The GM changes the ground{ $light ->
        [bright] : it is bright
        [dim] : the light is dim
        [dark] : it is dark
       *[none] {""}
    }.
sighted = { $name } comes into sight{ $sides ->
        [none] {""}
       *[other] {" "}of { $sides }
    }{ $at ->
        [none] {""}
       *[other] {" "}at { $at }
    }.
lost_to_sight = { $name } goes out of { $sides ->
        [none] sight
       *[other] the sight of { $sides }
    }.
heard = { $sound ->
        [shot] A shot rings out somewhere.
        [door] A door is heard somewhere.
       *[fight] There is a sound of fighting somewhere.
    }
door_tried = { $state ->
        [open] The door swings open.
        [closed] The door shuts.
        [locked] The door is locked.
       *[none] The door does not move.
    }
gist-door_tried = { $state ->
        [open] it opens
        [closed] it shuts
        [locked] it is locked
       *[none] it does not move
    }
gist-door_found = a secret door
gist-balked = stopped short
door_found = { $actor } finds a secret door.
balked = { $actor } is stopped by something in the way.
act-open_door = { $actor } tries a door.
act-close_door = { $actor } pulls a door to.
act-force_door = { $actor } throws their weight against a door.
lit_by = { $target } stands in { $light ->
        [bright] bright light
        [dim] dim light
       *[dark] the dark
    }{ $lamp ->
        [none] {""}
       *[other] , because of the lamp “{ $lamp }”
    }.
covered_by = { $target } has cover { $cover } from { $kind ->
        [door] a door
        [window] a window
        [low] a low wall
       *[wall] a corner
    }{ $wall ->
        [none] {""}
       *[other] {" "}(“{ $wall }”)
    }.
word-dim_light = dim light
word-darkness = darkness
word-dark_sight = dark sight
word-force_door = forcing the door
name-open_door = open a door
help-open_door = Open a door within 2 m, or learn that it is locked.
name-close_door = close a door
help-close_door = Shut a door within 2 m.
name-force_door = force a door
help-force_door = Break a door open with a test of strength.
