do-chase = chase
do-outrun = outrun
do-slip_away = slip away
name-chase = chase
name-outrun = outrun
name-slip_away = slip away
help-chase = Run after somebody. Each success takes one off their lead.
help-outrun = Run from those who chase you. Each success adds to your lead.
help-slip_away = Try to lose them. The longer your lead, the harder it is to keep your trail.
act-chase = { $actor } chases { $target }.
act-outrun = { $actor } runs for it.
act-slip_away = { $actor } tries to slip away.
word-chase = the chase
word-outrun = the getaway
chased = { $end ->
        [caught] { $actor } catches { $target }.
        [lost] { $actor } loses { $target }.
        [dropped] { $actor } no longer chases { $target }.
       *[none] The lead of { $target } over { $actor } is { $lead }.
    }
gains-chasing = { "" }
gains-chased = { "" }
loses-chasing = { "" }
loses-chased = { "" }
refused-not_chased = Nobody chases { $actor }, and no foe is in sight.
refused-not_chased-lead = { $actor } has no lead over anybody who chases them.
refused-not_chased-again = { $actor } has already tried to slip away this round.
name-drive = drive
name-ram = ram
do-drive = drive
do-ram = ram
help-drive = Drive to a place, up to the vehicle’s speed. It needs no roll.
help-ram = Drive into somebody or something. It can be dodged, and a botch is a crash.
act-drive = { $actor } drives.
act-ram = { $actor } tries to ram { $target }.
field-stunt = a stunt: harder, and counts double
word-stunt = stunt
word-ram = the ram
word-crash = the crash
word-integrity = integrity
word-speed = speed
word-jolting = a moving vehicle
word-manoeuvrability = handling
word-wrecked = wrecked
refused-driven = { $name } has already moved this round.
refused-too_far-drive = { $actor } can go { $most } m in a round, not { $metres } m.
refused-out_of_reach-ram = In a chase one can ram only from within { $most } m, and { $target } is { $metres } m away.
refused-bad_target-clinch = { $target } cannot be seized: a clinch needs two people on the ground, or in one vehicle.
refused-bad_target-chase = { $target } is not running from anybody: it has no driver, or is one’s own vehicle.
