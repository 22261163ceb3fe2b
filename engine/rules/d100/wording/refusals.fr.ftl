weapon-needed = { $needs ->
        [melee] une arme de corps à corps
        [semi] une arme semi-automatique
        [full] une arme automatique
        [heavy] une arme lourde
        [clip] une arme à chargeur
        [jammed] une arme enrayée
       *[single] une arme à distance
    }
refused-no_talent = { $actor } n’a pas le talent « { WORD($action) } ».
refused-wrong_weapon-grab = On saisit à mains nues : ne choisissez pas d’arme.
refused-no_zone-position = Pour viser une direction, { $actor } doit être sur la carte, et le point ailleurs.
refused-too_spread = { $one } et { $other } sont à { $metres } m l’un de l’autre, et une rafale couvre 2 m.
refused-no_run_up = Une charge finit par 4 m en ligne droite vers { $target }, et il n’y a que { $metres } m.
refused-no_run_up-engaged = { $actor } est déjà au contact { DE($target) }, et ne peut pas charger.
refused-too_far-manoeuvre = Une manœuvre déplace { $target } de 1 m, et non de { $metres } m.
refused-already_held-grab = { $target } est déjà dans une prise.
refused-no_hold = { $actor } n’est dans aucune prise : il faut d’abord saisir un adversaire à mains nues.
refused-no_hold-wrong_end = Dans cette prise, { $actor } peut seulement : { WORDS($moves) }.
refused-wrong_weapon-named = Il faut { weapon-needed }, ce que n’est pas celle-ci ({ $weapon }).
refused-wrong_weapon-none = Il faut { weapon-needed } en main, et { $actor } n’en a pas.
refused-malformed-ready = Choisissez soit une arme, soit un objet.
refused-in_hand = { $actor } a déjà cette arme en main ({ $weapon }).
refused-jammed = L’arme { DE($actor) } ({ $weapon }) est enrayée : il faut la désenrayer.
refused-malformed-high_jump = Un saut en hauteur retombe sur place : n’indiquez pas de point d’arrivée.
refused-too_far-jump = { $actor } peut sauter { $most } m, et non { $metres } m.
refused-malformed-route = Indiquez un point d’arrivée, ou une distance.
refused-too_far-pace = { $actor } parcourt ainsi { $most } m au plus, et non { $metres } m.
refused-no_cover-start = { $actor } n’est pas à couvert, et un déplacement tactique part d’un couvert.
refused-no_cover-end = Un déplacement tactique finit à couvert : indiquez-en la valeur.
refused-already_up = { $actor } est déjà debout.
refused-cannot_mount-prone = { $actor } est à terre.
refused-cannot_mount-mounted = { $actor } est déjà en selle.
refused-already_prone = { $actor } est déjà à terre.
refused-unknown_power = { $actor } n’a pas de pouvoir { $power }.
refused-no_psy_rating = { $actor } n’a pas de niveau psy.
refused-malformed-push = On n’indique une poussée que pour un pouvoir poussé.
refused-bad_target-power = « { $power } » inflige des dommages : désignez une cible.
refused-out_of_range-power = { $target } est à { $metres } m, et « { $power } » porte à { $most } m.
refused-not_burning = { $actor } ne brûle pas.
refused-not_snared = Rien n’entrave { $actor }.
refused-already_frenzied = { $actor } est déjà en frénésie.
refused-no_zone = Choisissez une zone : soit une direction, soit des cibles.
refused-no_zone-empty = Aucune de ces cibles n’est un adversaire debout à moins de la demi-portée de l’arme ({ $weapon }).
refused-unknown_weapon = { $actor } n’a pas d’arme { $weapon }.
refused-stowed = { $actor } doit d’abord dégainer cette arme ({ $weapon }).
refused-engaged = { $actor } est au corps à corps, où seuls les pistolets tirent : il faut se désengager.
refused-wrong_weapon-clumsy = Cette arme ({ $weapon }) est trop lourde pour une attaque éclair.
refused-wrong_weapon-no_area = Cette arme ({ $weapon }) ne couvre pas de zone : elle vise une seule cible.
refused-wrong_weapon-no_maximal = Cette arme ({ $weapon }) n’a pas de puissance maximale.
refused-wrong_weapon-two_handed = À deux armes, il faut des pistolets ou des armes de corps à corps, ce que n’est pas celle-ci ({ $weapon }).
refused-wrong_weapon-untrained = Le talent de combat à deux armes ne couvre pas ce genre d’arme ({ $weapon }).
refused-wrong_weapon-same_hand = La même arme ({ $weapon }) ne peut pas être dans les deux mains.
refused-no_ammo-thrown = { $actor } n’en a plus à lancer ({ $weapon }).
refused-no_ammo-low = Ce tir consomme { $rounds } munitions, et il en reste { $left } ({ $weapon }).
refused-recharging = L’arme { DE($actor) } ({ $weapon }) doit reposer un round avant de tirer.
refused-out_of_range-spot = Ce point est à { $metres } m, et cette arme ({ $weapon }) porte à { $most } m.
refused-malformed-d100_test = Un test porte sur une caractéristique ({ $characteristics }), avec au plus une compétence et un bonus.
refused-unknown_weapon-counter = Il n’y a pas d’arme { $weapon }.
refused-malformed-thrown = Cette révision des règles n’a pas d’armes de jet ({ $weapon }).
refused-no_time-held = { $actor } n’a gardé qu’une demi-action, et « { ACTION($action) } » est une action complète.
refused-no_time-pinned = Les tirs bloquent { $actor }, qui n’a qu’une demi-action par tour.
refused-no_time-half = Il ne reste qu’une demi-action à { $actor }.
refused-no_time-spent = Il ne reste plus d’action à { $actor }.
refused-second_attack = { $actor } a déjà attaqué ce tour-ci ({ ACTION($action) }).
refused-same_action = { $actor } ne peut pas faire deux fois la même demi-action dans un tour ({ ACTION($action) }).
refused-second_concentration = { $actor } a déjà fait une action de concentration ce tour-ci ({ ACTION($action) }).
refused-out_of_reach = { $target } est à { $metres } m { DE($actor) }, hors d’atteinte : il faut s’approcher ou charger.
refused-snared = { $actor } ne peut que tenter de se dégager.
refused-in_a_hold = { $actor } est dans une prise, et ne peut que lutter.
refused-prone-crawls = { $actor } est à terre, et ne peut que ramper : il faut d’abord se relever.
refused-pinned-in_cover = Les tirs bloquent { $actor }, qui ne peut pas quitter son couvert.
refused-pinned-wrong_way = Les tirs bloquent { $actor }, qui doit aller à couvert, s’en approcher, ou à défaut s’éloigner du tireur.
refused-pinned-in_the_open = Les tirs bloquent { $actor }, qui ne peut que chercher un couvert ou se jeter à terre.
refused-wrong_weapon-parry = { $actor } ne peut pas parer avec cette arme ({ $weapon }).
warning-aim_lost = { $actor } va perdre sa visée (+{ $bonus }).
warning-free_attack = Quitter la mêlée offre une attaque gratuite à { $foes }.
