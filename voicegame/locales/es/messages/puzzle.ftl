puzzle-heading =
    { $level ->
        [0] De tus propias partidas.
       *[other] Problema de nivel { $level }.
    }
puzzle-task =
    { $task ->
        [hit] Encuentra la jugada que puntúa.
        [escape] Encuentra la única jugada segura.
        [trap] Tiende una trampa: deja al siguiente las menos cartas seguras.
        [deny] Sin pasarte, impide que el siguiente puntúe.
       *[best] Encuentra la mejor jugada.
    }
puzzle-right = ¡Correcto! { $reason }
puzzle-wrong = No es esa. { CAP($move) }. La solución: { $reason }
puzzle-trap = { CAP($move) }: desde ahí, el { $percent } por ciento de las manos no tiene carta segura.
puzzle-another = ¿Otro?
puzzle-next = Siguiente problema
    .also = siguiente | otro | otra | otro más | uno más
puzzle-answer = Dame la solución
puzzle-over = Este problema ha terminado. Di "siguiente problema" o "menú".
puzzle-help = Juega la carta que lo resuelve. "Repite" vuelve a leer el problema, y "pista" da la solución.
puzzle-confirm = ¿Dejamos la partida para hacer un problema?
puzzle-none = No encuentro problemas con estas reglas. Di "otras reglas".
    .touch = No encuentro problemas con estas reglas.
puzzle-no-mistakes =
    { $why ->
        [done] Era el último de tus errores. ¿Hacemos un problema?
        [clean] En tus últimas partidas no quedan errores claros. ¿Hacemos un problema?
       *[unplayed] Termina antes una partida. ¿Un problema mientras tanto?
    }
