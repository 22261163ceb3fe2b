posted = { $actions ->
        [none] { $actor } withdraws the posted turn.
       *[other] { $actor } posts the next turn: { $actions }.
    }
unposted = { $fits ->
        [yes] { $actor } plays as posted.
       *[no] What { $actor } posted no longer fits, and is dropped.
    }
command-post = post
