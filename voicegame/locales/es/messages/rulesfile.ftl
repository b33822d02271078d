### The words of a rules file stay English in every language.

rulesfile-no-such-rules = No hay reglas con el nombre { $name }.
rulesfile-written = Creé el archivo { $file } en la carpeta { $folder }. Edítalo, y luego di "otras reglas".
rulesfile-unwritten = No puedo escribir en la carpeta { $folder }. Revisa sus permisos y el espacio en el disco.
rulesfile-missing = No puedo abrir el archivo de reglas { $file }. Revisa el nombre y la carpeta.
rulesfile-empty = El archivo de reglas { $file } está vacío. Di "crear un archivo de reglas" para tener uno de ejemplo.
rulesfile-endless = Con las reglas de { $file }, la partida podría no terminar nunca. Al menos cuatro cartas tienen que sumar siempre, y el total debe subir más de lo que baja.
rulesfile-mistake = El archivo de reglas { $file } tiene un error en la línea { $line }. { $advice }

rulesfile-syntax = Cada línea lleva un nombre, un signo igual y un valor.
rulesfile-version = La versión debe ser 1. Para una posterior hay que actualizar el juego.
rulesfile-based-on = Las reglas deben basarse en baazi, playroom, classic o five-card.
rulesfile-name = Ponles a las reglas un nombre propio, entre comillas, de hasta { $most } caracteres.
rulesfile-rising-only = El valor de rising only debe ser true o false.
rulesfile-unknown = No conozco { $word }. Cada línea es para una carta, o para name, based on, tokens, hand o rising only. Los totales van en la sección milestones.
rulesfile-repeated = { CAP($word) } aparece dos veces.
rulesfile-card = { CAP($word) } no es una carta. En esta sección usa ace, de 2 a 10, jack, queen o king.
rulesfile-effect = Cada carta lleva un número hasta 99, set y un número, double o halve. Entre dos va "or". Después de una coma puede ir skip, reverse o choose next.
rulesfile-choice = La elección debe ser entre dos efectos distintos.
rulesfile-milestone = { CAP($word) } no es una meta. En esta sección usa un total de 1 a 99.
rulesfile-stakes = Cada meta lleva landing y passing, entre llaves, con un número de fichas de 0 a { $most }.
rulesfile-free-bust = Pasarse de 99 tiene que costar al menos una ficha, o la partida podría no terminar nunca.
rulesfile-many-milestones = Puede haber { $most } metas como máximo.

rulesfile-about = Tus propias reglas para Noventa y Nueve. Cambia lo que quieras, guarda el archivo y di "otras reglas" para elegirlo.
rulesfile-about-tokens = Las fichas con las que se empieza, de 1 a 20.
rulesfile-about-rising-only = true si no cuenta caer en una meta bajando.
rulesfile-about-cards =
    Una carta puede sumar ("+5"), restar ("-10"), no hacer nada ("0"), fijar el total ("set 99"),
    duplicarlo ("double") o dejarlo en la mitad ("halve"), o dar a elegir entre dos ("+20 or -20").
    Tras una coma, puede saltar un turno ("+3, skip"), cambiar el sentido ("reverse"), elegir quién
    sigue ("choose next") o hacer otra cosa con totales altos ("+1 or +11, but +1 from 89"). Una sola
    carta puede tener su línea: "rey de picas" = "lleva a 99".
rulesfile-about-milestones =
    Landing es lo que pierden los demás cuando caes justo en ese total. Passing es lo que pierdes tú
    si te pasas. Pon 0 en los dos para quitar una meta. La ronda termina al pasarse de 99, y también
    al caer justo, salvo que su landing sea 0.
rulesfile-unreadable =
    { $cause ->
        [too-large] El archivo de reglas { $file } ocupa más de { $kilobytes } kilobytes. Comprueba que sea el correcto.
        [rich-text] El archivo de reglas { $file } es texto enriquecido. En TextEdit, elige Formato, Convertir a texto sin formato, y guárdalo de nuevo.
       *[not-text] El archivo de reglas { $file } no es texto sin formato. Guárdalo como texto.
    }
rulesfile-slow = Con las reglas de { $file }, jugando con cuidado casi nadie perdería fichas. Haz que menos cartas bajen el total, o que más lo suban.
rulesfile-hand = La mano tiene 3, 4 o 5 cartas.
rulesfile-skips-and-chooses = Una carta no puede saltar a un jugador y elegir al siguiente a la vez.
rulesfile-elsewhere = Ese archivo está fuera de la carpeta del juego, así que no lo toco. Di "otras reglas" para dejar de usarlo.
rulesfile-not-kept = No se pudieron guardar las reglas, porque no hay espacio.
rulesfile-too-many = Ya hay { $most } juegos de reglas. Elige uno para cambiarlo.
rulesfile-name-taken = Ya hay reglas llamadas { $name }. Elige otro nombre.
rulesfile-choose = Elige el archivo de reglas.
rulesfile-handed-over = Las reglas están en { $file }. Irá a tus descargas.
rulesfile-huge = { $file } es demasiado grande para ser un archivo de reglas. Elige otro.
rulesfile-about-hand = Las cartas de cada jugador: 3, 4 o 5.
