web-title = Noventa y Nueve
web-tagline = El juego de cartas que se juega con la voz, con los dedos o con el teclado.
web-needs-script = Este juego necesita JavaScript. Permítelo en esta página y vuelve a cargarla.
web-start = Empezar

web-heading =
    { $place ->
        [puzzle] Problema
        [lesson] Tutorial
        [online] Mesa en línea
       *[other] Noventa y Nueve
    }
web-won =
    { $own ->
        [yes] ¡Ganaste!
       *[no] Gana { $name }
    }
web-paused = En pausa
web-players = Jugadores
web-table = Mesa
web-news = Último aviso
web-choices = Opciones
web-hand = Tus cartas

web-hint = Pista
web-repeat = Repetir
web-menu = Menú
web-microphone = Micrófono
web-talk = Hablar
web-command = Comando
web-placeholder = Escribe o dicta un comando
web-send = Enviar
web-transcript = Historial

web-you = Tú
web-corner =
    { $rank ->
        [ace] A
        [jack] J
        [queen] Q
        [king] K
       *[other] { $number }
    }
web-card = { CAP($card) }, { $effect }
web-total =
    { $distance ->
        [0] Total { $total }.
        [1] Total { $total }. Falta 1 para { $milestone }.
       *[other] Total { $total }. Faltan { $distance } para { $milestone }.
    }
web-way = { $distance } para { $milestone }
web-last-card =
    { $own ->
        [yes] Última carta: { $card }. La jugaste tú.
       *[no] Última carta: { $card }. La jugó { $name }.
    }
web-no-last-card = En esta ronda no ha salido ninguna carta.
web-round = Ronda { $round }
web-direction =
    { $reversed ->
        [yes] Ronda { $round }. Se juega en orden inverso.
       *[no] Ronda { $round }. Se juega en el orden de la lista.
    }
web-seat =
    { $name }: { $tokens ->
        [0] fuera.
        [one] una ficha.
       *[other] { $tokens } fichas.
    } { $turn ->
        [yes] En turno.
       *[no] {""}
    } { $note ->
        [away] Ausente.
       *[other] {""}
    }
web-member =
    { $note ->
        [none] { $name }
       *[other] { $name } ({ $label })
    }
web-note =
    { $note ->
        [away] ausente
        [watching] mirando
        [host] dirige
        [ready] todo listo
        [bot] bot
       *[none] {""}
    }

web-invite = Invitar
web-invite-heading = Invita a alguien
web-qr = Código QR con el enlace a esta mesa
web-share = Compartir el enlace
web-copied = Copiado. Pégalo en un mensaje.
web-not-copied = No he podido copiarlo. Aquí lo tienes:

web-eyes-free = Sin mirar
web-eyes-free-offer = Para jugar sin mirar, desliza el dedo hacia un lado.
web-eyes-free-on =
    Modo sin mirar. Desliza a derecha o izquierda para moverte, y toca dos veces para elegir. Desliza
    hacia arriba para una pista, y hacia abajo para saber cómo vamos. Toca una vez para que me calle.
    Mantén pulsado para las opciones, o para volver. Con dos dedos, toca para el micrófono, y mantén
    pulsado para salir de este modo.
web-eyes-free-off = Modo sin mirar desactivado. Para volver, desliza hacia un lado.

web-microphone-notice = Tu voz se enviará a este servidor para reconocerla. Nunca se guarda.
web-microphone-on =
    { $turns ->
        [yes] Micrófono encendido. Habla cuando yo termine.
       *[no] Micrófono encendido.
    }
web-microphone-off = Micrófono apagado.
web-microphone-closed =
    Micrófono apagado. Para encenderlo, pulsa Micrófono{ $gestures ->
        [yes] , o toca con dos dedos.
       *[no] .
    }
web-microphone-needs-https =
    El navegador solo permite el micrófono en direcciones https, y esta no lo es. Usa los botones,
    o dicta en el campo Comando.
web-microphone-refused =
    El navegador no dio permiso para el micrófono. Permítelo en los ajustes de este sitio, o usa los botones.
web-microphone-missing = No funciona ningún micrófono. Conecta uno y pulsa Micrófono, o usa los botones.
web-microphones-full = Este servidor no puede escuchar a nadie más por ahora. Usa los botones, y prueba más tarde.
web-microphones-none = Este servidor no reconoce la voz. Usa los botones, o dicta en el campo Comando.
web-microphone-language =
    Este servidor no entiende el español hablado. Usa los botones, o dicta en el campo Comando.
web-microphone-failed = El servidor dejó de oír. Pulsa Micrófono para reintentarlo, o usa los botones.
web-natural-voice-offer = Este servidor tiene una voz a la que puedes interrumpir. Para probarla, di "voz natural".
    .touch = Este servidor tiene una voz a la que puedes interrumpir. Es Voz natural, en los ajustes de voz.
web-no-voice =
    Este dispositivo no tiene voz en español, así que el juego usará la pantalla y tu lector de
    pantalla. Puedes añadir una en los ajustes de voz del dispositivo.
web-remote = Voz en línea
web-remote-question =
    La única voz en español de este dispositivo funciona en línea. Todo lo que diga el juego, con
    los nombres y el chat, llegaría a su proveedor. ¿Puedo usarla?
web-remote-yes = Usarla
web-remote-no = No usarla

web-out-of-reach = No hay conexión con el servidor. Sigo intentándolo, y volverás a donde estabas.
web-elsewhere = El juego pasó a otra pestaña o ventana. Pulsa Empezar para jugar aquí.
web-full = Este servidor está lleno. Espera un rato y pulsa Empezar.
web-too-fast = El servidor detuvo esta página porque enviaba demasiados datos. Pulsa Empezar para seguir.
web-outdated = El servidor no entiende esta página. Vuelve a cargarla.

## Files and sharing

web-share-line = Compartir
web-save-file = Guardar el archivo
web-choose-file = Elegir el archivo
web-cancel = Cancelar
web-not-done = Cancelado. No se ha guardado, abierto ni compartido nada.
web-confirm-tap = Para seguir, toca «…».
web-confirm-swipe = …: toca dos veces para seguir.
web-confirm-keys = …: pulsa Intro para seguir.
web-silent-list = Se ha abierto la lista de archivos del dispositivo. Solo habla con un lector de pantalla. Atrás la cierra.
web-no-file = No has elegido ningún archivo.
web-reading-file = Leyendo el archivo. Es grande, así que tardará un poco.
web-file-lost = El archivo no ha llegado entero, y no ha cambiado nada. Vuelve a elegirlo.
web-how-to-swipe = Sin lector de pantalla, desliza a la derecha para oír cada opción, y toca dos veces.
web-how-to-press = Elige con las flechas, y luego pulsa Intro.
web-swipe-again = Para que hable el juego, desliza otra vez.
web-eyes-free-needs-voice = El modo sin mirar necesita la voz del juego. Con un lector de pantalla, usa sus gestos.
web-answer = Escribe o dicta tu respuesta
