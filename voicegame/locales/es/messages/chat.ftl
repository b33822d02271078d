chat-phrase =
    { $phrase ->
        [good_game] buena partida
        [hello] hola
        [good_luck] buena suerte
        [well_played] bien jugado
        [thank_you] gracias
       *[one_moment] un momento
    }
chat-from =
    { $long ->
        [yes] Mensaje de { $name }: "{ $text }". Fin del mensaje.
       *[no] Mensaje de { $name }: "{ $text }"
    }
chat-history = Últimos mensajes. { $lines } Fin de los mensajes.
chat-line =
    { $own ->
        [yes] Tú dijiste: "{ $text }".
       *[no] { $name } dijo: "{ $text }".
    }
chat-nothing = Todavía no hay mensajes.
chat-nothing-from =
    { $own ->
        [yes] No has dicho nada.
       *[no] { $name } no ha dicho nada.
    }
chat-whose = ¿Los mensajes de quién?

chat-ask =
    { $by ->
        [voice] Di tu mensaje.
        [words] Escribe tu mensaje.
       *[other] Elige un mensaje, o escribe uno.
    }
chat-ask-phrase = Di { OR($phrases) }. Los demás mensajes hay que escribirlos.
chat-check = Tu mensaje: "{ $text }". ¿Lo envío?
chat-sent = Enviado.
chat-not-sent = No lo envío.
chat-too-long = No lo envío. El máximo son { $most } caracteres.
chat-bad-characters = No lo envío. No puede llevar corchetes, signos de mayor o menor, ni caracteres invisibles.

chat-mute-whom = ¿A quién silencio?
chat-unmute-whom = ¿A quién quieres volver a oír?
chat-muted =
    { $muted ->
        [yes] Ya no oirás a { $name }, hasta que digas "quitar el silencio".
       *[no] Volverás a oír a { $name }.
    }
chat-nobody-muted = No has silenciado a nadie.
chat-verbs = di … | decí …
chat-question-words = qué … | cuánto … | cómo … | cuál … | cuántas … | de quién … | a quién … | quién …
chat-addressing =
    dile a { $name } que le deseo … | dile a { $name } que dije … | dile a { $name } que … | dile a { $name } … |
    decile a { $name } que … | decile a { $name } … | di a { $name } que … | di a { $name } … |
    decirle a { $name } que … | deséale … a { $name } | pregúntale a { $name } … | escríbele a { $name } … |
    hablar con { $name } | hablarle a { $name } | chatear con { $name } | escribirle a { $name } | mensaje a { $name } |
    avisa a { $name } que … | avísale a { $name } que …
chat-wishing =
    { $phrase ->
        [hello] saluda a { $name } | salúdame a { $name }
        [thank_you] las gracias a { $name } | agradece a { $name } | agradécele a { $name }
       *[other] desea { $words } a { $name }
    } | di { $words } a { $name } | dile { $words } a { $name } | { $words } { $name } | { $name } { $words }
chat-pronouns = él | ella | ellos
