storage-closed =
    { $what ->
        [statistics] No puedo abrir el archivo de estadísticas.
        [progress] No puedo abrir el archivo de progreso.
        [practice] No puedo abrir el archivo de práctica.
       *[save] No puedo abrir una partida guardada.
    } Revisa los permisos de la carpeta del juego.
storage-unusable =
    { $what ->
        [statistics] El archivo de estadísticas
        [progress] El archivo de progreso
        [practice] El archivo de práctica
       *[save] El archivo de una partida guardada
    } { $newer ->
        [yes] es de una versión más nueva del juego.
       *[no] está dañado.
    } { $kept ->
        [yes] Lo guardo aparte, y sigo sin él.
       *[no] Sigo sin él.
    }
storage-saves-unreadable = No puedo abrir tus partidas guardadas. Revisa los permisos de la carpeta del juego.
storage-not-saving =
    { $full ->
        [yes] El disco está lleno, así que no se guarda nada.
       *[no] No puedo escribir en la carpeta del juego, así que no se guarda nada.
    } Puedes seguir jugando.
storage-two-copies = Esta partida también siguió en otra ventana. Guardo las dos por separado.
storage-overtaken = Esta partida avanzó en otra ventana. Para seguir desde ahí, sal del juego y vuelve a abrirlo.
storage-record-unwritable = No puedo escribir en el archivo de registro de la partida. Puedes seguir jugando.

storage-settings-unused = { $cause } Uso los ajustes habituales.
storage-settings-unkept = { $cause } Los cambios solo durarán hasta que salgas.
storage-settings-closed = No puedo abrir el archivo de ajustes.
storage-settings-version = El archivo de ajustes es de otra versión. Usaré lo que pueda.

storage-settings-line = Me salté la línea { $line } del archivo de ajustes, porque no la entiendo.
storage-settings-unknown = En el archivo de ajustes hay uno que no conozco: { $name }.
storage-settings-key = En el archivo de ajustes, la tecla de { $action } no sirve. Dejo la habitual.
storage-settings-choice = En el archivo de ajustes, { $name } debe ser { OR($choices) }. Uso el valor habitual.
storage-settings-number = En el archivo de ajustes, { $name } debe ser un número de { $least } a { $most }. Uso el valor habitual.
storage-settings-text =
    En el archivo de ajustes, { $name } { $setting ->
        [opponents] debe ser una lista de uno a cinco niveles: easy, medium o hard.
        [name] debe tener hasta 24 caracteres, y no puede ser "you".
        [wake_word] debe tener de una a tres palabras.
        [language] debe ser el código de un idioma, como en o es.
        [server] debe ser la dirección de un servidor, o quedar vacío.
        [keys] debe ser una tabla de acciones y teclas, como total = "f5".
       *[other] debe ser un nombre entre comillas, o quedar vacío.
    } Uso el valor habitual.
storage-settings-more =
    { $count ->
        [one] Hay un error más.
       *[other] Hay { $count } errores más.
    }
storage-settings-unreadable =
    { $cause ->
        [too-large] El archivo de ajustes ocupa más de { $kilobytes } kilobytes.
        [rich-text] El archivo de ajustes es texto enriquecido, y hay que guardarlo sin formato.
       *[not-text] El archivo de ajustes no es texto sin formato.
    }
storage-settings-twin = Uso { $used }, y no { $file }, que está al lado. Deja solo uno.
