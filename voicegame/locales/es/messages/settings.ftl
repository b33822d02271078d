settings-item =
    { $item ->
        [rate-raise] Más rápido
        [rate-lower] Más despacio
        [make_rules] Cambiar las reglas
        [speech_volume-raise] Más alto
        [speech_volume-lower] Más bajo
        [effects_volume-raise] Subir los efectos
        [effects_volume-lower] Bajar los efectos
        [bind] Cambiar una tecla
       *[reset_speech] Restablecer la voz
    }
settings-switch = { $on ->
        [yes] activa
       *[no] desactiva
    } { $title }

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
       *[other] { $plainly }
    }
settings-reset = Voz restablecida.
settings-language = Español.
settings-which-language = ¿Qué idioma: { OR($names) }?
    .title = Idioma
settings-which-wake-word = ¿Cuál: { OR($words) }?
    .title = Palabra clave

settings-keep = { $now } ¿Lo dejo así?
settings-keep-wake-word = Para mantener la palabra clave, di "{ $word }, sí".
    .touch = Las órdenes habladas empiezan ahora con "{ $word }". ¿Lo dejo así?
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
settings-refused = Sin cambios. { CAP($title) }: hace falta { $allowed }.
settings-title =
    { $setting ->
        [rate] velocidad
        [voice] voz
        [natural_voice] voz natural
        [language] idioma
        [speech_volume] volumen
        [effects_volume] volumen de los efectos
        [speakers] altavoces
        [microphone] micrófono
        [output] salida
        [verbosity] nivel de detalle
        [bot_pace] ritmo de los bots
        [confirmation] confirmación
        [warnings] avisos
        [coach] entrenador
        [remarks] comentarios
        [listening] escucha
        [wake_word] palabra clave
        [headphones] auriculares
        [echo_typing] eco de teclado
        [quick_keys] teclas rápidas
        [opponents] rivales
        [tokens] fichas
        [rule_set] reglas
        [rising_only] solo subiendo
        [name] nombre
        [server] servidor
        [read_back] lectura previa
        [chat] chat
       *[keys] teclas
    }
settings-allowed =
    { $setting ->
        [wake_word] una frase de una a tres palabras
        [name] un nombre de hasta 24 caracteres, que no sea 'you'
        [server] la dirección de un servidor, o nada para usar la red local
       *[other] el nombre de una voz, o nada para usar la habitual
    }
settings-group =
    { $group ->
        [speech] Habla
        [sound] Sonido
        [listening] Escucha
        [game] Juego
        [online] En línea
       *[keyboard] Teclado
    }
settings-choice =
    { $choice ->
        [on] sí
        [off] no
        [speech] voz del juego
        [screen-reader] lector de pantalla
        [text] texto
        [short] corto
        [brief] breve
        [fast] rápido
        [slow] lento
        [never] nunca
        [unsure] si hay duda
        [always] siempre
        [auto] automática
        [open] siempre abierta
        [wake-word] tras la palabra clave
       *[normal] normal
    }
settings-unset =
    { $setting ->
        [name] ninguno
        [server] red local
       *[other] lo habitual
    }
settings-heading = { CAP($title) } { $value }
settings-between = un número de { $least } a { $most }
settings-one-of = { OR($values) }
