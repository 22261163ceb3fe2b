posted = { $actions ->
        [none] { $actor } retire son tour prévu.
       *[other] { $actor } prévoit son prochain tour : { $actions }.
    }
unposted = { $fits ->
        [yes] { $actor } joue comme prévu.
       *[no] Le tour que { $actor } avait prévu n’est plus possible, et il est abandonné.
    }
command-post = prévoir
