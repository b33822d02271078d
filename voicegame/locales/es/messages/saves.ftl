saves-none =
    { $advise ->
        [yes] No hay partidas pendientes. Di "nueva partida".
       *[no] No hay partidas pendientes.
    }
    .touch = No hay partidas pendientes.
saves-unreadable = No puedo abrir las partidas guardadas. Revisa los permisos de la carpeta del juego.
saves-choose =
    { $purpose ->
        [list] Desde la más reciente: { $games } Di un número para continuarla, o "borrar una partida".
        [delete] ¿Cuál borro? Di un número. Desde la más reciente: { $games }
       *[resume] Di un número. Desde la más reciente: { $games }
    }
    .touch = ¿Qué partida? Desde la más reciente: { $games }
saves-online = una mesa en línea
saves-game = { $when }, contra { LIST($opponents) }, ronda { $round }, total { $total }, fichas: { $own } contra { AND($others) }
saves-delete = { CAP($game) }. ¿La borro para siempre?
saves-deleted = Borrada.
saves-kept = No la borro.
saves-seat-in-use = Es esta misma mesa. Di "dejar la mesa".
saves-delete-one = Borrar una partida
