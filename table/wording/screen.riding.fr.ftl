## Hordes and vehicles, on the pages

screen-get-on = Monter à bord
screen-take-wheel = Prendre le volant
screen-crowd-of = foule d’environ { $count }
screen-no-seat = Plus de place dans { $name } (sièges : { $most }).
screen-too-big = { $name } prend trop de place pour monter à bord.
screen-play-crew = Jouer l’équipage : { $name }
