spelling-what =
    { $setting ->
        [name] tu nombre
       *[server] la dirección del servidor
    }
spelling-ask =
    { $aloud ->
        [yes] Escribe { spelling-what }, o deletrea con letras o con palabras como agua, barco. Al final di "listo".
            "Borrar" quita una letra, y "alfabeto" te dice las palabras.
       *[no] Escribe { spelling-what }.
    }
spelling-letters = { LIST($letters) }.
spelling-nothing = Todavía no hay nada.
spelling-alphabet = { CAP(LIST($alphabet)) }. También números, { LIST($marks) }.
