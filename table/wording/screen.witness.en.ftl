## The mark on a roll, and what a phone finds of its salts.

screen-witnessed-by = witnessed by { $player }'s phone
screen-witnessed = witnessed by a player's phone
screen-salts-witnessed = Rolls witnessed by a player's phone: { $witnessed } of { $rolls }.
screen-salts-kept = Nothing that this phone gave to the dice was dropped.
screen-salts-forged = The log says that you witnessed these entries, but this phone did not: { $entries }. Unless you also played on another device, that is forged.
screen-salts-moved = What this phone gave to the dice was used for another command than it was given for, in these entries: { $entries }.
screen-salts-dropped = This phone was asked to witness a roll that was then dropped, near these entries: { $entries }. The GM may have seen it and thought again.
screen-salts-ignored = This phone's answer came too late or was dropped, and the dice fell without it, in these entries: { $entries }.
screen-salts-slipped = These entries came between your tap and your roll, and could have changed it: { $entries }.
screen-salts-lost = Commands from this phone that were refused or never arrived: { $count }.
screen-salts-unknown = This phone has no record of that fight's rolls, so it cannot check those witnessed in your name.
screen-salts-log-whole = The log itself is whole, and matches this phone's receipts.
