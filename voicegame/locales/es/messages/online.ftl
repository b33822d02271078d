online-entry =
    { $local ->
        [yes] Para jugar con alguien de tu red, { online-say } "crear mesa" y pásale el código, o "unirme" si tienes el suyo. Si está más lejos, "cambiar de servidor".
       *[no] Para jugar con alguien que conoces, { online-say } "crear mesa" y pásale el código, o "unirme" si tienes el suyo. O "buscar partida".
    }
online-entry-item =
    { $item ->
        [host] Crear mesa
        [join] Unirme
        [find_game] Buscar partida
        [open_tables] Mesas abiertas
        [server] Cambiar de servidor
       *[name] Cambiar mi nombre
    }
online-join-word = unirme
online-nameless = Visitante
online-name-is-heard = Los demás oirán tu nombre. Si no quieres darlo, di "saltar".
online-open-network = ¿Puedo abrir esta mesa a tu red local, para que entren tus amigos?
online-connecting = Conectando.
online-connecting-help = Conectando. Para dejarlo, { online-say } "cancelar".
online-you-are = Juegas como { $name }.
online-link =
    { $state ->
        [lost] Se cortó la conexión. Intento recuperarla.
       *[restored] Ya hay conexión.
    }
online-address =
    { $local ->
        [yes] El servidor está en esta red.
       *[no] El servidor es { $server }.
    }
online-address-hosted = El servidor es { $host }, puerto { $port }.
online-address-page = El servidor es la dirección de esta página.

online-code = Código de la mesa: { $digits }
online-code-other = O con palabras en inglés: { $words }.
online-code-spelled = { $word }: { $letters }.
online-code-ask = ¿Cuál es el código de la mesa? Son 7 cifras, o 3 palabras en inglés.
online-code-more = { CAP($so_far) }, ¿y qué más?

online-needs-server = Las mesas abiertas están en un servidor. Di "cambiar de servidor" para dar su dirección. Con amigos en esta red, di "crear mesa" o "unirme".
online-no-tables = No hay mesas abiertas. ¿Abro una, y esperamos a que llegue alguien?
online-no-other-tables = No hay más mesas abiertas.
online-tables =
    { $cut ->
        [yes] Mesas abiertas: { $total }. Te leo { $read }.
       *[no]
            { $total ->
                [one] Hay una mesa abierta.
               *[other] Hay { $total } mesas abiertas.
            }
    }
online-listed =
    { $playing ->
        [yes] la mesa de { $host }, en plena partida, con { AND($parts) }
       *[no] la mesa de { $host }, con { AND($parts) }
    }
online-people =
    { $count ->
        [one] una persona
       *[other] { $count } personas
    }
online-bots =
    { $count ->
        [one] un bot
       *[other] { $count } bots
    }
online-join-it = ¿Quieres entrar?
online-move-check = ¿Dejas tu puesto en esta mesa para ir a otra?
online-say =
    { $by ->
        [words] di
       *[other] elige
    }
online-invited =
    { $elsewhere ->
        [yes] Es una invitación a una mesa en { $server }. ¿Quieres entrar?
       *[no] Es una invitación a una mesa. ¿Quieres entrar?
    }
online-own-seat = En esa mesa hay un puesto guardado para { $name }. ¿Eres tú?
online-page-needs-server = Para jugar con otros hace falta un servidor. Abre la invitación de un amigo, o da una dirección con "cambiar de servidor".
online-own-name =
    me llamo … | mi nombre es … | llámame … | me dicen … | soy … | es … | solo … | pues … | … por favor
online-code-first = Elige la primera de las { $count } cifras.
online-code-pad = Elegir las cifras
