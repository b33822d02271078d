common-list =
    { $joint ->
        [and]
            { $head } { $first ->
                [i] e
               *[other] y
            } { $last }
        [or]
            { $head } { $first ->
                [o] u
               *[other] o
            } { $last }
       *[plain] { $head }, { $last }
    }
common-sentence = { CAP($words) }.
common-label = { CAP($words) }
common-verbatim = { $words }
common-quoted = "{ $words }"
common-numbered = { $number }, { $label }

common-yes = Sí
    .also = vale | dale | claro
common-no = No
    .also = mejor no
common-question-help =
    { $yes_no ->
        [yes] { $question } Di "sí", "no" o "cancelar".
       *[no] { $question } Para no responder, di "cancelar".
    }
    .touch = { $question }
common-did-you-mean =
    { $intent ->
        [undo] ¿Deshago tu última jugada?
        [quit] ¿Quieres salir?
        [leave] ¿Quieres dejar la mesa?
        [chat] ¿Envío esa frase a toda la mesa?
       *[other] ¿Seguro?
    }
common-perhaps = ¿Quieres decir "{ $words }"?
common-cancelled = Cancelado.
common-staying = De acuerdo.

common-not-understood = No entiendo. Di "ayuda".
common-too-long = Esa línea es demasiado larga. El máximo son { $most } caracteres.
common-no-question = No hay ninguna pregunta pendiente.
common-which-card = ¿Qué carta?
common-say-help = Di "ayuda".
    .touch = { "" }
common-say-menu = Di menú.
common-starting = Abriendo Noventa y Nueve.
common-not-here = Eso no se puede hacer desde aquí.
common-elsewhere =
    { $topic ->
        [game] No hay ninguna partida en curso. Di "ayuda".
        [tutorial] Eso es para las lecciones. Di "tutorial".
        [online] Eso es para las mesas en línea.
        [lobby] Eso es para las mesas en línea, entre partidas.
        [menu] Eso está en el menú. Di "menú".
       *[here] Ahora no. Di "ayuda".
    }
common-nothing-earlier = No hay nada antes.
common-nothing-later = No hay nada después.
