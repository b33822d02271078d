spelling-what =
    { $setting ->
        [rules] un nombre para las reglas
        [name] tu nombre
       *[server] la dirección del servidor
    }
spelling-ask =
    { $by ->
        [tap] { spelling-by-touch }
        [swipe] { spelling-by-touch }
       *[other] { spelling-in-words }
    }
spelling-by-touch = Escribe o dicta { spelling-what }, o elige sus letras.
spelling-in-words =
    { $aloud ->
        [yes] Escribe { spelling-what }, o deletrea con letras o con palabras como agua, barco. Al final di "listo".
            "Borrar" quita una letra, y "alfabeto" te dice las palabras.
       *[no] Escribe { spelling-what }.
    }
spelling-letters = { LIST($letters) }.
spelling-nothing = Todavía no hay nada.
spelling-alphabet = { CAP(LIST($alphabet)) }. También números, { LIST($marks) }.
spelling-choose = Elegir letras
spelling-row = De { $first } a { $last }
spelling-marks = Signos
spelling-delete = Borrar
spelling-done = Listo
spelling-is-it = ¿Te llamo { $text }?
