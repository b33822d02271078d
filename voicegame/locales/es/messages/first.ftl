first-welcome = Te damos la bienvenida a Noventa y Nueve.
first-position = Antes de empezar, unas preguntas.
first-help = Di "saltar" para ir a la siguiente pregunta, o "menú" para saltarlas todas.
    .touch = Elige una respuesta, o Saltar.
first-reminder = Para seguir, di "saltar", o escríbelo y pulsa Enter.
    .touch = Elige una respuesta, o Saltar.
first-language = ¿Jugamos en español? Di o escribe "sí", o "English".
first-microphone = Di "hola" para probar el micrófono. Si no quieres responder a algo, di "saltar".
first-hello = Hola
    .also = buenas | hola hola
first-skip = Saltar
first-greeted =
    { $spoken ->
        [yes] Te oigo.
       *[no] Hola.
    }
first-pace = ¿Está bien esta velocidad? Di "sí", "más rápido" o "más despacio".
    .also = vale | está bien | así está bien
    .touch = ¿Está bien esta velocidad?
first-pace-again = ¿Así está bien?
first-faster = Más rápido
    .also = un poco más rápido | muy lento
first-slower = Más despacio
    .also = un poco más despacio | más lento | muy rápido
first-reader = ¿Estás usando un lector de pantalla?
first-who-speaks = ¿Quién quieres que hable: tu lector de pantalla, o el juego?
first-my-reader = Mi lector de pantalla
    .also = lector de pantalla | el lector
first-the-game = El juego
    .also = juego | tú | vos
first-tutorial = ¿Quieres hacer el tutorial?
