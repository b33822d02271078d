daily-title = el reto del { $day }
daily-new =
    { $kind ->
        [first] El reto del { $day }, igual para todo el mundo. Tres fichas por cabeza, contra Robin. Cuenta el primer intento, sin pistas ni deshacer.
        [practice] El reto del { $day }, para practicar.
       *[usual] El reto del { $day }. Tres fichas por cabeza.
    }
daily-choices = Mejores jugadas: { $best } de { $choices }.
daily-streak =
    { $days ->
        [1] Racha: un día.
       *[other] Racha: { $days } días.
    }
daily-outcome =
    { $won ->
        [yes] Victoria, con { $left }.
       *[no] Derrota.
    }
daily-done = Ya has jugado este reto.
daily-share = Compartir
daily-replay = Volver a jugar
    .also = practicar | revancha
daily-share-heading = Noventa y nueve, el reto del { $day } de { $year }.
daily-nothing-to-share = Aún no hay resultado que compartir. Di "reto del día".
daily-no-aids = En el primer intento no hay pistas ni se puede deshacer.
daily-cannot-delete = Es tu primer intento del reto de hoy. Puedes terminarlo o rendirte.
daily-waiting = Te espera el reto del día.
