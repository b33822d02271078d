game-bots = { AND($names) }, en nivel { $level }
game-new =
    { $rising ->
        [yes] Nueva partida contra { LIST($opponents) }. { $tokens ->
            [1] una ficha
           *[other] { $tokens } fichas
        } por cabeza, solo subiendo.
       *[no] Nueva partida contra { LIST($opponents) }. { $tokens ->
            [1] una ficha
           *[other] { $tokens } fichas
        } por cabeza.
    }
game-resumed = Seguimos contra { AND($names) }. Ronda { $round }.
game-players = Juegas contra { LIST($opponents) }.
game-saved = Partida guardada.
game-not-saved = No puedo guardar, porque no se puede escribir en la carpeta del juego. Puedes seguir jugando.

game-help-card = Di una carta, por ejemplo "{ $rank }".
game-help =
    { $quit ->
        [yes] Pide "total", "mis cartas", "fichas" o "pista". También "repite", "reglas", "menú" o "salir". Para el resto, di "comandos".
       *[no] Pide "total", "mis cartas", "fichas" o "pista". También "repite", "reglas" o "menú". Para el resto, di "comandos".
    }
game-help-paused =
    { $quit ->
        [yes] Di "continuar", "menú" o "salir".
       *[no] Di "continuar" o "menú".
    }
    .touch = Elige Continuar o Menú.
game-help-over =
    { $quit ->
        [yes] Di "nueva partida", "repasar", "estadísticas", "menú" o "salir".
       *[no] Di "nueva partida", "repasar", "estadísticas" o "menú".
    }
    .touch = La partida ha terminado. Elige qué hacer ahora.

game-paused = En pausa. Di "continuar".
    .touch = En pausa.
game-paused-mark = En pausa.
game-is-paused = La partida está en pausa. Di "continuar".
    .touch = La partida está en pausa. Elige Continuar.
game-stop =
    { $quit ->
        [yes] ¿Pausa, rendirte o salir?
       *[no] ¿Pausa, o rendirte?
    }
game-pause = Pausa
game-resign = Rendirme
game-quit = Salir
game-confirm-resign = ¿Te rindes? Cuenta como derrota.
game-resigned = Te rendiste.

game-last-card = ¿Oír la última jugada, o jugar tu { $card }?
game-last-play = Oír la última jugada
    .also = oír | oírla | la última jugada
game-play-card = Jugar { FORM($card, "the") }
    .also = jugar | jugarla | jugar mi carta
game-back = ¿Deshacer, o repetir?
game-undo = Deshacer
game-hear-again = Repetir
    .also = otra vez | repite

game-take-back = ¿Te devuelvo { FORM($card, "the") }?
game-took-back = Recuperas { FORM($card, "the") }.
game-it-stands = Se queda así.
game-nothing-to-undo = No tienes ninguna jugada que deshacer.

game-when-out = ¿Seguir escuchando, oír el resultado, o nueva partida?
game-listen-on = Seguir escuchando
    .also = escuchar | seguir
game-result = Oír el resultado
    .also = el resultado | saltar
game-another = Nueva partida
game-listening-on = Sigue la partida.
game-offer-short = Puedo hablar menos, sin decir los palos. ¿Quieres?
game-shortened = Hablaré menos. Para oírlo todo otra vez, di "normal".
game-rematch = Revancha
    .also = otra partida | otra
game-what-next = ¿{ OR($offers) }?
