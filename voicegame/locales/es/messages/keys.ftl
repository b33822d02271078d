keys-name =
    { $key ->
        [left] Flecha izquierda
        [right] Flecha derecha
        [up] Flecha arriba
        [down] Flecha abajo
        [enter] Enter
        [escape] Escape
        [pageup] Retroceso de página
        [pagedown] Avance de página
        [question] Signo de interrogación
        [space] Espacio
       *[other] { $written }
    }
keys-control = Control { $key }
keys-fixed =
    { $key ->
        [left] la carta anterior
        [right] la carta siguiente
        [enter] juega la carta elegida, o acepta la opción elegida
        [up] la opción anterior de un menú, o lo que escribiste antes
        [down] la opción siguiente de un menú, o lo que escribiste después
       *[escape] calla la voz, y luego cancela
    }
keys-action =
    { $action ->
        [help] ayuda
        [first_card] primera carta
        [second_card] segunda carta
        [third_card] tercera carta
        [fourth_card] cuarta carta
        [fifth_card] quinta carta
        [total] total
        [hand] mis cartas
        [tokens] fichas
        [turn] turno
        [hint] pista
        [repeat] repetir
        [status] estado
        [talk] hablar
        [key_help] ayuda de teclas
        [earlier] antes
        [later] después
        [yes] sí
        [no] no
        [undo] deshacer
        [options] opciones de mesa
        [menu] menú
       *[quit] salir
    }
keys-means = { $key }: { $meaning }.
keys-types = escribe
keys-nothing = nada
keys-of-action = { CAP($action) }: { OR($keys) }.
keys-does-nothing = { $key } no hace nada. Para escribir, pulsa la barra diagonal.
keys-choose-card =
    { $by ->
        [swipe] Desliza a un lado para elegir una carta.
       *[other] Elige una carta con las flechas izquierda y derecha.
    }
keys-choose-option =
    { $by ->
        [swipe] Desliza a un lado para elegir.
       *[other] Elige con las flechas.
    }
keys-help =
    { $hand ->
        [yes] Con el teclado: izquierda y derecha recorren tus cartas, y Enter juega una. Con Escape me callo. Escribe "teclas" para oír el resto.
       *[no] Con el teclado: las flechas recorren las opciones, y Enter elige una. Con Escape me callo. Escribe "teclas" para oír el resto.
    }
keys-help-on = Ayuda de teclas. Pulsa cualquiera para oír qué hace. Se sale con Escape.
keys-help-off = Fin de la ayuda de teclas.

keys-which-action = ¿Para qué acción? Di una, por ejemplo "total", o usa las flechas.
keys-how-to-bind = Escribe, por ejemplo: asignar total a F5. Las acciones son: { OR($actions) }.
keys-press-new = Pulsa la nueva tecla para { $action }. Escape cancela.
    .touch = En un teclado, pulsa la nueva tecla para { $action }.
keys-unusable = Esa no sirve. Usa una tecla de función, Control con una letra, o un solo carácter.
keys-bound =
    { $quick ->
        [yes] { $key }: { $action }, con las teclas rápidas.
       *[no] { $key }: { $action }.
    }
keys-taken = Ya no sirve para { $action }.
keys-kept-by-browser = Sin cambios. El navegador se reserva { $key }.
