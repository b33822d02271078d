site-loading = Cargando el juego.
site-progress = PERCENT por ciento.
site-nearly = Casi listo.
site-insecure = El juego solo funciona desde una dirección https, y esta no lo es. Pon https al principio del enlace, o pide otro.
site-browser = Este navegador no puede ejecutar el juego. Actualízalo, o abre el enlace en Chrome, Safari o Firefox. En un iPhone, desactiva el modo de aislamiento para este sitio.
site-download = El juego no llegó completo. Revisa la conexión y pulsa Empezar. Si vuelve a pasar, recarga la página.
site-memory = A este dispositivo le falta memoria. Cierra otras pestañas y aplicaciones, y pulsa Empezar.
site-crash = El juego se detuvo de forma inesperada. Pulsa Empezar para seguir desde la última jugada guardada.

site-storing =
    { $outcome ->
        [works] El juego vuelve a guardarse.
        [full] Este dispositivo está lleno, así que no se guarda nada. Puedes seguir jugando. Libera espacio, o haz una copia antes de irte.
       *[refused] Este navegador no conserva nada, así que perderás tus partidas al cerrar la página. Permite que este sitio guarde datos, o haz una copia.
    }
site-not-offline =
    { $cause ->
        [full] El juego no cabe en este dispositivo, así que la próxima vez necesitará conexión. Libera espacio.
        [download] Una parte del juego no llegó, así que la próxima vez necesitará conexión.
       *[browser] Este navegador no puede conservar el juego, así que siempre necesitará conexión. Puede deberse a una ventana privada.
    }
site-keeping =
    { $risk ->
        [week] Este navegador borra tus partidas tras una semana sin venir.
        [space] Este navegador puede borrar tus partidas si el dispositivo se llena.
       *[none] El juego ya funciona sin conexión.
    } ¿{ CAP(OR($ways)) }?
site-do-install = añadir a la pantalla de inicio
site-do-backup = hacer una copia
site-do-later = ahora no
site-install-steps =
    { $way ->
        [prompt] Tu navegador pregunta si quieres instalar el juego. Elige Instalar.
        [iphone] Con VoiceOver activado, busca Compartir en la barra del navegador, o dentro de Más. Elige Añadir a pantalla de inicio, y luego Añadir. Desde entonces, abre el juego desde la pantalla de inicio, o pídeselo a Siri.
       *[menu] Abre el menú del navegador y elige Instalar, o Añadir a pantalla de inicio. Ese menú solo habla con un lector de pantalla.
    } { $moving }
site-install-moving = Allí empieza vacío, así que haz primero una copia aquí y restáurala allí.

site-microphone-notice = Tu voz no sale de este dispositivo, y nunca se guarda.
site-ear-offer = Para oírte necesito descargar { $megabytes } megabytes, una sola vez. ¿Lo hago?
site-ear-fetching = Descargando. Puedes jugar mientras tanto.
site-ear-progress = Descarga: { $percent } por ciento.
site-ear-not-kept = La descarga no cabe en este dispositivo, así que la próxima vez tendré que repetirla.
site-ear-loading = Me preparo para escuchar.
site-ear-language = En este dispositivo solo oigo inglés y español. Juega tocando, o dicta en el campo de órdenes.
site-ear-fault =
    { $fault ->
        [download] La descarga no llegó completa. Revisa la conexión y pulsa Micrófono.
        [memory] La escucha no terminó de cargar, quizá por falta de memoria, así que el micrófono está apagado. Cierra otras aplicaciones y pulsa Micrófono, o juega tocando.
        [slow] Este dispositivo es demasiado lento para escuchar, así que el micrófono está apagado. Juega tocando, o dicta en el campo de órdenes.
        [browser] Este navegador no puede escuchar. Actualízalo, o juega tocando o dictando.
       *[crash] La escucha se detuvo de forma inesperada. Pulsa Micrófono para reintentar, o juega tocando.
    }

site-server-unencrypted = Desde esta página solo llego a servidores con dirección https. Pide esa dirección, o abre la página del propio servidor.
site-server-unreachable = El servidor no me dejó entrar. Revisa tu conexión y su dirección. Además, quien lo administra debe permitir este sitio.
