## The notes of an import: what was assumed, or left behind.

note-about = { $owner }: { $note }
note-figure = { $key } { $value }
note-owned = { $owner }'s { $figure }
note-and-more = and more
note-left = not carried over: { $what }.
note-side-assumed = No side is given, so “{ $side }” is used. Choose one with --side.
note-later-revision = left out, as revision { $revision } of the rules lacks it: { $lost }.
note-needs-no-rule = { $place }: kept, and no rule is needed in a fight: { $names }.
note-no-rule = { $place }: kept, but left to the GM: { $names }.

## Rosters and stat blocks

note-row = Row
note-column = Column { $number }
note-no-such-field = { $unit } ({ $title }) is not carried over: the { $rules } rules have no such field.
note-traits = Read as traits: { $names }.
note-remark = Left out, as it looks like a remark or a total: { $place } ({ $text }).
note-other-sheet = The sheet { $name } is not a roster, and is left out.
note-nameless-block = The block at line { $line } has no name above it.

## Foundry VTT

note-system-by-shape = The export names no system. Its shape is that of { $system }, so it is read as such.
note-items-left = not carried over ({ $kind }): { $names }.
note-active-effects = active effects are not carried over.
note-empty = it is empty in the export.
note-not-equipped = { $name } is not equipped, so it does not count.
note-edition = The file’s edition is played with { $options }.
note-odd = { $place } is { $given }, which cannot be used, and is left out.

## Plain words for the keys of a sheet or an export, where the game has none, or means another thing by it.

note-key-nothing = nothing
note-key-range = range
note-key-clip = clip
note-key-difficulty = difficulty
note-key-power = power
note-key-item = item
note-key-trait = trait
note-key-experience = experience
note-read-as = { $what } { $cell } is read as { $number }.
note-empty-cell = { $what } is empty, so it has the default of { $number }.

## Maps

note-map-square = The file does not say how large a square is, so it is taken as 1.5 m.
note-map-light = Away from the lamps, the map is taken to be { $light ->
        [dark] dark
       *[dim] dimly lit
    }.
note-map-coarse = The walls had too many points, so those within { $cm } cm of each other are joined.
note-map-bare = The map has no walls.
note-map-no-picture = The file holds no picture: add that separately.
note-map-hexes = The grid is of hexes: check that the walls lie on the picture.
note-map-others = Only the first scene is read. Others in the file: { $count }.
note-map-count = { $what }: { $count }.
note-map-outside = Pieces of wall and doors outside the picture, left out
note-map-lamps-left = Lights that are off, or outside the picture, left out
note-map-objects = Edges of pillars and furniture that stop sight, taken as walls
note-map-windows = Openings that let light through, taken as windows
note-map-narrow = Doors as narrow as windows, which may be windows
note-map-low = Walls that only limit sight, such as rocks, taken as low walls
note-map-one-way = One-way walls, taken as walls both ways
note-map-idle = Walls that stop neither a move nor sight, left out
note-map-levels = Walls and lights of other levels, left out
