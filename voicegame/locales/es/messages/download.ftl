download-offer =
    { $deaf ->
        [yes] Para entenderte cuando hablas necesito
       *[no] Para entenderte mejor necesito
    } { $count ->
        [one] un modelo de voz, de { $megabytes } megas. ¿Lo descargo?
       *[other] { $count } modelos de voz, { $megabytes } megas en total. ¿Los descargo?
    }
download-started = Descargando en segundo plano.
download-under-way = La descarga va por el { $percent } por ciento.
download-progress = Descarga al { $percent } por ciento.
download-not-needed = Los modelos de voz ya están instalados.
download-unusable = Esta copia del juego no admite más modelos de voz.
download-failed =
    { $cause } { $more ->
        [yes] Pruebo con el siguiente modelo.
       *[no] { "" }
    }
download-done =
    { $whole ->
        [yes] Descarga terminada. Ahora te entenderé mejor.
       *[no] Se instaló un modelo de voz. Para el otro, di más tarde "mejorar el reconocimiento".
    }

download-natural-offer = La voz natural ocupa { $megabytes } megas. ¿La descargo?
download-natural-voice =
    { $speaking ->
        [yes] Esta es la voz natural. Para volver a la de antes, di "voz del sistema".
       *[no] Elegiste la voz natural. Para oírla, di "usar voz".
    }
    .touch = Elegiste la voz natural.
download-system-voice = Esta es la voz del sistema.
download-natural-not-in-language = La voz natural solo habla inglés.
download-natural-not-on-server = Este servidor no tiene voz natural.
download-natural-not-in-this-copy = Esta copia del juego no trae la voz natural. La página de instalación del manual explica cómo añadirla.
