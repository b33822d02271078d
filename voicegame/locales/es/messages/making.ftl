### Making rules by talking or tapping.

making-title = Cambiar las reglas
making-ask =
    { $first ->
        [no] ¿Algo más?
       *[yes]
            { $words ->
                [yes] Di un cambio, como "el rey lleva a 99" o "cinco cartas cada uno". O di "otras reglas", o "listo".
               *[no] Elige qué cambiar.
            }
    }
making-item =
    { $item ->
        [card] Una carta
        [hand] Cartas en la mano
        [tokens] Fichas
        [milestones] Metas
        [name] Nombre
        [other] Otras reglas
        [undo] Deshacer
        [open] Abrir un archivo de reglas
        [write] Crear un archivo de reglas
        [read] Leer los cambios
        [drop] Descartar los cambios
        [copy] Otras reglas nuevas
        [delete] Borrar estas reglas
        [plus] Suma
        [minus] Resta
        [set] Fija el total
        [double] Duplica
        [halve] Deja en la mitad
        [nothing] Sin cambio
        [choice] Dos opciones
        [turn] Quién sigue
        [suit] Un solo palo
        [usual] Como siempre
        [skip] Salta turno
        [reverse] Cambia el sentido
        [choose] Lo elige quien la juega
        [three] Las tres metas: 33, 66 y 99
        [limit] Solo pasarse de 99
       *[done] Listo
    }
making-which-card = Qué carta
making-instead = { $rule } En su lugar
making-first = Primera opción
making-second = Segunda opción
making-row = De { $first } a { $last }
making-how-many = { making-item }: ¿de { $first } a { $last }?
making-tokens = Fichas: { $tokens } cada uno.
making-called = Se llaman { $name }.
making-call-it = cámbiale el nombre a … | cámbiales el nombre a … | cambia el nombre a … | llámalas reglas de … | llámalas reglas … | llámalas … | llámala … | llámalo … | ponles … | ponle de nombre … | se llaman … | que se llamen … | el nombre es … | guárdalas como …
making-not-understood = No entendí. Di una carta y lo que hace, o di "listo".
    .touch = Elige qué cambiar.
making-already = Ya es así.
making-slow = Sin cambios: jugando con cuidado casi nadie perdería fichas. Más cartas deben subir el total.
making-too-large = Una carta admite un número hasta 99.
making-long-name = El nombre lleva de 1 a { $most } caracteres.
making-done-too = ya está | eso es todo | nada más | terminé
making-delete-too = bórralas | borra estas reglas | borra las reglas | elimínalas | borrar
making-delete = ¿Borro las reglas { $name }? Las partidas guardadas las conservan.
making-no-longer =
    { CAP(FORM($card, "the")) } ya no { $turn ->
        [skips] salta a nadie
        [reverses] cambia el sentido
       *[chooses] deja elegir quién sigue
    }.
making-copy-too = un conjunto nuevo | un juego nuevo | unas reglas nuevas | haz una copia | cópialas | unas nuevas | otro juego de reglas
making-name-only = … por favor | … mejor | … entonces
making-help = Di una carta y lo que hace, como "el rey lleva a 99". O di "cinco cartas cada uno", "tres fichas cada uno", "sin 33 ni 66", "llámalas Abuela", "deshacer", "haz una copia", "cancelar" o "listo".
    .touch = Elige qué cambiar, y luego Listo.
making-which-milestones = ¿Qué totales cuentan? 1, el 33, el 66 y el 99. 2, solo pasarse de 99.
making-undone = Deshecho.
making-keep-old = ¿Conservo también las reglas { $name } como estaban?
making-drop = ¿Descarto los cambios?
making-dropped = Cambios descartados.
making-deleted = Reglas borradas.
making-built-in = Las reglas { $name } vienen con el juego, y se quedan.
making-read-too = qué he cambiado | qué ha cambiado | léemelas
making-undo-too = quita eso | eso no
making-drop-too = empezar de nuevo | olvídalo todo
making-copied = Ahora es una copia. Las anteriores quedan como estaban.
making-nothing-to-undo = No hay ningún cambio que deshacer.
