do-chase = poursuivre
do-outrun = distancer
do-slip_away = semer
name-chase = poursuite
name-outrun = distancer
name-slip_away = semer
help-chase = Courir après quelqu’un. Chaque succès réduit son avance d’un point.
help-outrun = Fuir ses poursuivants. Chaque succès augmente l’avance.
help-slip_away = Tenter de les semer. Plus l’avance est grande, plus la piste est dure à suivre.
field-toward = vers
act-chase = { $actor } poursuit { $target }.
act-outrun = { $actor } prend ses jambes à son cou.
act-slip_away = { $actor } tente de semer ses poursuivants.
word-chase = la poursuite
word-outrun = la fuite
chased = { $end ->
        [caught] { $actor } rattrape { $target }.
        [lost] { $actor } perd la trace de { $target }.
        [dropped] { $actor } ne poursuit plus { $target }.
       *[none] L’avance de { $target } sur { $actor } est de { $lead }.
    }
gains-chasing = { "" }
gains-chased = { "" }
loses-chasing = { "" }
loses-chased = { "" }
refused-not_chased = Personne ne poursuit { $actor }, et aucun ennemi n’est en vue.
refused-not_chased-lead = { $actor } n’a d’avance sur aucun poursuivant.
refused-not_chased-again = { $actor } a déjà tenté de les semer ce tour-ci.
