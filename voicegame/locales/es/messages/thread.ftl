thread-who-played =
    { $own ->
        [yes] Jugaste
       *[no] { $name } jugó
    } { FORM($move, "a") }
thread-over = { thread-who-played }: { $total }, más de { $over }.
thread-hit = { thread-who-played }: { $total } justos, y eso les cuesta a los demás.
thread-no-loss =
    { $own ->
        [yes] No has perdido ninguna ficha.
       *[no] { $name } no ha perdido ninguna ficha.
    }
thread-no-other-loss = Nadie más ha perdido fichas.
thread-played = { thread-who-played }.
thread-skipped =
    { $own ->
        [yes] Eso te hizo perder el turno.
       *[no] Eso le hizo perder el turno a { $name }.
    }
thread-change = El total pasó de { $before } a { $total }.
thread-new-round = Así acabó la ronda: cartas nuevas y total a 0.
thread-would-skip = { $name } perdería el turno.
thread-would-reverse = Cambia el sentido, y sigue { $name }.
thread-no-skip = Nadie ha perdido el turno.
thread-nothing-drawn = No has robado desde el reparto.
thread-no-picture = No tienes figuras. { $held }
thread-play-instead = ¿Te la devuelvo y juego { FORM($move, "the") }?
thread-was-played = Ya jugaste { FORM($move, "the") }.
thread-better = Es mejor { FORM($move, "the") }.
thread-good-move = Fue una buena jugada.
thread-no-change = El total quedó en { $total }.
thread-reversed = Se juega en sentido contrario.
