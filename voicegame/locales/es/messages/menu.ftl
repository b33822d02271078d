menu-title = Noventa y Nueve.
menu-main = Menú: { OR($items) }.
menu-item =
    { $item ->
        [continue] continuar
        [older_game] partida anterior
        [new_game] nueva partida
        [play_offline] jugar sin conexión
        [play_online] jugar en línea
        [tutorial] tutorial
        [settings] ajustes
        [improve] mejorar el reconocimiento
        [statistics] estadísticas
        [rules] reglas
        [sounds] sonidos
        [keys] teclas
        [doctor] probar el micrófono
        [launcher] crear un acceso directo
       *[quit] salir
    }
menu-help = Puedes pedir la partida en una frase: "jugar contra dos bots difíciles con seis fichas". También { OR($rest) }.
menu-reminder = Sigues en el menú. Di "ayuda" para oírlo.
menu-step-away = ¿Te ausentas de la mesa?
menu-quit = ¿Quieres salir?
menu-goodbye =
    { $saved ->
        [yes] Partida guardada. Para volver, abre el juego y di "continuar". Hasta luego.
       *[no] Para volver, abre otra vez el juego. Hasta luego.
    }
menu-hurried-goodbye =
    { $saved ->
        [yes] Partida guardada.
       *[no] Hasta luego.
    }
