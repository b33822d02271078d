talk-welcome = De nada.
talk-other-table =
    { $easier ->
        [yes] ¿Probamos una mesa más fácil?
       *[no] ¿Probamos una mesa más difícil?
    }
talk-remark =
    { $mood ->
        [pleased] Qué bien.
        [upset] Ánimo, la suerte cambia.
        [thinking] Tómate tu tiempo.
        [sorry] No pasa nada.
        [praise] Me alegro.
        [complaint] Lo siento. "Ayuda" dice qué funciona.
        [suspicious] El reparto es limpio. Nadie ve tus cartas.
        [about_a_bot] Así son los bots.
        [too_hard] Ánimo. Prueba con "consejos".
        [too_easy] Bien jugado. Prueba los "rivales".
       *[understood] De acuerdo.
    }
talk-cannot =
    { $wish ->
        [peek] Las cartas sin jugar son secretas. Puedes preguntar "qué cartas han salido".
        [swap] Solo se roba al jugar una carta. "Pista" te sugiere cuál.
        [play_several] Una carta por turno. Di la primera.
        [get_tokens] No se pueden añadir fichas. Una "nueva partida" empieza con todas.
        [rename] Los bots conservan su nombre. Puedes decir "cambiar mi nombre".
       *[do_other_things] Solo sé jugar al Noventa y Nueve. "Ayuda" dice qué puedo hacer.
    }
