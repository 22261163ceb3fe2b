do-chase = poursuivre
do-outrun = distancer
do-slip_away = semer
name-chase = poursuite
name-outrun = distancer
name-slip_away = semer
help-chase = Courir après quelqu’un. Chaque succès réduit son avance d’un point.
help-outrun = Fuir ses poursuivants. Chaque succès augmente l’avance.
help-slip_away = Tenter de les semer. Plus l’avance est grande, plus la piste est dure à suivre.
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
name-drive = conduire
name-ram = percuter
do-drive = conduire
do-ram = percuter
help-drive = Rouler jusqu’à un endroit, sans dépasser la vitesse du véhicule. Pas de jet.
help-ram = Foncer sur quelqu’un ou quelque chose. Cela s’esquive, et un échec critique est un accident.
act-drive = { $actor } conduit.
act-ram = { $actor } tente de percuter { $target }.
field-stunt = une cascade : plus dur, mais compte double
word-stunt = cascade
word-ram = la collision
word-crash = l’accident
word-integrity = intégrité
word-speed = vitesse
word-jolting = véhicule en marche
word-manoeuvrability = maniabilité
word-wrecked = épave
refused-driven = { $name } a déjà bougé ce tour-ci.
refused-too_far-drive = { $actor } peut faire { $most } m par tour, pas { $metres } m.
refused-out_of_reach-ram = En poursuite, on ne percute qu’à { $most } m ou moins, et { $target } est à { $metres } m.
refused-bad_target-clinch = Impossible de saisir { $target } : il faut deux personnes à pied, ou dans le même véhicule.
refused-bad_target-chase = Impossible de poursuivre { $target } : personne ne conduit, ou c’est le même véhicule.
