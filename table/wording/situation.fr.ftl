situation-where = { $bearing ->
        [east] , à { $metres } m à l’est
        [south_east] , à { $metres } m au sud-est
        [south] , à { $metres } m au sud
        [south_west] , à { $metres } m au sud-ouest
        [west] , à { $metres } m à l’ouest
        [north_west] , à { $metres } m au nord-ouest
        [north] , à { $metres } m au nord
        [north_east] , à { $metres } m au nord-est
       *[none] , ici même
    }
situation-light = Vous êtes dans { $light ->
        [dim] la pénombre
       *[dark] le noir
    }.
situation-no_foe = Vous ne voyez aucun adversaire.
situation-foe = Vous voyez { $name }{ $where }, { $cover ->
        [0] à découvert
       *[other] avec un couvert de { $cover }
    }{ $light ->
        [dim] , dans la pénombre
        [dark] , dans le noir
       *[bright] {""}
    }.
situation-reported = Votre camp voit { $name }{ $where }, mais pas vous.
situation-last_seen = On a vu { $name } pour la dernière fois au round { $round }{ $where }.
situation-friend = { $name } est avec vous{ $where }.
situation-rider = { $name } est { $seat ->
        [driver] au volant
       *[other] à bord
    } : { $aboard }.
situation-apart = { $name } est hors de votre vue{ $where }.
situation-fallen = { $name } est hors de combat{ $where }.
situation-cover = Couvert le plus proche ({ $cover }) : { $label ->
        [none] un mur
       *[other] { $label }
    }{ $where }.
situation-door = Il y a une porte { $state ->
        [open] ouverte
        [locked] verrouillée
       *[closed] fermée
    }{ $where }.
situation-stairs = Il y a un escalier{ $where }.
situation-dark = L’obscurité commence tout près{ $where }.
situation-more = Et { $count } de plus, au-delà.
