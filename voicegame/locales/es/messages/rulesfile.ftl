### The words of a rules file stay English in every language.

rulesfile-no-such-rules = No hay reglas con el nombre { $name }.
rulesfile-written = Creé el archivo { $file } en la carpeta { $folder }. Edítalo, y luego di "cambiar las reglas".
rulesfile-unwritten = No puedo escribir en la carpeta { $folder }. Revisa sus permisos y el espacio en el disco.
rulesfile-missing = No puedo abrir el archivo de reglas { $file }. Revisa el nombre y la carpeta.
rulesfile-too-large = El archivo de reglas { $file } ocupa más de { $kilobytes } kilobytes. Comprueba que sea el correcto.
rulesfile-not-text = El archivo de reglas { $file } no es de texto. Guárdalo como texto, en UTF-8.
rulesfile-empty = El archivo de reglas { $file } está vacío. Di "crear un archivo de reglas" para tener uno de ejemplo.
rulesfile-endless = Con las reglas de { $file }, la partida podría no terminar nunca. Al menos cuatro cartas tienen que sumar siempre, y el total debe subir más de lo que baja.
rulesfile-mistake = El archivo de reglas { $file } tiene un error en la línea { $line }. { $advice }

rulesfile-syntax = Cada línea lleva un nombre sin repetir, un signo igual y un valor, con el texto entre comillas rectas.
rulesfile-version = La versión debe ser 1. Para una posterior hay que actualizar el juego.
rulesfile-based-on = Las reglas deben basarse en baazi, playroom, classic o five-card.
rulesfile-name = Ponles a las reglas un nombre propio, entre comillas, de hasta { $most } caracteres.
rulesfile-rising-only = El valor de rising only debe ser true o false.
rulesfile-unknown = { CAP($word) } no va aquí. Primero van name, based on, tokens y rising only, y luego las secciones cards y milestones, entre corchetes.
rulesfile-repeated = { CAP($word) } aparece dos veces.
rulesfile-card = { CAP($word) } no es una carta. En esta sección usa ace, de 2 a 10, jack, queen o king.
rulesfile-effect = Cada carta lleva, entre comillas, un número hasta 99, set y un número, double o halve. Después de una coma puede ir skip o reverse.
rulesfile-choice = La elección debe ser entre dos efectos distintos.
rulesfile-milestone = { CAP($word) } no es una meta. En esta sección usa un total de 1 a 99.
rulesfile-stakes = Cada meta lleva landing y passing, entre llaves, con un número de fichas de 0 a { $most }.
rulesfile-free-bust = Pasarse de 99 tiene que costar al menos una ficha, o la partida podría no terminar nunca.
rulesfile-many-milestones = Puede haber { $most } metas como máximo.

rulesfile-about = Tus propias reglas para Noventa y Nueve. Cambia lo que quieras, guarda el archivo y di "cambiar las reglas" para elegirlo.
rulesfile-about-base = baazi, playroom, classic o five-card. Lo que no diga este archivo se toma de esas reglas.
rulesfile-about-tokens = Las fichas con las que se empieza: 3, 6, 9 o 12.
rulesfile-about-rising-only = true si no cuenta caer en una meta bajando.
rulesfile-about-cards =
    Una carta puede sumar ("+5"), restar ("-10"), no hacer nada ("0"), fijar el total ("set 99"),
    duplicarlo ("double") o dejarlo en la mitad ("halve"). Puede dar a elegir ("+1 or +11") entre dos
    de estos: +1, +11, +10, -10, double y halve. Después de una coma, puede saltar un turno
    ("+3, skip"), cambiar el sentido ("reverse") o hacer otra cosa con totales altos
    ("+1 or +11, but +1 from 89", o "double, but halve from 50 if even").
rulesfile-about-milestones =
    Landing es lo que pierden los demás cuando caes justo en ese total. Passing es lo que pierdes tú
    si te pasas. Pon 0 en los dos para quitar una meta. La ronda termina al pasarse de 99, y también
    al caer justo, salvo que su landing sea 0.
