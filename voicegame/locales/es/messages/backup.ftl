backup-menu = Copias de seguridad
backup-make = Hacer una copia de seguridad
backup-restore = Restaurar una copia
backup-written = Copia guardada como { $file }, en { $folder }.
backup-handed-over = Tu copia es { $file }. Irá a tus descargas.
backup-in-the-way = { $file } es otro archivo y no lo he tocado. Elige otro nombre.
backup-unwritten =
    { $full ->
        [yes] No hay copia: el disco está lleno. Libera espacio y prueba otra vez.
       *[no] No hay copia: no puedo escribir ahí. Elige otro archivo u otra carpeta.
    }
backup-choose = Elige el archivo de la copia.
backup-which = ¿Qué copia?
backup-this-one = ¿Restauro { $file }?
backup-none = No hay ninguna copia en Documentos, Descargas ni el escritorio. Ponla ahí, con su nombre original, y vuelve a pedirlo.
backup-restored =
    { $any ->
        [yes] He restaurado { AND($parts) }.
       *[no] Restaurada. Tus partidas y ajustes ya estaban al día.
    }
backup-count =
    { $what ->
        [saves] { $count } { $count ->
            [one] partida guardada
           *[other] partidas guardadas
        }
        [results] { $count } { $count ->
            [one] partida terminada
           *[other] partidas terminadas
        }
        [rules] { $count } { $count ->
            [one] archivo de reglas
           *[other] archivos de reglas
        }
       *[settings] { $count } { $count ->
            [one] ajuste
           *[other] ajustes
        }
    }
backup-foreign = { $file } no es una copia de este juego. Elige otro archivo.
backup-unusable =
    { $newer ->
        [yes] { $file } es de una versión más nueva. Actualiza el juego y restáurala después.
       *[no] { $file } está dañado y no he restaurado nada. Prueba con otra copia.
    }
backup-unreadable =
    { $missing ->
        [yes] No existe el archivo { $file }. Revisa el nombre y la carpeta.
       *[no] No puedo abrir { $file }. Elige un archivo que puedas leer.
    }
backup-large = { $file } pasa de { $megabytes } megas, demasiado para una copia. Elige otro archivo.
backup-no-room = En este servidor no cabe { $file }. Borra partidas guardadas o restáurala en un ordenador.
backup-stopped =
    { $full ->
        [yes] El disco está lleno y no se restauró todo. Libera espacio y restaura otra vez.
       *[no] No puedo escribir en la carpeta del juego y no se restauró todo. No se ha perdido nada: restaura más tarde.
    }
