## Hordes and vehicles, on the pages

screen-get-on = Get on
screen-take-wheel = Take the wheel
screen-crowd-of = a crowd of about { $count }
screen-no-seat = { $name } is full (seats: { $most }).
screen-too-big = { $name } is too big to ride in anything.
screen-play-crew = Play the crew of { $name }
