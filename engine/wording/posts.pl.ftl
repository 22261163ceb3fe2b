posted = { $actions ->
        [none] { $actor } wycofuje zaplanowaną turę.
       *[other] { $actor } planuje następną turę: { $actions }.
    }
unposted = { $fits ->
        [yes] { $actor } działa zgodnie z planem.
       *[no] { $actor } porzuca plan, którego nie da się już wykonać.
    }
command-post = zaplanuj
