tutorial-lesson = Lección { $number }. { $title }.
tutorial-position = Lección { $number }. { $task }
tutorial-help = Di "repite", "pista", "siguiente lección", "lección anterior", "lecciones" o "menú".
    .touch = Las pistas y las demás lecciones están en Opciones de mesa.
tutorial-reminder = Di "repite" para oír el ejercicio, o "siguiente lección".
    .touch = Las pistas y las demás lecciones están en Opciones de mesa.
tutorial-retry = Prueba otra vez.
tutorial-answer = La respuesta es "{ $move }". Dilo tú.
tutorial-no-undo = En una lección no hay nada que deshacer. Di "repite".
    .touch = En una lección no hay nada que deshacer.
tutorial-paused = La lección puede esperar. Di "continuar".
    .touch = La lección puede esperar.
tutorial-no-such-lesson = Las lecciones van de la primera a la { $last }.
tutorial-last-lesson = Esta es la última lección. Para dejarla, di "menú".
    .touch = Esta es la última lección.
tutorial-confirm = ¿Dejas esta partida para hacer el tutorial?
tutorial-coached = Te avisaré si una jugada te sale cara. Pide una "pista" cuando quieras.
    .touch = Te avisaré si una jugada te sale cara.
tutorial-end = Fin del tutorial. Di "repasar" y vemos tus jugadas.
    .touch = Fin del tutorial.
tutorial-goodbye = Para volver, abre el juego y di "tutorial". Hasta luego.
tutorial-try-rules = ¿Jugamos una partida con las reglas { $name }?
tutorial-word =
    { $intent ->
        [total] Total
        [hand] Mis cartas
       *[stop] Silencio
    }
tutorial-what-now = ¿Jugamos una partida, o pasamos a la siguiente lección?
tutorial-play = Jugar una partida
    .also = una partida | partida | jugar | jugamos
tutorial-go-on = Seguir
tutorial-solved = Este ya está resuelto.
