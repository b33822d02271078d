settings-item =
    { $item ->
        [rate-raise] Más rápido
        [rate-lower] Más despacio
        [rule_set] Cambiar las reglas
        [write_rules] Crear un archivo de reglas
        [speech_volume-raise] Más alto
        [speech_volume-lower] Más bajo
        [voice-next] Otra voz
        [verbosity-brief] Modo breve
        [verbosity-short] Modo corto
        [verbosity-normal] Modo normal
        [effects_volume-raise] Subir los efectos
        [effects_volume-lower] Bajar los efectos
        [bot_pace-fast] Bots rápidos
        [bot_pace-normal] Bots normales
        [bot_pace-slow] Bots lentos
        [confirmation-always] Confirmar siempre
        [confirmation-unsure] Confirmar si hay duda
        [confirmation-never] No confirmar nunca
        [wake_word-ask_for] Cambiar la palabra clave
        [microphone-next] Otro micrófono
        [speakers-next] Otros altavoces
        [output-speech] Usar voz
        [output-screen-reader] Usar lector de pantalla
        [output-text] Usar texto
        [name-ask_for] Cambiar mi nombre
        [server-ask_for] Cambiar de servidor
        [bind] Cambiar una tecla
        [language] Cambiar de idioma
        [natural_voice] Voz natural
        [system_voice] Voz del sistema
       *[reset_speech] Restablecer la voz
    }
settings-switch = Activar o quitar { $title }

settings-now =
    { $setting ->
        [rate] Velocidad { $value }.
        [speech_volume] Volumen { $value }.
        [effects_volume]
            { $value ->
                [0] Sin efectos de sonido.
               *[other] Efectos a { $value }.
            }
        [voice] Esta es la voz { $value }.
        [speakers] El sonido sale por { $value }.
        [microphone] Te escucho por { $value }.
        [output]
            { $value ->
                [speech] Hablaré yo.
                [screen-reader] Hablará tu lector de pantalla.
               *[text] Solo escribiré.
            }
        [verbosity]
            { $value ->
                [normal] Lo diré todo.
                [short] No diré los palos.
               *[brief] Seré muy breve.
            }
        [bot_pace]
            { $value ->
                [fast] Los bots jugarán enseguida.
                [normal] Los bots harán una pequeña pausa.
               *[slow] Los bots se tomarán su tiempo.
            }
        [confirmation]
            { $value ->
                [always] Preguntaré antes de cada jugada.
                [never] Jugaré lo que oiga, sin preguntar.
               *[unsure] Preguntaré cuando tenga dudas.
            }
        [warnings]
            { $value ->
                [yes] Te avisaré si vas a perder fichas.
               *[no] No te avisaré más.
            }
        [coach]
            { $value ->
                [yes] Te diré si una jugada te sale cara.
               *[no] No comentaré más tus jugadas.
            }
        [listening]
            { $value ->
                [wake-word] Esperaré a oír la palabra clave.
               *[other] No hace falta palabra clave.
            }
        [wake_word] La palabra clave es "{ $value }".
        [headphones]
            { $value ->
                [yes] Con auriculares no hace falta palabra clave.
               *[no] Entendido: usas altavoces.
            }
        [echo_typing]
            { $value ->
                [yes] Diré cada tecla que pulses.
               *[no] No diré las teclas que pulses.
            }
        [quick_keys]
            { $value ->
                [yes] Teclas rápidas activadas. Con la barra diagonal puedes escribir, por ejemplo, "quita las teclas rápidas".
               *[no] Teclas rápidas desactivadas.
            }
        [rising_only]
            { $value ->
                [yes] En las próximas partidas, las metas solo cuentan subiendo.
               *[no] En las próximas partidas, las metas también cuentan bajando.
            }
        [server]
            { $given ->
                [yes] El servidor es { $value }.
               *[no] Usaré la red local.
            }
        [read_back]
            { $value ->
                [yes] En línea, tendrás dos segundos para cancelar la jugada que digas.
               *[no] En línea, la jugada que digas se envía enseguida.
            }
        [chat]
            { $value ->
                [yes] Oirás el chat.
               *[no] Chat silenciado.
            }
        [name] Te llamas { $value }.
       *[other] Hecho.
    }
settings-reset = Voz restablecida.
settings-language = Español.
settings-which-language = ¿Qué idioma: { OR($names) }?
settings-which-wake-word = ¿Cuál: { OR($words) }?

settings-keep = { $now } ¿Lo dejo así?
settings-keep-wake-word = Para mantener la palabra clave, di "{ $word }, sí".
settings-kept = Se queda así.
settings-changed-back = Lo dejo como estaba.
settings-stop-speaking =
    { $output ->
        [screen-reader] ¿Paso al lector de pantalla? Yo dejaré de hablar.
       *[text] ¿Paso a texto? Dejaré de hablar.
    }

settings-not-changed = Sin cambios.
settings-wake-word-taken = No la cambio: eso ya es un comando.
settings-no-other =
    { $setting ->
        [voice] No hay otra voz.
        [speakers] No hay otros altavoces.
       *[microphone] No hay otro micrófono.
    }
settings-no-such-name =
    { $setting ->
        [voice] No hay ninguna voz con ese nombre. Di "otra voz".
        [speakers] No hay altavoces con ese nombre. Di "otros altavoces".
       *[microphone] No hay ningún micrófono con ese nombre. Di "otro micrófono".
    }
settings-refused = Sin cambios. Para { $title } hace falta { $allowed }.
settings-title =
    { $setting ->
        [rate] la velocidad
        [voice] la voz
        [natural_voice] la voz natural
        [language] el idioma
        [speech_volume] el volumen
        [effects_volume] el volumen de los efectos
        [speakers] los altavoces
        [microphone] el micrófono
        [output] la salida
        [verbosity] el nivel de detalle
        [bot_pace] el ritmo de los bots
        [confirmation] la confirmación
        [warnings] los avisos
        [coach] el entrenador
        [listening] la escucha
        [wake_word] la palabra clave
        [headphones] los auriculares
        [echo_typing] el eco de teclado
        [quick_keys] las teclas rápidas
        [opponents] los rivales
        [tokens] las fichas
        [rule_set] las reglas
        [rising_only] la regla de solo subiendo
        [name] el nombre
        [server] el servidor
        [read_back] la lectura previa
        [chat] el chat
       *[keys] las teclas
    }
settings-allowed =
    { $setting ->
        [rate] un número de palabras por minuto, de 80 a 600
        [voice] el nombre de una voz, o nada para usar la habitual
        [natural_voice] true o false, para la voz Piper
        [language] en, es, fr o hi
        [speech_volume] un número de 10 a 100
        [effects_volume] un número de 0 a 100
        [speakers] el nombre de un dispositivo, o nada para usar el habitual
        [microphone] el nombre de un dispositivo, o nada para usar el habitual
        [output] speech, screen-reader o text
        [verbosity] normal, short o brief
        [bot_pace] fast, normal o slow
        [confirmation] never, unsure o always
        [warnings] true o false, para confirmar las jugadas habladas que pierden fichas
        [coach] true o false, para comentar las jugadas que salen caras
        [listening] auto, open o wake-word
        [wake_word] una frase de una a tres palabras
        [headphones] true o false, para escuchar junto a un lector de pantalla
        [echo_typing] true o false, para decir cada tecla
        [quick_keys] true o false, para los atajos de una sola letra
        [opponents] una lista de uno a cinco niveles: easy, medium o hard
        [tokens] 3, 6, 9 o 12
        [rule_set] baazi, playroom, classic o el nombre de un archivo de reglas
        [rising_only] true o false, para la regla de la casa
        [name] un nombre de hasta 24 caracteres, que no sea 'you'
        [server] la dirección de un servidor, o nada para usar la red local
        [read_back] true o false, para poder cancelar una jugada en línea
        [chat] true o false, para oír el chat
       *[keys] una acción y su tecla, como total = "f5"
    }
