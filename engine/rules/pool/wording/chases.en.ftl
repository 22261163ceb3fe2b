do-chase = chase
do-outrun = outrun
do-slip_away = slip away
name-chase = chase
name-outrun = outrun
name-slip_away = slip away
help-chase = Run after somebody. Each success takes one off their lead.
help-outrun = Run from those who chase you. Each success adds to your lead.
help-slip_away = Try to lose them. The longer your lead, the harder it is to keep your trail.
field-toward = toward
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
