# The words of Spanish, for Spain and Latin America alike. en/words.yaml explains each field.
# Accents are ignored, so "sí" is also "si", "pasó" is "paso", and most voseo is already "tú".

numbers: es
confirm_moves: false
wake_words: oye crupier, computadora, querido crupier
prompt: juega el as de corazones diez menos doble mitad deshacer fichas ayuda rey cuatro sí reina ocho no
  as seis tres sota diez cinco jota dos nueve dama siete
spellings: {
  as: "has, haz", sí: si, más: "mas, +", menos: "-", qué: que, quién: quien, cuál: cual, cómo: como,
  cuánto: cuanto, cuántas: cuantas, dónde: donde, sé: se, jota: J, sota: zota, rey: rei, hola: ola,
  tréboles: treboles, bot: "vot, bod", bots: "vots, bods", baazi: "basi, bazi", crupier: croupier,
  primera: 1ª, segunda: 2ª, tercera: 3ª}
decoys: y, pero, que, de, en, con, por, él, ella, ellos, esto, eso, era, fue, hay, muy, todo, nada,
  aquí, allí, cuando, bien, ahora, gente, casa, cosa, día, días, vez, vas, voz, dios, tos, tren, cuarto,
  cuadro, circo, siento, mucho, noche, nuevo, mueve, llueve, gota, nota, ropa, sopa, ley, pena, cama
sounds: {ch: C, qu: k, "c(?=[ei])|z": s, c: k, "g(?=[ei])": j, h: "", "ll|y": i, "[vb]": p, d: t, g: k}

alphabet: {
  agua: a, barco: b, casa: c, dedo: d, elefante: e, fuego: f, gato: g, hotel: h, isla: i, jirafa: j,
  kilo: k, luna: l, mono: m, naranja: n, ñandú: ñ, oveja: o, perro: p, queso: q, rosa: r, silla: s,
  tomate: t, uva: u, violeta: v, wifi: w, xilófono: x, yate: y, zapato: z}
letter_names: {
  be: b, be larga: b, ce: c, de: d, efe: f, ge: g, hache: h, jota: j, ka: k, ele: l, eme: m, ene: n,
  eñe: ñ, pe: p, cu: q, erre: r, ese: s, te: t, uve: v, ve corta: v, uve doble: w, doble ve: w,
  doble u: w, equis: x, i griega: y, ye: y, zeta: z}
digits: cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve
marks: {punto: ".", guion: "-", dos puntos: ":", barra: "/", espacio: " "}
done: listo
delete: borrar
list_alphabet: alfabeto

patterns:
  # After a comma, "no" corrects and "sí" agrees. Without one they are "not" and "if".
  '^\W*(no\W+)*no\s*[,.!]\W*(mejor |quiero (jugar )?|juega |pon |tira )?(?=(el|la) )': 'no dije '
  '^\W*(no\W+)*no\s*[,.!]\W*(?=(a la mitad|mitad|entre dos|por dos|al doble|doble|restando|sumando|(para|hacia) (abajo|arriba))\b)': 'no dije '
  '^\W*(no\W+)*no\s*[,.!]\W*(?=(sigo|seguimos|sigamos)\b)': ''
  '^\W*((ah|pues|bueno|entonces|ahora|si)\W+)*si\s*[,.!]\W*(?=(el|la) (as|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|jota|sota|reina|dama|rey|[2-9]|10)\b)': ''
  '^\W*((ah|pues|bueno)\W+)*entonces si\s*[,.!]\W*(?=(a la mitad|mitad|al doble|doble)\b)': ''
  '^\W*de una\W*$': si
  # Before a card, "qué nervios," and "si es así," are no questions, so they must not come first.
  '^(?=\W*((uy|ay|pues|bueno)\W+)*(que|si|como) [^?]*[,.:!]\W*((pues|bueno|entonces|va)\W+)*(el|la) \w+( de \w+)?[.!]*$)': 'ea '
  '^\W*si\s*[,.!]\W*(?=(juega|pon|tira) (el|la) )': ''
  '^\W*((juega|juego|jugar) )?(el )?(a(?![.!])|has|haz|az)\b(?=\W*$| de (pic|cor|tre|dia|esp)| como (11?|uno|once)\b)': '\1as'
  '^\s*(juega )?a([cd])\b': '\1as de \2'
  '^\s*(juega ah\b|ah(?= +(como +)?11?\b))': as de h  # Alone, "ah" is only a sigh.
  '\bas de c\b': as de treboles
  '\bas de d\b': as de diamantes
  '\bas de h\b': as de corazones
  '\b(q|k)\b(?= (?!de\b|por\b|y\b)[a-z])': que
  # The article changes these: "abrir la mesa" and "empezar la partida" are for a table's host.
  '\babr\w+ una (mesa|sala)': crear mesa
  '\b(empez|empiez|empec|comenz|comienz|comenc|inici)\w* (una partida|un juego)( nuev[ao])?': nueva partida
  '^\W*(sube|baja)le( un poco| un poquito| tantito|,? por favor)*\W*$': '\1 volumen'
  '^\W*(me )?voy a salir\W*$': adios  # It may only mean leaving the room, so it is asked about.
  # Chat goes to the whole table, so a message for one person is asked for again.
  '^\W*(dile|decile|escribele|escribile) a (?!todos\b)\w+ que .*': dictar
  '^\W*una partid(it)?a\W*$': nueva partida
  '\bun juego\b': el juego
  '\buna (de verdad|en serio)\b': nueva partida
  '\bcon una ficha': con 1 ficha
  # "Un" and "una" are articles, unless they count something.
  '(?<!ta y )(?<!ciento )\buna? (?!(solo )?(bot|robot|rival|oponente|contrincante|adversario|maquina|facil|dificil|medio|intermedio|experto|principiante|minuto|segundo)\b)': ''

synonyms:
  # Verbs: the infinitive, voseo, usted and joined pronouns become one form.
  juega: jugar, jugá, juegue, juégame, jugame, jugarme, juegas, jugás, jugamos, juguemos
  pon: poner, poné, ponga, ponme, poneme, póngame, ponle, ponele, ponlo, ponelo, ponla, ponerme, ponerlo, pones, pongamos
  tira: tirar, tire, tiremos, tiramos, tiras, tírame, tírale
  echa: echar, eche, echemos, echamos, échame, échale
  usa: usar, use, usemos, usamos, utiliza, utilizar, utilice
  saca: sacar, saquemos, saque, sácalo, sácala, sácale
  quita: quitar, quite, quítale, quítame, quitarle
  sube: subir, subí, suba, súbele, subile, súbelo, subilo, súbeme, subirle, súbale
  baja: bajar, baje, bájale, bájalo, bájame, bajarle, bájele, bajarlo
  habla: hablar, hable, háblame, hábleme, hablarme
  repite: repetir, repetí, repita, repítelo, repetilo, repítalo, repíteme, repetime, repítame, repítemelo, repetímelo, repetirlo, repetirme, repites, repetís, repetírmelo
  lee: leer, lea, léeme, léame, leerme, lees
  explica: explicar, explique, explícame, explíqueme, explicarme, explicas, explícamelo, explícalo
  recuerda: recuérdame, recordame, recuérdeme, recordarme, recuerdas, recordás
  enseña: enseñar, enséñame, enséñeme, enseñarme, enseñas
  ayuda: ayudar, ayúdame, ayúdeme, ayudarme, ayudas
  cambia: cambiar, cambie, cámbiame, cámbiate, cambiarme, cambiemos, cámbialo, cambiamos
  activa: activar, active, actívame, enciende, encender, encendé, encienda, prende, prender, prenda, habilita, habilitar
  desactiva: desactivar, desactive, desactívame, deshabilita, deshabilitar
  apaga: apagar, apague
  abre: abrir, abrí, abra, ábreme
  cierra: cerrar, cerrá, cierre
  crea: crear, cree, créame, arma, armar, monta, montar, organiza, organizar
  empieza: empezar, empezá, empiece, empecemos, empezamos, comienza, comenzar, comenzá, comience, comencemos, comenzamos, inicia, iniciar, inicie, arranca, arrancar, arranquemos, arrancamos
  termina: terminar, termine, terminemos, acaba, acabar, acabe, acabemos, finaliza, finalizar
  continúa: continuar, continúe, continuemos, continuamos, reanuda, reanudar, reanude, retoma, retomar, retomemos
  seguir: seguí, siga, sigamos, seguimos
  vuelve: volver, volvé, vuelva, volvamos, regresa, regresar, regrese
  salir: salí, salga, salirme, salte de, sal de, sal del
  salta: saltar, sáltate, saltarme, saltarse, saltea, saltear, omite, omitir, omita, omití
  parar: pare, párate, párale, paremos, detén, detener, detente, detené, detenga
  parar partida: para la partida, para el juego, para esta partida
  deja: dejar, deje, para de, dejemos
  deshacer: deshaz, deshacé, deshaga, deshazlo, deshacelo, deshacerlo
  guarda: guardar, guarde, guárdame, guárdala, guárdalo, guardarme
  borra: borrar, borre, elimina, eliminar, elimine
  añade: añadir, añadí, añada, agrega, agregar, agregue, agrégame
  mete: meter, métele
  busca: buscar, busque, búscame, búsqueme, encuentra, encuéntrame, encontrar
  unirme: unirse, unir, únete, úneme, unime, me uno
  entra: entrar, entre a, entre en, meterme, méteme
  escucha: escuchar, escuche, escucharme
  no oí: no escuché, no te escuché, no lo escuché  # Without its accent, it would be usted's "listen".
  oyes: me oye, escuchas, me escucha, oís
  oigo: escucho, se oye, se escucha, te oye, te escucha
  onó: o no  # A question's tail, and no denial.
  no oigo: no se oye, no se escucha, no se te oye, no se te escucha
  no entiendo: no se entiende, no se te entiende, no te sigo, no le sigo
  cancela: cancelar, cancele, cancélalo
  confirma: confirmar, confirme, confirmes, confírmame
  pregunta: preguntar, pregunte, pregúntame, preguntarme, preguntes, pregúnteme
  avisa: avisar, avise, avísame, avisarme, avises, avíseme, advertirme, adviérteme, adviertas
  silencia: silenciar, silencie, mutea, mutear
  expulsa: expulsar, expulse
  prueba: probar, probá, pruebe, comprueba, comprobar, comprobá, compruebe, testea, chequea
  revisa: revisar, revise, revisemos, repasa, repasar, repase, repasemos, repásame
  deletrea: deletrear, deletree, deletréame, deletréalo, deletrearme
  envía: enviar, envíe, manda, mandar, mande un, mándale, mándales
  espera: esperar, espere, espérame, espérate, espéreme, aguarda, aguanta
  pausa: pausar, pause
  calla: callar, cállate, cállese, callarte
  haz: hacer, haga, hazme, haceme, hágame
  ir: ve a, ve al, vete a, vete al, andá a, andá al, vaya a, vaya al, llévame, lléveme
  pasa: pasar, pase, pasemos
  pasarse: pasarme, me paso, me pasé, te pasas, se pasa, pasarte, pasarnos, me pasaría, me voy a pasar
  llega: llegar, llegá, llegue, lleguemos, llego
  suma: sumar, sumemos, sume, súmale, súmalo, sumarle, sumo
  resta: restar, restemos, reste, réstale, réstalo, restarle, resto
  doble: dobla, doblemos, dupliquemos, doblar, dóblalo, doblarlo, doblo, doblando, duplica, duplicar, duplique, duplícalo, duplicarlo, duplico, duplicando,
    por dos, multiplica, multiplicar, multiplicando, multiplícalo, multiplico
  mitad: divide, dividamos, dividir, dividí, divida, divídelo, dividilo, dividirlo, divido, dividiendo, dividido, entre dos,
    divide por dos, dividir por dos, dividí por dos, divídelo por dos, dividido por dos, dividiendo por dos, divido por dos, en dos partes
  # Things.
  fichas: ficha, una ficha, vidas, vida
  bots: bot, robot, robots, rival, rivales, oponente, oponentes, contrincante, contrincantes, adversario, adversarios
  máquina: máquinas, ordenador, compu, la computadora
  partida: una partida, partidita, partido
  eljuego: el juego, del juego, este juego, al juego, mi juego  # The noun, apart from "I play".
  nueva partida: partida nueva, una partida nueva, una nueva partida, nuevo juego, juego nuevo, el juego nuevo
  otra partida: otro juego
  mesa: una mesa, sala
  pista: una pista, ayudita
  mensaje: un mensaje
  archivo: un archivo, fichero
  acceso directo: un acceso directo
  tecla: una tecla
  jugador: un jugador, jugadora
  ronda: una ronda
  meta: una meta, hito, hitos, metas
  mazo: baraja, maso
  micrófono: micro, mic
  altavoces: altavoz, parlantes, parlante, bocinas, bocina
  auriculares: audífonos, cascos
  efectos: efectos de sonido, efectos sonoros
  ajustes: configuración, configuraciones, preferencias
  online: en línea, por internet, on line
  anfitrión: anfitriona, host
  temporizador: cronómetro, reloj, límite de tiempo, tiempo límite
  activación: palabra de activación, palabra clave, palabra para despertar
  centro: la del medio, la de en medio, la de enmedio, del medio, de en medio, de enmedio, en el medio, del centro, central
  segunda: 2da, 2a
  primera: primer, 1ra, 1a
  tercera: tercer, tercero, 3ra, 3a
  última: último
  siguiente: próximo, próxima
  otra: otro
  momento: un momento, momentito, un segundo, segundito, un minuto, minutito
  rápido: deprisa, aprisa, de prisa, rapidito, ligero
  despacio: lento, lentamente, despacito
  total: la suma
  # Small words.
  # Without the pronoun, which is a filler, these would not say whose token was lost.
  mequitan: me quitaste, me quitas, me quitan, me quitaron, me has quitado, me han quitado, me ha quitado, me sacaste, me sacás, me sacan, me sacaron,
    me descontaste, me descontaron, me restaste, me restaron, me cobras, me cobran, me cobraste, me cobraron, me descontó, me descuentas, me cobró
  # These open like questions, and are none.
  tengoque: tengo que
  hayque: hay que
  esque: es que
  quesea: que sea
  quevaya: que vaya
  quesalga: que salga
  quepierda: que pierda
  quesufra: que sufra, que se aguante, que se fastidie, que se joda, que se friegue, que se prepare, que se las arregle
  quequede: que se quede
  quesume: que sume
  quereste: que reste
  quesuba: que suba
  quebaje: que baje
  québueno: qué bueno
  quevalga: que valga, que cuente, que me cuente, que me valga
  comotengo: como tengo
  comonotengo: como no tengo, como no me queda, como no queda, como no hay
  comovamosen: como vamos en, como estamos en
  aversi: a ver qué pasa, a ver qué tal, a ver qué sale, a ver qué onda
  niremedio: qué le vamos a hacer, qué se le va a hacer, qué más da, si no hay otra, si no queda otra, si no hay más remedio, si no queda más remedio
  estoylisto: estoy listo, estoy lista, todo listo, estamos listos, listo para empezar, listo para jugar, como listo
  toca: voy yo, sigo yo, juego yo
  a: al
  cuánto: cuánta, cuántos, cuántas
  cuál: cuál es, cuáles son, cuáles
  quién: quiénes
  queda: quedan
  falta: faltan
  porqué: por qué, porque, xq
  otravez: otra vez, de nuevo, nuevamente, una vez más, vez más, de vuelta
  para qué sirve: para qué vale, para qué valen, de qué sirve
  valor: cuánto vale, cuánto valen, qué vale, qué valen
  conviene: es bueno, sería bueno, convendría
  puedo: se puede, podemos
  podría: no me podrías, no me podría, no podrías, no me puedes, no me podés
  sí: sip, síi, sep, ajá, simón
  "no": nop, nel, nunca, jamás
  y si: a ver si
  no quiero: no quiero, no voy a, no pienso, no quisiera
  no quería: no quería, no quise
  nosé: no sé, no lo sé
  deacuerdo: de acuerdo
  mevoy: me voy, me marcho, me largo, me tengo que ir, tengo que irme
  buenas noches: me voy a dormir, me voy a la cama, me voy a acostar
  gracias: gracias de corazón, muchas gracias, mil gracias, muchísimas gracias

fillers: el, la, los, las, lo, le, les, me, te, se, nos, mi, mis, de, del, yo, unos, unas, por favor, porfa, porfavor,
  porfis, gracias, eh, ehh, em, emm, mm, mmm, ah, ay, uy, listo, pues, pues nada, bueno, vale, ok, okay, okey, dale, venga, órale, ándale,
  che, oye, oiga, escúchame, óyeme, oíme, oigan, a ver, ahora, ahorita, ahora mismo, entonces, ya, nomás, quiero, quisiera, me gustaría, deseo, voy a, me voy a,
  vamos a, creo que, sin miedo, qué remedio, si puedes, si podés, si puede, puedes, podrías, podés, puede, dime, decime, dígame, decirme, me dices, me decís, me dice, me puedes decir,
  me podés decir, me puede decir, me podrías decir, puedes decir, quiero saber, cuéntame, contame, dame, deme, darme, me das,
  me puedes dar, muéstrame, mostrame, actual, un poco, poco, un poquito, poquito
frames: puedo, podría, o sea, a propósito, por cierto, una cosa, una duda, una preguntita, por curiosidad, fíjate, hágame el favor, me hace el favor, qué pena, si no es molestia,
  cuando puedas, anda, hala, sale, uf, híjole, caray, madre mía, jaja, este, en fin, a todo esto, antes de seguir, y, pero, cierto, verdad, sería posible, es posible, necesito, necesito que, necesito saber, tengo que, recuerda, olvidé, se me olvidó, no recuerdo, no me acuerdo,
  sabes, sabés, te importa, te importaría, haz el favor, si eres tan amable, si es posible, otravez, por ahora, de momento, en este momento,
  hasta ahora, un rato, por un rato, un ratito, aquí, acá, esta vez, de ahora en adelante, una pregunta, perdón, perdona, disculpa, disculpe, a mí, para mí,
  mira, exactamente, mejor, de una vez, es que, la verdad
lead_ins: quiero, voy a
after_lead_in: jugar
endings: por favor

related:
  añade: mete
  juega: juego, tira, tiro, pongo, echo, uso, lanza, lanzo, suelta, suelto, jugando, jugarla, jugarlo, tirarla, pon, echa, usa, saco, aviento, avienta, aventar, boto, bota, botar,
    largo, largar, larga, soltar, lanzar, meto, coloco, colocar, descarto, gasto, gastar, tirando, poniendo, echando, usando, tirarlo, echarlo, echarla, ponerla, usarlo, usarla, soltarlo, soltarla
  jugara: tirara, pusiera, echara, usara, soltara, sacara, jugase, tirase, pusiese, aventara, botara
  jugarías: tirarías, pondrías, echarías, usarías, elegirías, escogerías, irías, harías, soltarías, sacarías
  juegues: tires, pongas, eches, uses, gastes, sueltes, saques
  jugado: jugó, jugué, jugaste, jugaron, puso, puse, tirado, tiré, tiraron, echado, puesto, usado, pusieron, sacó, aventó, botó, largó, soltó, lanzó, echaron, colocó, descartó, tiraste, pusiste
  salido: salieron, salió
  cartas: carta, naipes, naipe, cartita, cartitas, cartica, barajas
  partida: eljuego, partidas, juegos
  jugada: jugadas, movimiento, movimientos, movida, tirada
  es: son, soy, eres, sos, era, fue, fueron, eran, ser, sea, sería
  está: están, estoy, estás, estamos, esté, estaba, andamos
  va: van, voy, vamos, vas
  tiene: tienen, tenemos, tienes, tenés
  tengo: tenía, traigo
  ha: han, he, has, hemos
  hace: hacen, haría
  qué: cuál
  eso: esto, esa, ese, este, esas, esos, estas, estos
  todos: todas, todo, toda
  alguna: algún, alguno, algunas, algunos, algo
  jugadores: jugador, gente, personas, persona
  amigos: amigo, amiga, amigas, colegas, cuates, familia, hermana, hermano, hija, hijo, nieto, nieta, nietos, prima, primo, sobrino, sobrina, cuñado, cuñada, esposa, esposo, novia, novio, comadre, compadre
  otra: otros, otras, diferente, distinta, distinto
  nueva: nuevo, nuevos, nuevas
  rápido: rápida, rápidos, rápidas, veloz, rapidísimo, rapidísima, volando, ágil, ágiles
  despacio: lenta, lentos, lentas, pausado, lentísimo, lentito, lentico
  alto: alta, altos, fuerte, fuertes, duro, recio, fuertecito, altito, durito
  bajo: bajito, bajos, suave, flojo, flojito, quedito, pasito
  sube: aumenta, aumentar, incrementa, auméntale
  baja: disminuye, disminuir, reduce, reducir
  desactiva: apaga
  demasiado: muy, tan, demasiada, demasiados, demasiadas
  mucho: mucha, muchos, muchas, tanto, tanta, tantos, tantas
  seguro: segura, seguras, seguros
  gana: ganando, ganar, gano, ganador, ganan, ganas
  ganado: gané, ganó, ganadas, ganados, victorias
  pierde: perdiendo, perder, pierdo, pierden, pierdes
  perdido: perdidísimo, perdidísima, perdida, perdidas, derrotas
  perdí: perdimos
  perdió: perdieron, pagó
  pista: consejo, sugerencia, recomendación, pistita, pistica
  consejos: tips, trucos, truco, tip, truquito, truquillo, truquitos, consejito, consejillo, consejitos, maña, mañas, táctica, tácticas, estrategia, estrategias
  recomiendas: recomendás, recomienda, recomiéndame, sugieres, sugerís, sugiere, sugiéreme, aconsejas, aconseja, aconséjame, recomendame
  debo: debería, deba
  puedo: pueda, podré
  entiendo: entendí, entendido, comprendo, comprendí, entender, entero, pillo, pillé, capto, capté, cacho, caché, entendiendo, pillando, captando, agarrando, cachando
  escucha: escuches
  oigo: oí, escuché, oído, escuchado, oír
  olvidé: olvidó, olvidado, olvidaron, acuerdo, recuerdo
  dijo: dicho, dijeron, dice, escribió, escrito
  dijiste: decías
  pasarse: pasaría, pasado, reviento, reventar, volarse, volarme, vuelo, excedo, excederse, pasan
  sirve: sirven
  funciona: funcionan, funcionando, anda
  significa: significan
  valor: valen, valores
  lección: capítulo, clase
  errores: error, fallos, fallo
  sonidos: pitidos, pitido, ruidos, ruiditos, ruido, tonos, campanita, ruidito, sonidito, soniditos, campana, campanitas, pitos, tilín, musiquita
  mensajes: mensaje
  guardadas: guardada, guardado, guardados
  abiertas: abierta, disponibles, libres, disponible, libre
  anterior: anteriores, previa, previo
  última: últimas, últimos
  turno: turnos
  ronda: rondas
  reglas: regla, normas, reglamento
  comandos: órdenes, comando
  teclas: tecla, atajos
  avisos: advertencias, alertas, aviso
  detalle: detalles, información
  sentido: dirección
  mirar: mirando, observar, espectador, espectadora, miro
  listo: lista, listos, listas, preparado, preparada, preparados
  salta: saltan, saltando, salto, salte, brinca, brinco, brincar, brincarme, salteo, saltarlo, saltarla, saltarle, saltearlo, brincarlo, saltaba, brincaba
  saltaron: saltaste, saltado, brincaron, brincaste, saltearon, salteaste, salteó
  invierte: invertir, invirtió, invertido, invierto, reversa, revierte
  aquí: acá
  ella: "ellos, {name}, bicho"
  luego: después
  solo: sola, solamente
  99: 33, 66
  cosa: vaina, asunto, tema
  resta: restaba, restan, restaban, descuenta, descontar, rebaja, rebajar
  doble: doblaba, duplicaba, doblan, duplican, duplique, multiplicaba
  mitad: dividía, dividen, partía, partir, partirlo
  íbamos: iba, iban, estábamos, andábamos, llevábamos, quedamos
  termina: acaban, acaben, terminan, terminen, agota, agote, agotan, agoten
  apura: apure, apuren, apuran, apurar, apuras, apures, apurá, apúrense
  dejó: dejaste, dejaron
  diste: dio, dieron, dado, repartiste, repartió, repartieron
  importa: importan, importancia, influye, influyen, afecta, afectan
  fichas: fichita, fichitas, fichica, vidita, viditas
  robé: robado, cogí, cogido, agarré, agarrado, levanté, levantado, pesqué, jalé, tomé
  robar: coger, agarrar, levantar, jalar, pescar, roba, robo
  barajar: barajan, barajea, barajear, mezclar, mezcla, mezclan, revolver, revuelve, revuelven, rebarajar
  palo: palos, pinta, pintas
  cruzo: cruzar, cruza, cruzamos, cruzando, supero, superar, supera, rebaso, rebasar, rebasa, sobrepaso, sobrepasar, sobrepasa
  caigo: caer, cae, caemos, atino, atinar, atina, acierto, acertar, acierta, clavo, clavar, emboco
  caí: atiné, acerté, clavé, emboqué, pegué
  exacto: exacta, exactos, justito, justitos, justos, clavado, clavados
  principio: inicio, comienzo, arranque
  recuperar: recupero, recupera, recuperan, recuperarlas, recobrar, reponer, reponen
  eliminado: eliminada, eliminados, eliminan, descalificado, descalificada
  castigo: penalización, multa, sanción, penalidad
  castigan: castigas, castigaron, castigaste, penalizan, penalizas, penalizaron, multan
  tardan: tarda, tarden, tarde, tardar, tardo, tardarme, demorarme, demoran, demora, demoren, demorar, demoro, dilatan
  pensar: pensando, pienso, piense, pensarlo, pensarla, calcular, calculando, meditar, meditando, reflexionar
  trampa: trampas, tongo, chanchullo, fraude, estafa, timo, amañado, trucado, arreglado, tramposo, tramposa, tramposos, transa, chueco, truchado
  espiar: chivar, chivas, chívame, soplar, soplas, sóplame, fisgar, husmear, chusmear, ojear, vistazo
  préstame: prestas, prestar, prestame, preste, fías, fíame, regálame, regalas, regalame, véndeme
  mierda: porquería, birria, asco, caca, cagada, bazofia, desastre, mugre
  joder: coño, hostia, hostias, carajo, jolín, jolines, jope, mecachis, pucha, juepucha, juemadre, chin, chale, chingado, chingada, rayos, demonios, diablos, caramba, maldición, diantres, chuta, ostia, puñetas
  rabia: bronca, coraje, fastidio, rabieta, impotencia, frustración
  genial: estupendo, fenomenal, fantástico, magnífico, espectacular, bárbaro, chévere, bacano, bacán, chido, guay, copado, padrísimo, excelente, maravilloso, increíble, buenazo, fabuloso
  malas: mala, malo, malos, feas, fea, horribles, horrible, pésimas, pésima, espantosas, fatales, terribles, malísimas
  malísimos: pésimos, malísimo, pésimo, torpes, mensos, paquetes, troncos, maletas, mantas
  canalla: canijo, canija, cabrón, cabrona, desgraciado, desgraciada, sinvergüenza, bandido, bandida, granuja, bribón, malvado, malvada, víbora, zorro, guacho, turro, mañoso, mañosa, tremendo, tremenda, pícaro, pícara, astuto, astuta, capullo
  suerte: potra, chiripa, chorra, fortuna, suertudo, suertuda, ojete
  lío: enredo, quilombo, follón, relajo, embrollo, despelote, bolas
  confundido: confundida, liado, liada, enredado, enredada, mareado, mareada, despistado, despistada
  complicado: complicada, dificilísimo, complejo, imposible, peludo
  broma: chiste, joda, cotorreo, guasa, bromita, bromeando, vacile
  bonito: bonita, lindo, linda, precioso, preciosa, hermoso, hermosa, chulo, chula
  rollo: choro, cháchara, palabrería, verso, parloteo, labia, blablá
  cansé: cansado, cansada, harté, harto, harta, aburrí, fastidié
  momento: momentico, minutico, segundico, cachito, instante, toque, ratico, ratito, rato
  adiós: chao, chau, chaito, adiosito, bye, chaucito
  logros: logro, trofeo, trofeos, medalla, medallas, insignia, insignias
  acertijo: acertijos, enigma, rompecabezas, puzle, puzzle, adivinanza
  reto: desafío, retos
  cabe: caben, quepa, entran, cabría, entraría
  quedaría: dejaría, daría, saldría, llegaría, subiría, llevaría, quedaríamos
  peligroso: peligrosa, peligrosas, arriesgado, arriesgada, arriesgadas, riesgoso, riesgosa, riesgo, peligro
  ocurre: sucede, ocurriría, sucedería
  juntas: juntos, simultáneamente, jalón, tirón, golpe
  impar: impares, non, nones
  negativo: negativos, negativa
  marcador: tanteo, tanteador, puntaje, puntuación
slight: un, a, y, o, pa, onó, en, para, su, sus, tu, tus, usted, vos, realmente, exactamente, justo, bastante, maldito, maldita, dichoso, hombre,
  tío, tía, güey, wey, mijo, mija, cariño, señor, crupier, hey, ey, perdona, disculpa, disculpe, mira, también,
  todavía, aún, quizá, quizás, igual, simplemente, podría, mismo, pero, ahí, así, tantito, pelín, po, pe, pos, pué, parce, compa, carnal, boludo, pibe, flaco, chaval, majo, maja, guapo, guapa,
  joven, señorita, maestro, jefe, hala, ea, corazón, cielo, amor, uf, oh, eh, epa, caray, oye, mirá, fíjate, obviamente, sinceramente, básicamente, literalmente, re, súper, pinche, puto, puñetero, condenado, bendito, recién
suffixes: a, e, o, s, as, es, os, an, en, ar, er, ir, amos, emos, ando, iendo, ado, ido, ito, ita, itos, itas, ísimo, ísima, ame, eme, alo, ala, arme
bot_names: Robin, Maya, Oscar, Felix, Judy
elsewhere: café, arroz, frijoles, tortillas, pollo, olla, estufa, heladera, refri, cena, almuerzo, ropa, paraguas, llaves, lentes, cajón, armario, cobija, vecina, plomero, fontanero,
  farmacia, mercado, supermercado, recibo, tarea, deberes, colectivo, kilo, kilos, té, leche, huevos, pan, azúcar, sopa, pizza, vino, cerveza, agua, comida, desayuno, horno, nevera,
  lavadora, platos, basura, cocina, baño, jardín, puerta, timbre, ventana, sofá, silla, cama, luz, luces, calefacción, tele,
  televisión, radio, canal, película, novela, música, canción, noticias, periódico, libro, teléfono, móvil, celular, cargador,
  correo, perro, gato, bebé, niños, vecino, mamá, papá, madre, padre, marido, abuela, médico, hospital, cita, pastillas, gafas,
  zapatos, abrigo, coche, autobús, tren, taxi, tienda, compra, escuela, oficina, vacaciones, cumpleaños, boda, banco, dinero,
  euros, pesos, dólares, lluvia, clima, fútbol, tenis, lotería, ajedrez, póker, bingo, lunes, martes, miércoles, jueves, viernes,
  sábado, domingo, semana, mes, año, años
denials: "no"
accented_past: tiró, echó, bajó, usó, sacó, soltó, lanzó, descartó, botó, colocó, mandó, dobló, duplicó, sumó, restó, quitó,
  tiré, eché, usé, saqué

switching:
  "on": "(activa|pon|usa|permitir|permite|con|vuelve a activar) {thing} / {thing} (sí|activado|activada|activados|activadas|encendido|on)"
  "off": "(desactiva|apaga|quita|saca|sin|no más|no quiero|basta de|fuera) {thing} / {thing} (no|desactivado|desactivada|desactivados|desactivadas|apagado|off)"

ranks:
  A: as, ases, asito, asecito
  2: dos, doses, dosito, dosecito
  3: tres, treses, tresito, trecito, tresecito
  4: cuatro, cuatros, cuatrito, cuatrico
  5: cinco, cincos, cinquito, cinquillo
  6: seis, seises, seisito, seisecito
  7: siete, sietes, sietecito, sietito, sietico
  8: ocho, ochos, ochito
  9: nueve, nueves, nuevecito
  10: diez, dieces, dies, diecito, diecesito, diececito
  J: jota, sota, jotas, sotas, jack, jacks, valet, jotita, jotica, sotita, j
  Q: reina, dama, reinas, damas, caballo, reinita, damita, queen, quina, cu, q
  K: rey, reyes, rei, reyecito, reicito, king, ka, k
suits:
  C: tréboles, trébol, bastos, basto
  D: diamantes, diamante, rombos, rombo, oros, oro, cocos
  H: corazones, de corazón, copas, copa
  S: picas, espadas, pica, espada, piques, pique, picos
card_name: "{rank} de {suit}"
also_spoken: sota, dama, la sota, la dama, espadas, sumando, restando

levels:
  easy: fácil, fáciles, facilito, facilitos, principiante, principiantes, sencillo, sencillos, flojos
  medium: medio, medios, media, intermedio, intermedios, intermedia, mediano, medianos, normal, normales
  hard: difícil, difíciles, experto, expertos, avanzado, avanzados, duros
rule_sets:
  baazi: baazi, bazi, basi, baasi, baazi club
  playroom: playroom, play room, pleirum
  classic: clásicas, clásico, clásica, tradicionales, tradicional
  five-card: de cinco cartas

lists:
  rival: {nano: nano, turbo: turbo, dynamo: "dinamo, dynamo", servo: servo, pixel: pixel, radar: radar, laser: laser, omega: omega}
  # {carta} is a rank with its article, and {niveles} a level in the plural.
  carta:
    A: el as
    2: el dos
    3: el tres
    4: el cuatro
    5: el cinco
    6: el seis
    7: el siete
    8: el ocho
    9: el nueve
    10: el diez
    J: la jota, la sota
    Q: la reina, la dama
    K: el rey
  niveles:
    easy: fáciles
    medium: medios
    hard: difíciles
  term:
    token: una ficha
    milestone: una meta
    bust: pasarse
    round: una ronda
    total: el total
    bot: un bot, bots
  phrase:
    good_game: buena partida, buen juego
    hello: hola
    good_luck: buena suerte, suerte
    well_played: bien jugado
    thank_you: gracias
    one_moment: un momento
  action:
    help: ayuda
    first card: primera carta
    second card: segunda carta
    third card: tercera carta
    fourth card: cuarta carta
    fifth card: quinta carta
    total: total
    hand: mis cartas, mano
    tokens: fichas
    whose turn: turno
    hint: pista
    repeat: repetir
    status: estado
    talk: hablar
    key help: ayuda de teclas
    earlier: antes
    later: después
    "yes": sí
    "no": "no"
    undo: deshacer
    table options: opciones de mesa
    menu: menú
    quit: salir
  language:
    en: inglés
    es: español, castellano
    fr: francés
    hi: hindi

move:
  positions:
    1: primera, primero, carta uno, carta número uno, izquierda, primera que tengo, primera que dijiste
    2: segunda, segundo, carta dos, carta número dos
    3: tercera, carta tres, carta número tres
    4: cuarta, carta número cuatro
    5: quinta, carta número cinco
    middle: centro, que está en el medio, que tengo en el medio, que queda en el medio
    last: última, derecha, última que tengo, última que dijiste
  ways:
    plus: más, sumando, suma, que sume, sube, subo, subiendo, arriba, positivo, añade, aumenta, que suba, sumándole, subiéndole
    minus: menos, restando, resta, que reste, baja, bajando, abajo, negativo, quita, quito, quitando, descuenta, descontando, descuento, que baje, restándole, quitándole, bajándole
    double: doble
    halve: mitad, partir, pártelo, partilo, partirlo, partiendo, partimos, partámoslo
    high: alto, grande, valor alto, valor más alto, valor mayor, número alto, número grande, máximo
    low: bajo, chico, pequeño, valor bajo, valor más bajo, valor menor, número bajo, número pequeño, mínimo
  picks:
    lowest: más baja, más bajo, más pequeña, más chica, menor, más baja que tengo, más chiquita, más bajita, más pequeñita, más chiquitita, más pequeño, más chico,
      más baja que tenga, menor valor, que menos suma, que menos sume, que menos valga, que suma menos
    highest: más alta, más alto, más grande, mayor, más alta que tengo, más gorda, más grandota, más pesada, más alta que tenga, mayor valor,
      que más suma, que más sume, que más valga, que suma más
    picture: figura, carta de figura
    just_drawn: carta nueva, nueva carta, que acabo de robar, que he robado, que robé, que me acaba de salir, que me acaba de tocar, que me acaba de llegar,
      que acabo de coger, que acabo de agarrar, que acabo de levantar, que recién robé, recién robada
    other: otra, otra forma, otra manera, al revés
    safest: más segura, más seguro, menos arriesgada
  effects:
    skip: sáltalo, sáltale, carta de saltar, carta de salto, carta que salta
    reverse: cambio de sentido, cambia el sentido, cambia la dirección, reversa, carta que invierte, invierte el sentido
  card: carta
  counted: cartas, fichas, jugadores, bots, veces, turnos, jugadas, rondas
  verbs: juega, juego, tira, tiro, pon, pongo, echa, echo, usa, uso, saca, saco, lanza, lanzo, lanzar, suelta, suelto, soltar, soltá,
    descarta, descarto, descartar, bota, boto, botar, avienta, aviento, elijo, elige, escojo, coloca, coloco, colocar,
    mete, meto, hazlo, doy con, quito de encima, quita de encima, libro de, voy con, vamos con, salgo con, ahí va, allá va, va, me deshago de, envía, mando,
    aventar, aviéntame, aviéntale, suéltale, juégueme, tíreme, écheme, colóqueme, jugaré, tiraré, pondré, echaré, usaré, descarto de, desprendo de, saco de encima
  aims: vuelve a, llega a, haz, hago, hacé, haciendo, sube a, subo a, baja a, bajo a, sube hasta, baja hasta, llega hasta, déjalo en, dejarlo en, deja en, dejo en,
    deja el total en, llévalo a, lleva el total a, llevarlo a, pon en, pon el total en, quedar en, que quede en, que quede, que sean, déjame en, déjanos en, clava, clavar, alcanza, ir a, clavo, clavo en, lleva a, planto en, pongo en, caigo en, llevo a, llevo hasta, quedo en, quedamos en, dejarla en
  links: como, a, por, para, en, valiendo, que valga, valga, con valor, contando, que cuente, cuenta como
  means: con, usando
  padding: total, pero, solo, solamente, nada más, y, pa, mano, ese, esa, este, esta, mejor, puntos, punto, hacia, esta vez, justo, justos, exactos, cuenta, mismo, parte
  idioms:
    '^\d\d (y|mas) \d+ (son |dan |hacen )?\d\d (?=((va|juego|tiro|pongo|echo) )?(as|jota|reina|rey|[2-9]|10)$)': ''
    '^(que )?(quito|saco) (as|jota|reina|rey|[2-9]|10) centro$': 'juega \3'
    '^tengo (as|jota|reina|rey|[2-9]|10) (y |asi que )?(ese|esa|pongo|tiro|juego|echo|uso|suelto)$': 'juega \1'
    '^9 que no suma( nada)?$': '9'
    # What follows "y" is no part of the move: "el cinco y no el rey", "el as y dime el total".
    '(?<=.) y( total)?$': ' aparte'
    '\botra (?=(as|jota|reina|rey|[2-9]|10)\b)': ''
    '^(baja|bajo) (?=(as|jota|reina|rey|[2-9])\b)': 'juega '
    '^(quedo con|guardo|reservo) \w+ y (?=(juego|tiro|pongo|echo) )': ''
    '^bajo 10$': menos 10
    '^saca 10$': juega 10
    '\bhaz (doble|mitad)': '\1'
    '^suma (?=(jota|reina|rey)\b)': 'juega '
    '^(juega|juego|tira|tiro|pon|pongo|echa|echo|usa|uso|suelto|va) (carta )?que no suma( nada)?$': '\1 como 0'
    '(?<=.) y (son|van|suman|quedan|serían) (?=\d\d$)': ' haz '

setup:
  bots: bots, máquina
  players: jugadores, jugador, personas
  tokens: fichas
  rising_only: solo subiendo
  verbs: juega, juego, echa, haz, empieza, nueva, crea, prepara, reparte, enfrentarme, otra partida, revancha, otra pero
  padding: partida, vamos, adelante, eljuego, sin conexión, contra, con, y, a, en, nivel, dificultad, cada uno, cada quien, por cabeza, por jugador, para,
    reglas, modo, usando, todos, ambos, otra, rápida, pon, solo, que sean, que sea

rule_making:
  black: negro, negros, negra, negras
  red: rojo, rojos, roja, rojas
  articles: el, los
  pictures: figuras, figura
  like: como, igual que, lo mismo que
  usual: normal, normales, como siempre, como antes, de siempre
  without: sin, ni, elimina, borra, fuera, olvida
  over: pasarse, pasar de, te pasas, por encima
  milestone: meta, metas, caer
  padding: en mi casa, en casa, total, cada, cada uno, todos, a, en, con, por, para, que, jugador, jugadores, siguiente, turno, puntos, mano, reparte, empieza, puede, permite, cuenta, directo, tiene
  also: y, e, pero
  either: o, u
  only: solo, solamente
  denial: "no"
  cards: carta, cartas
  tokens: fichas, monedas, vidas
  worth: es, son, vale, valen, valga, valor, cuenta como
  set: lleva, llevan, hace, hacen, pon, pone, ponen, deja en, fija, deja el total en
  plus: más, suma, suman, añade
  minus: menos, resta, restan, quita, quitan
  double: doble, doblan, duplican
  halve: mitad, dividen
  nothing: nada, sin efecto, sin cambio, igual, pasa, no cambia el total, no cambia nada
  skip: salta, saltan, salta turno, salto, saltos
  reverse: cambia el sentido, cambian el sentido, invierte, invierten, invierte el sentido, cambio de sentido, cambia la dirección, reversa
  choose: elige, eliges, eligen, elegir, escoge, quién sigue, quién va
  say:
    - "(el|la) {rank} (suma {1..20}|resta {5..20,5}|lleva a noventa y nueve|duplica|divide|no suma|salta turno|cambia el sentido|elige quién sigue)"
    - "(el|la) {rank} (suma o resta {10..20,10}|suma uno u once)"
    - "{3..5} cartas cada uno"
    - "{1..20} fichas cada uno"

cues:
  additions: y, e, luego, y luego, después, y después, y también, y además
  reasons: pero, porque, así que, ya que, es que
  alternatives: o, u, contra, mejor que
  pointing: esa, ese, eso, hazlo, juégala
  following_on: y, qué tal
  negations: "no, nunca, jamás, ni, sin, tampoco, excepto, salvo el, salvo la, guardo, guarda, guardar, guardarme, guárdame, reservo, reserva, reservar, conservo, evita, me quedo"
  questions: qué, cuál, cómo, cuánto, cuándo, quién, dónde, porqué, si, y si, puedo, podría, debo, debería, conviene, es seguro, es segura, es mejor, es buena, es mala, es malo,
    es verdad, es cierto, es posible, es peligroso, es arriesgado, es mi, es turno, sería, será, tengo algún, tengo alguna, hay algún, hay alguna, supongamos
  supposing: si, y si, qué pasa si, qué pasaría si, qué tal, qué tal si, y con, puedo, podría, debo, debería, conviene, me conviene, supongamos que, quizás, tal vez
  past: siempre, jugó, jugué, jugaste, jugado, puso, tenía, tenías, era, fue, ojalá, fichas, otro, otra, salió, tocó, costó
  requests: puedes, podrías, podés, puede, me puedes, me podrías, me podés, me puede
  telling: dime, decime, dígame, decirme, me dices, muéstrame, mostrame, cuéntame, contame, saber, decir
  addressing: di el, di la, di mi, di mis, di las, di los, di eso, di otra vez, di de nuevo, di cuántas, di cuánto, di quién,
    di cuántos, di cuál, di cuáles, di qué cartas, di qué tengo, di lo que, di una pista, di cómo vamos, di a quién, decí qué cartas, decí cuánto, decí cuántas, decí quién,
    decí el, decí la, decí mi, decí mis, decí las, decí los, decí eso
  doubtful: última, último, derecha, izquierda, puntos, quiero, quisiera, me gustaría, deseo, oro, copa, copas, caballo, reyes, damas, reinita, damita, reyecito, nuevecito,
    las, los, y el, y la, y con, y más, a ver, hace, para el, cómo el, cómo la, cuenta el, cuenta la, quita esa, quita ese, quita la, mano, mi rey, mi reina, uno más, una más, dos más, en dos, en cinco, en diez, para dos,
    poco, poquito, ya más, ay, ah, quita a, a por, a la una, dos a cero, tres a cero, cuatro a cero, 2 a 0, 3 a 0, 4 a 0, dos a uno, dos a dos, 2 a 1, 2 a 2, uno dos, 1 2
  doubtful_alone: primera, primero, segunda, segundo, tercera, centro, alto, bajo, grande, chico, pequeño, arriba, abajo, sube, baja, quita, añade, a, por, para, en, que
  hedges: creo que, lleva a, me alcanza, tengo un, tengo una, tengo el, tengo la, otro, otra, la de la mitad, quedo en, quedamos en, caigo en, cómo va, qué suma, qué resta, se juega, rey vale, reina vale, jota vale, dame, deme, darme, me das,
    la dos, la tres, la cuatro, la cinco, la seis, la 2, la 3, la 4, la 5, la 6, pon la primera, ponme una, ponme dos, ponle dos, échale dos,
    súbele, bájale, gracias rey, gracias reina, oye rey, oye reina, vale rey, vale reina, venga rey, venga reina, dale rey, dale reina
  corrections: no el, no la, que no, que quería, que dije, dije, te dije, he dicho, te he dicho, quise decir, quería decir, quería, era, perdón, uy, espera, me equivoqué
  second_thoughts: "no, espera, perdón, digo, mejor, mejor dicho"
  instead_of: en vez de, en vez del, en lugar de, en lugar del
  but_not: y no, pero no
