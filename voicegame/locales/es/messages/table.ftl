### No player's gender is known, so the host is "quien dirige la mesa", and nobody is "listo".

table-you = tú
table-members =
    { $count ->
        [0] En la mesa solo estás tú.
       *[other] En la mesa: { AND($names) }.
    }
table-bots =
    { $count ->
        [one] { AND($names) } es un bot de nivel { $level }.
       *[other] { AND($names) } son bots de nivel { $level }.
    }
table-mark =
    { $count ->
        [one]
            { $mark ->
                [watching] { AND($names) } está mirando.
                [ready] { AND($names) } ya quiere empezar.
               *[away] { AND($names) } está ausente.
            }
       *[other]
            { $mark ->
                [watching] { AND($names) } están mirando.
                [ready] { AND($names) } ya quieren empezar.
               *[away] { AND($names) } están ausentes.
            }
    }
table-own-mark =
    { $mark ->
        [watching] Estás mirando.
       *[ready] Por tu parte, todo listo.
    }
table-host =
    { $own ->
        [yes] Tú diriges la mesa.
       *[no] { $name } dirige la mesa.
    }
table-is-locked = La mesa está bloqueada.
table-is-open = Puede entrar cualquiera.

table-options = { CAP(LIST($parts)) }.
table-tokens = { $tokens ->
            [1] una ficha
           *[other] { $tokens } fichas
        }
table-rules = reglas { $name }
table-rules-differ = Aquí las reglas son distintas.
table-rising-only = solo subiendo
table-no-hints = sin pistas
# A synthesizer would say "veintiuno segundos".
table-seconds =
    { $seconds ->
        [1] un segundo
        [21] veintiún segundos
        [31] treinta y un segundos
        [41] cuarenta y un segundos
        [51] cincuenta y un segundos
        [61] sesenta y un segundos
        [71] setenta y un segundos
        [81] ochenta y un segundos
        [91] noventa y un segundos
       *[other] { $seconds } segundos
    }
table-turn-seconds = { table-seconds } por turno
table-hints =
    { $on ->
        [yes] Se permiten pistas.
       *[no] No se permiten pistas.
    }
table-timer =
    { $seconds ->
        [0] Sin límite de tiempo.
       *[other] { CAP(table-seconds) } por turno.
    }
table-ask-tokens = ¿Cuántas fichas: { OR($counts) }?
table-ask-any-tokens = ¿Cuántas, de 1 a { $most }?
table-other-tokens = Otro número
table-timer-range = El reloj puede ser de { $least } a { $most } segundos.

table-waiting-for-host = Esperando a que { $host } empiece.
table-host-may-start = { CAP(table-say) } "empezar" cuando no falte nadie, o "añadir un bot".
table-host-alone =
    { $open ->
        [yes] Esperando a que llegue alguien. Mientras, { table-say } "jugar sin conexión" para jugar con bots, y yo te aviso.
       *[no] Pasa el código a tus amigos, y { table-say } "empezar" cuando lleguen. O { table-say } "añadir un bot".
    }
table-all-ready = Todo listo. { CAP(table-say) } "empezar".
table-will-call = Te aviso cuando llegue alguien.
table-wait-ended = Ya no esperas a nadie.
table-called-back =
    { $saved ->
        [yes] Volvemos a tu mesa en línea. La partida con los bots queda guardada.
       *[no] Volvemos a tu mesa en línea.
    }
table-start-when-ready =
    { $host ->
        [yes] { CAP(table-say) } "empezar" cuando quieras.
       *[no] Quien dirige la mesa puede empezar la partida.
    }
table-rematch =
    { $host ->
        [yes] Para jugar otra, { table-say } "revancha".
       *[no] Quien dirige la mesa puede empezar la revancha.
    }
table-standings =
    Después de { $games ->
        [one] una partida
        [21] veintiuna partidas
        [31] treinta y una partidas
       *[other] { $games } partidas
    }: { LIST($rows) }.
table-standing =
    { $own ->
        [yes]
            { $wins ->
                [0] tú no has ganado ninguna
                [one] tú has ganado una
               *[other] tú has ganado { $wins }
            }
       *[no]
            { $wins ->
                [0] { $name } no ha ganado ninguna
                [one] { $name } ha ganado una
               *[other] { $name } ha ganado { $wins }
            }
    }
table-no-standings = En esta mesa todavía no ha terminado ninguna partida.
table-help =
    { $host ->
        [yes] Di "empezar", "añadir un bot", "seis fichas", "activa el reloj", "abrir la mesa", "código", "quién está" o "dejar la mesa". Para el resto, di "comandos".
       *[no] Di "todo listo", "solo mirar", "quién está" o "dejar la mesa". Para saludar: "di hola". Para el resto, di "comandos".
    }
    .touch = Elige qué hacer. El resto está en Personas y en Configurar la mesa.

table-game-begins = Empieza la partida, con { $tokens ->
            [1] una ficha
           *[other] { $tokens } fichas
        } por cabeza.
table-listening-in = Hay una partida en curso, y tú la escuchas.
table-round = Ronda { $round }.
table-game-ended = La partida se canceló. No gana nadie.
table-still-waiting =
    { $host ->
        [yes] Seguimos esperando a { $name }. Puedes decir "dar un puesto a un bot".
       *[no] Seguimos esperando a { $name }.
    }
table-help-game =
    { $host ->
        [yes] En línea, también "quién está", "di buena partida", "parar la partida" o "dejar la mesa".
       *[no] En línea, también "quién está", "di buena partida", "solo mirar" o "dejar la mesa".
    }
table-no-undo = En línea no se pueden deshacer las jugadas.
table-hints-are-off = En esta mesa no se permiten pistas.
table-no-pause = En línea no hay pausa.
table-always-saved = Las partidas en línea se guardan solas.
table-move-on-its-way = Tu jugada va en camino.
table-no-game = No hay ninguna partida en curso.
table-not-during-game = En esta mesa hay una partida en curso. Para irte, di "dejar la mesa".

table-news =
    { $kind ->
        [joined] Llega { $name }.
        [left] { $name } se va.
        [removed] Se expulsa a { $name }.
        [dropped] { $name } está ausente.
        [returned] Vuelve { $name }.
        [bot-holds-seat] Un bot juega por { $name }.
        [seat-to-bot] Un bot juega por { $name }.
        [new-host] Ahora { $name } dirige la mesa.
        [time-added] { CAP(table-seconds) } más para { $name }.
        [time-up] Se acabó el tiempo. Hago por { $name } la jugada más segura.
        [watching]
            { $playing ->
                [yes] { $name } se queda mirando, y sigue un bot.
               *[no] { $name } solo va a mirar.
            }
        [dealt-in]
            { $playing ->
                [yes] { $name } vuelve a jugar.
               *[no] { $name } jugará la próxima partida.
            }
        [willing] { $name } ya quiere empezar.
        [unwilling] { $name } pide esperar.
        [locked] { $name } bloquea la mesa.
        [unlocked] { $name } desbloquea la mesa.
        [open-to-all] { $name } abre la mesa a cualquiera.
       *[private] { $name } hace privada la mesa.
    }
table-own-news =
    { $kind ->
        [removed] Te expulsaron de la mesa.
        [seat-to-bot] Le dieron tu puesto a un bot. Para recuperarlo, di "cuenta conmigo".
        [new-host] Ahora diriges tú la mesa.
        [time-short]
            { $seconds ->
                [one] Queda un segundo. Juega, o di "más tiempo".
               *[other] Quedan { table-seconds }. Juega, o di "más tiempo".
            }
        [time-added] { CAP(table-seconds) } más.
        [time-up] Se acabó el tiempo. Hago por ti la jugada más segura.
        [watching]
            { $playing ->
                [yes] Te quedas mirando, y un bot juega por ti. Para volver, di "cuenta conmigo".
               *[no] Te quedas mirando hasta que digas "cuenta conmigo".
            }
        [dealt-in]
            { $playing ->
                [yes] Ya estás en la partida.
               *[no] Jugarás la próxima partida.
            }
        [willing] Por tu parte, todo listo.
        [unwilling] Pido que te esperen.
        [locked] Mesa bloqueada. No puede entrar nadie más.
        [unlocked] Mesa desbloqueada.
        [open-to-all] La mesa está abierta a cualquiera en este servidor.
       *[private] La mesa es privada. Para entrar hace falta el código.
    }

table-only-host = Eso solo puede hacerlo quien dirige la mesa. Pídeselo a { $host }.
table-nobody = No hay nadie a quien elegir.
table-remove-whom = ¿A quién expulso?
table-remove-check = ¿Expulso a { $name } de la mesa?
table-hand-over-whom = ¿A quién le cedes la mesa?
table-hand-over-check = ¿Le cedes la mesa a { $name }?
table-replace-whom = ¿Por quién juega el bot?
table-replace-check = ¿Pongo un bot a jugar por { $name }?
table-open-check = ¿Abro la mesa a cualquiera en este servidor?
table-end-check = ¿Termino la partida para todos?
table-watch-check = ¿Te quedas mirando, y juega un bot por ti?
table-leave-check = ¿Dejas tu puesto definitivamente?
table-left = Dejaste la mesa.
table-stop-how = ¿{ CAP(OR($ways)) }?
table-do-end = terminar la partida para todos
    .also = terminar la partida | terminar | para todos
table-do-watch = solo mirar
table-do-leave = dejar la mesa
table-do-stay = seguir

table-action =
    { $action ->
        [start] Empezar
        [ready]
            { $on ->
                [yes] Todo listo
               *[no] No empiecen
            }
        [more_time] Más tiempo
        [code] Código
        [players] Quién está
        [chat] Chat
        [chat_history] Leer el chat
        [play_offline] Jugar sin conexión mientras
        [standings] Clasificación
        [deal_in] Cuenta conmigo
        [watch] Solo mirar
        [open_to_all]
            { $on ->
                [yes] Abrir la mesa
               *[no] Mesa privada
            }
        [lock]
            { $on ->
                [yes] Bloquear la mesa
               *[no] Desbloquear la mesa
            }
        [rule_set] Reglas de la mesa
        [ask_for] Fichas iniciales
        [timer]
            { $on ->
                [yes] Activar el reloj
               *[no] Quitar el reloj
            }
        [table_hints]
            { $on ->
                [yes] Permitir pistas
               *[no] Quitar las pistas
            }
        [mute]
            { $on ->
                [yes] Silenciar a alguien
               *[no] Quitar el silencio
            }
        [replace] Dar un puesto a un bot
        [hand_over] Ceder la mesa
        [remove] Expulsar a alguien
        [end_game] Terminar la partida
       *[leave] Dejar la mesa
    }
table-say =
    { $by ->
        [words] di
       *[other] elige
    }
table-do-rematch = Revancha
table-do-share = Compartir el enlace
table-do-go-back = Volver a mi mesa en línea
table-do-stop-waiting = Dejar de esperar jugadores
table-stop-waiting-check = ¿Dejas tu mesa en línea, y ya no esperas a nadie?
table-people = Personas
table-setup = Configurar la mesa
table-bot-played = Un bot jugó por ti mientras no estabas.
table-name-later = Los demás te oirán como { $name } hasta que termine esta partida.
table-renamed =
    { $own ->
        [yes] En la mesa ya eres { $new }.
       *[no] { $old } ahora se llama { $new }.
    }
table-choose-bot = Elegir un bot
