lesson-talking = Hablar con el juego
lesson-talking-1 = Se juega hablando o escribiendo. Di "total".
    .again = Yo respondo a lo que me pidas. Di en voz alta la palabra "total", o escríbela y pulsa Enter.
    .hint = Di "total".
    .tap = Siempre puedes preguntar cómo va la partida. Toca Total.
    .swipe = Siempre puedes preguntar cómo va la partida. Desliza hasta Total y toca dos veces.
    .hint-tap = Toca Total.
    .hint-swipe = Desliza hasta Total y toca dos veces.
lesson-talking-2 = No hace falta que me dejes terminar. Interrúmpeme ahora: di "silencio". También sirve Escape. Vamos, córtame sin miedo, que yo sigo hablando y hablando.
    .again = Puedes cortarme cuando quieras. Para probarlo, di "silencio", o pulsa Escape.
    .hint = Di "silencio".
    .done = Muy bien. Siempre puedes decir "repite", "pista", "siguiente lección" o "menú".
    .tap = No hace falta que me dejes terminar. Prueba ahora. Toca Silencio.
    .swipe = No hace falta que me dejes terminar. Prueba ahora. Desliza hasta Silencio y toca dos veces.
    .hint-tap = Toca Silencio.
    .hint-swipe = Desliza hasta Silencio y toca dos veces.
    .done-touch = Muy bien. Las pistas y las demás lecciones están en Opciones de mesa.

lesson-turn = El objetivo y el turno
lesson-turn-1 = Gana quien conserve fichas hasta el final. En tu turno juegas una carta, que se suma al total. Di "mis cartas" para oír las tuyas.
    .again = Siempre tienes tres cartas en la mano. Di "mis cartas", y te las leo.
    .hint = Di "mis cartas".
    .tap = Gana quien conserve fichas hasta el final. En tu turno juegas una carta, que se suma al total. Primero escucha tus cartas. Toca Mis cartas.
    .swipe = Gana quien conserve fichas hasta el final. En tu turno juegas una carta, que se suma al total. Primero escucha tus cartas. Desliza hasta Mis cartas y toca dos veces.
    .hint-tap = Toca Mis cartas.
    .hint-swipe = Desliza hasta Mis cartas y toca dos veces.
lesson-turn-2 = El cinco suma 5. Di "cinco" para jugarlo.
    .again = Para jugar una carta, basta con nombrarla. Tienes un cinco, así que di "cinco".
    .hint = Basta con nombrar la carta.
    .tap = El cinco suma 5. Toca el cinco.
    .swipe = El cinco suma 5. Desliza hasta el cinco y toca dos veces.
    .hint-tap = Toca el cinco.
    .hint-swipe = Desliza hasta el cinco y toca dos veces.

lesson-plain = Cartas normales y figuras
lesson-plain-1 = El tres, el cinco, el seis, el siete y el ocho suman su número. La reina suma 12, y el rey, 13. El total es 10. Tienes un seis, una reina y un rey. ¿Con cuál llegas a 22?
    .again = Cada carta hace subir el total. Vamos en 10, y una de las tuyas da 22. Di cuál: seis, reina o rey.
    .hint = La reina suma 12.

lesson-special = El nueve, la jota y el cuatro
lesson-special-1 = El nueve no suma nada. La jota salta a quien sigue. El cuatro suma 4 y cambia el sentido. Tienes las tres. Juega la que deja a Robin sin turno.
    .again = Algunas cartas cambian a quién le toca. Con una de las tuyas, Robin pierde el turno. Di cuál: nueve, jota o cuatro.
    .hint = La jota salta a quien sigue.
lesson-special-2 = Tienes un nueve, un siete y un cuatro. Juega la que cambia el sentido.
    .again = Hay una carta que hace que los turnos vayan al revés. Di cuál: nueve, siete o cuatro.
    .hint = El cuatro cambia el sentido.

lesson-choices = El as, el diez y el dos
lesson-choices-1 = El as suma 1 u 11. El diez suma o resta 10. El dos lleva el total al doble o a la mitad. Tienes los tres. Di "as como once".
    .again = El as vale uno u once, y eliges tú. Di "as como once".
    .hint = Di "as", y te preguntaré cuánto quieres que valga.
    .touch = El as suma 1 u 11. El diez suma o resta 10. El dos lleva el total al doble o a la mitad. Tienes los tres. Juega el as y elige 11.
    .hint-touch = Juega el as y elige 11.
lesson-choices-2 = El total es 20. Tienes un seis, un diez y un dos. ¿Cómo lo dejas en 10?
    .again = El diez puede restar, y el dos puede dejar el total en la mitad. Vamos en 20. Di "menos diez", o "a la mitad".
    .hint = Di "menos diez", o "a la mitad".
    .hint-touch = Resta con el diez, o usa el dos para dejarlo en la mitad.

lesson-hitting = Caer en 33 y en 66
lesson-hitting-1 = Si caes justo en una meta, 33 o 66, los demás pierden una ficha. La reina suma 12, y el rey, 13. El total es 53. Tienes un siete, una reina y un rey. Juega la que cae en la meta.
    .again = Se trata de dejar el total justo en una meta. Vamos en 53, y una carta da 66. Di cuál: siete, reina o rey.
    .hint = Busca la carta que da 66.

lesson-over = Pasarse
lesson-over-1 = Si te pasas de 33 o de 66, pierdes una ficha. Las cartas normales suman su número. El total es 29. Tienes un tres, un seis y un ocho. No te pases.
    .again = Saltarse una meta cuesta una ficha, así que juega una carta baja. Vamos en 29. Di la que se queda por debajo de 33.
    .hint = Quédate por debajo de 33.

lesson-ninety-nine = El 99 y el final de la ronda
lesson-ninety-nine-1 = En 99 termina la ronda. Si caes justo, los demás pierden dos fichas. Si te pasas, las pierdes tú. Las cartas normales suman su número. El total es 92. Tienes un cinco, un siete y un ocho. Juega la que gana la ronda.
    .again = La última meta vale el doble. Vamos en 92, y una carta da 99. Di cuál: cinco, siete u ocho.
    .hint = Busca la carta que da 99.
    .done = Ya sabes lo básico.

lesson-keep-a-nine = Guárdate un nueve
lesson-keep-a-nine-1 = El nueve no suma nada, así que guárdate uno para salir de un apuro. El total es 64. Tienes un seis, un nueve y un rey. No te pases.
    .again = Cerca de una meta, te pasas con casi cualquier carta. Hay una que deja el total igual. Di cuál: seis, nueve o rey.
    .hint = Solo una de tus cartas se queda por debajo de 66.

lesson-land-exactly = Guarda los ases y los dieces
lesson-land-exactly-1 = El as suma 1 u 11, y el diez suma o resta 10, así que guárdalos para caer justo. El total es 76. Tienes un as, un diez y un seis. Cae en una meta.
    .again = A una meta también se llega bajando. Vamos en 76, y el diez puede restar. Di "menos diez".
    .hint = Puedes caer en 66 desde arriba.

lesson-do-the-sum = Haz la cuenta
lesson-do-the-sum-1 = Las cartas normales suman su número, así que calcula cuánto falta para la próxima meta. El total es 28. Tienes un tres, un cinco y un siete. Juega la que cae justo.
    .again = Cuenta desde el total hasta la meta. Vamos en 28. Di la carta que da 33: tres, cinco o siete.
    .hint = Busca la carta que da 33.

lesson-buy-time = Gana tiempo con la jota
lesson-buy-time-1 = La jota deja el total igual y salta a quien sigue. Ojo: contra un solo rival, te vuelve a tocar. Aquí hay dos. El total es 65. Tienes un cinco, una jota y una reina. Juega la que te salva.
    .again = Con cualquier carta que sume, te pasas. Una de las tuyas no suma nada. Di cuál: cinco, jota o reina.
    .hint = Solo una de tus cartas se queda por debajo de 66.

lesson-send-it-back = Devuelve el problema con el cuatro
lesson-send-it-back-1 = El cuatro suma 4 y cambia el sentido. Maya jugó justo antes que tú. El total es 61. Tienes un tres, un cuatro y un ocho. Devuélvele el problema.
    .again = Si cambias el sentido, Maya tendrá que jugar con un total peligroso. Di con qué carta: tres, cuatro u ocho.
    .hint = El cuatro cambia el sentido.
    .done = Ahora el problema es de Maya.

lesson-halving = La mitad te salva
lesson-halving-1 = El dos lleva el total al doble o a la mitad. Dividir te salva de un total alto, siempre que la mitad sea segura. El total es 96. Tienes un dos, un seis y una reina. Haz que baje.
    .again = Con el seis o con la reina te pasas. El dos puede dividir el total. Di "a la mitad".
    .hint = Di "a la mitad".
    .hint-touch = Usa el dos para dejarlo en la mitad.

lesson-coached-game = Una partida guiada

lesson-playroom = Reglas Playroom
lesson-playroom-1 = Aquí la jota, la reina y el rey suman 10, y la jota sigue saltando. El total es 56. Tienes una jota, un siete y un tres. Cae en una meta.
    .again = Una de tus cartas cae justo en la próxima meta. Di cuál: jota, siete o tres.
    .hint = Busca la carta que da 66.
lesson-playroom-2 = El dos no deja elegir. Si el total es par y de 50 o más, lo divide. Si no, lo duplica. El total es 96. Tienes un dos, un seis y una reina. No te pases.
    .again = Con el seis o con la reina te pasas. Este total es alto y par. Di "dos".
    .hint = El dos da 48.
    .done = Cerca de 99, el as vale 1 y el diez resta, sin preguntar. Y las metas solo cuentan subiendo.

lesson-classic = Reglas clásicas
lesson-classic-1 = Aquí solo se pierde una ficha al pasarse de 99. La jota y la reina suman 10, y el rey lleva directo a 99. El total es 40. Tienes un seis, una reina y un rey. Pon a Robin en apuros.
    .again = Una de tus cartas lleva el total al límite, donde casi cualquier otra se pasa. Di cuál: seis, reina o rey.
    .hint = Busca la carta que da 99.
lesson-classic-2 = Ahora el apuro es tuyo. El diez resta, el nueve no suma nada, y el cuatro solo cambia el sentido. El total es 99. Tienes un dos, una jota y un cuatro. No te pases.
    .again = Con cualquier carta que sume, te pasas. Una de las tuyas no suma nada. Di cuál: dos, jota o cuatro.
    .hint = El cuatro deja el total igual.
    .done = Así que guarda los cuatros, los nueves, los dieces y los reyes.

lesson-baazi = Reglas Baazi
lesson-baazi-1 = Aquí la jota solo salta. La reina suma 12, y el rey, 13. El total es 21. Tienes una jota, una reina y un rey. Cae en una meta.
    .again = Una de tus cartas cae justo en la primera meta. Di cuál: jota, reina o rey.
    .hint = Busca la carta que da 33.
lesson-baazi-2 = Con el dos eliges el doble o la mitad, y las metas también cuentan bajando. El total es 66. Tienes un dos, un seis y un ocho. Cae en una meta.
    .again = El dos puede dividir el total, y dejarlo en la meta de abajo. Di "a la mitad".
    .hint = Busca la jugada que da 33.
