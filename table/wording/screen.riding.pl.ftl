## Hordes and vehicles, on the pages

screen-get-on = Wsiądź
screen-take-wheel = Przejmij kierownicę
screen-crowd-of = tłum: około { $count }
screen-no-seat = { $name }: brak wolnych miejsc (miejsca: { $most }).
screen-too-big = { $name } nie zmieści się w żadnym pojeździe.
screen-play-crew = Zagraj: załoga ({ $name })
