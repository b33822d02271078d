menu-title = Noventa y Nueve.
menu-main = Menú
menu-item =
    { $item ->
        [continue] Continuar
        [new_game] Nueva partida
        [play_offline] Jugar sin conexión
        [daily] Reto del día
        [rivals] Lista de rivales
        [puzzle] Problema
        [mistakes] Practicar mis errores
        [achievements] Logros
        [clear_statistics] Borrar mis estadísticas
        [play_online] Jugar en línea
        [tutorial] Tutorial
        [settings] Ajustes
        [improve] Mejorar el reconocimiento
        [statistics] Estadísticas
        [rules] Reglas
        [sounds] Sonidos
        [keys] Teclas
        [doctor] Probar el micrófono
        [launcher] Crear un acceso directo
        [undo] Deshacer
        [pause] Pausa
        [status] Estado
        [last_plays] Últimas jugadas
        [why] Por qué
        [review] Repasar
        [next_lesson] Siguiente lección
        [previous_lesson] Lección anterior
        [lessons] Lecciones
        [help] Ayuda
        [resign] Rendirme
        [menu] Menú
        [saves] Partidas guardadas
        [repeat] Repetir
        [hint] Pista
       *[quit] Salir
    }
menu-help =
    { $by ->
        [tap] Toca "Jugar sin conexión" para elegir rivales. El resto está en Más.
        [swipe] Desliza a la derecha o a la izquierda para recorrer el menú, y toca dos veces para elegir.
       *[other] Puedes pedir la partida en una frase: "jugar contra dos bots difíciles con seis fichas".
    }
menu-reminder =
    { $by ->
        [words] Sigues en el menú. Di "ayuda" para oírlo.
       *[other] Sigues en el menú.
    }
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
menu-more = Más
    .also = más opciones | otras cosas
menu-next-lesson = Lección { $number }, { $title }
menu-options = Opciones de mesa
menu-read = { $title }: { OR($offers) }.
menu-heading = { SENTENCE($title) }
menu-valued = { CAP($label) }: { $value }.
menu-way-out =
    { $way ->
        [back] Volver
        [skip] Saltar
       *[cancel] Cancelar
    }
    .also = listo | hecho | cerrar
menu-challenges = Desafíos
    .also = retos
