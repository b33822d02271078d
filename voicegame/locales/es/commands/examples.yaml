# Model-written sentences as people say them in play, for the classifier to learn from.
# The articles "un" and "una" are left out: `patterns` drops them from speech, but not from templates.

- intent: move
  like: |
    bueno pues me voy a arriesgar con el {rank} / creo que lo mejor va a ser el {rank} / no me queda otra que tirar el {rank}
    no me queda de otra va el {rank} / no hay más remedio que echar el {rank} / ni modo el {rank} / ya qué el {rank}
    qué se le va a hacer el {rank} / pues nada el {rank} y a ver qué tal / el {rank} y que pase lo que tenga que pasar
    el {rank} y a rezar / el {rank} y cruzo los dedos / el {rank} y a ver qué hace {name} / ahí les va el {rank} / ahí te dejo el {rank}
    allá que va el {rank} / toma {rank} / toma este {rank} {name} / chúpate este {rank} / cómete este {rank} / trágate el {rank}
    ahí tienes {rank} de regalo / le regalo {rank} a {name} / le dejo el {rank} al que sigue / le planto el {rank} / le clavo el {rank}
    le encajo el {rank} / le enchufo el {rank} / le zampo el {rank} / le meto el {rank} / le zumbo el {rank} / le casco el {rank}
    arranco con el {rank} / arranquemos con el {rank} / para empezar el {rank} / empiezo tranquila con el {rank} / voy a abrir con {rank}
    abro de {rank} / salgo con el {rank} para probar / comienzo con el {rank} / de entrada el {rank} / de salida {rank}
    inauguro con el {rank} / estreno la ronda con el {rank} / para abrir boca el {rank} / empecemos suavecito con el {rank}
    primero el {rank} / lo primero el {rank} / para ir calentando el {rank} / sigo con el {rank} / continúo con el {rank}
    seguimos con {rank} / ahora le toca al {rank} / es el turno del {rank} / llegó la hora del {rank} / es hora de sacar el {rank}
    es el momento del {rank} / ahora viene el {rank} / ahora sí el {rank} / esta vez el {rank} / esta vuelta el {rank}
    por ahora el {rank} / de momento el {rank} / por lo pronto el {rank} / en esta mano el {rank} / para esta el {rank}
    a continuación el {rank} / cierro con el {rank} / remato con el {rank} / termino con el {rank} / acabo con el {rank}
    lo liquido con el {rank} / lo mato con el {rank} / el {rank} y se acabó / el {rank} y gano / el {rank} y listo el pollo
    el {rank} y chao / el {rank} y punto / el {rank} y a otra cosa / el {rank} y santas pascuas / el {rank} y ya estuvo
    el {rank} y sanseacabó / el {rank} y fuera / el {rank} y adiós muy buenas / el {rank} y a cobrar / el {rank} y a correr
    el {rank} y tan contenta / el {rank} sin duda / el {rank} claro / el {rank} por supuesto / el {rank} obviamente / el {rank} de cajón
    el {rank} de cabeza / el {rank} de una / el {rank} sin pensarlo / el {rank} fijo / el {rank} seguro / el {rank} clarísimo
    el {rank} lógico / está clarísimo el {rank} / está cantado el {rank} / es obvio que el {rank} / sin dudarlo el {rank}
    evidentemente el {rank} / definitivamente el {rank} / decidido el {rank} / ya lo decidí el {rank} / ya lo pensé el {rank}
    respuesta final el {rank} / me decanto por el {rank} / me inclino por el {rank} / opto por el {rank} / apuesto por el {rank}
    me voy por el {rank} / me voy con el {rank} / me tiro por el {rank} / me lanzo con el {rank} / me aviento con el {rank}
    me mando con el {rank} / me late el {rank} / me tinca el {rank} / me provoca el {rank} / se me antoja el {rank}
    me apetece el {rank} / me pinta el {rank} / me gusta más el {rank} / me suena mejor el {rank} / me convence el {rank}
    me quedo mejor con el {rank} / me la rifo con el {rank} / me rifo el {rank} / me juego el {rank} / me la voy a jugar con el {rank}
    me animo con el {rank} / me atrevo con el {rank} / arriesguemos con el {rank} / me tiro a la piscina con el {rank} / todo al {rank}
    voy a probar con el {rank} / pruebo suerte con el {rank} / a ver qué tal con el {rank} / intentemos con el {rank}
    lo intento con el {rank} / vamos a tantear con el {rank} / ensayemos con el {rank} / calemos con el {rank} / me deshago ya del {rank}
    me saco de encima el {rank} / voy a sacarme el {rank} de encima / me libro del {rank} que me estorba / fuera el {rank}
    afuera el {rank} / chau {rank} / adiós al {rank} / que se vaya el {rank} / se va el {rank} / el {rank} a la mesa
    el {rank} al montón / el {rank} al pozo / el {rank} pa la mesa / el {rank} para adentro / adentro el {rank} / el {rank} fuera
    el {rank} se va / el {rank} al centro de la mesa / sale el {rank} / sale {rank} / marche {rank} / me desprendo del {rank}
    me descarto del {rank} / me despido del {rank} / largo el {rank} / larguemos el {rank} / despacho el {rank} / quemo el {rank}
    gasto el {rank} / voy a gastar el {rank} / sacrifico el {rank} / entrego el {rank} / aprovecho el {rank}
    aprovecho para soltar el {rank} / ahora que se puede suelto el {rank} / ahora que vamos bajos tiro el {rank}
    mientras hay sitio echo el {rank} / antes de que sea tarde el {rank} / antes de que suba saco el {rank}
    suelto el {rank} que pesa mucho / tiro el {rank} que luego no cabe / pongo el {rank} que todavía entra / echo el {rank} que es alto
    va el {rank} que no me sirve / juego el {rank} que es el que menos daño hace / el {rank} que es lo único que tengo
    el {rank} que es la única que entra / el {rank} que es la más segura / el {rank} que no me paso / el {rank} que así no pierdo
    el {rank} que me viene perfecto / el {rank} que cae justo / el {rank} que me acaba de llegar / el {rank} que acabo de robar
    el {rank} ese que me salió / el {rank} que me diste / el {rank} que me tocó recién / el {rank} nuevo / el {rank} recién robado
    el {rank} que me queda / el {rank} que me sobra / el otro {rank} / mi otro {rank} / el segundo {rank} / mi último {rank}
    otro {rank} / otro {rank} más / otra vez {rank} / de nuevo el {rank} / repito con el {rank} / vuelvo a tirar {rank} / también {rank}
    yo también pongo {rank} / uno de los {rank} / cualquiera de los {rank} / {rank} cualquiera / {rank} da igual cuál
    el {rank} que quieras / {rank} de los que tengo / alguno de mis {rank} / {rank} me da lo mismo el palo / el {rank} rojo
    el {rank} negro / el {rank} para no pasarme / el {rank} para ir a lo seguro / el {rank} para no arriesgar / el {rank} por si acaso
    el {rank} por las dudas / el {rank} por si las moscas / el {rank} para salvarme / el {rank} para zafar / el {rank} para aguantar
    el {rank} para fastidiar a {name} / el {rank} para molestar / el {rank} para complicarle la vida / el {rank} para ponérselo difícil
    el {rank} para que sufra / el {rank} para que aprenda / el {rank} para apretar / el {rank} para meter presión
    el {rank} y que se aguante {name} / el {rank} y que se friegue / el {rank} y que se joda / el {rank} y que se las arregle
    el {rank} y que se apañe el siguiente / el {rank} y a ver cómo sales de esta / el {rank} con cariño para {name}
    voy a lo seguro con el {rank} / me cubro con el {rank} / me defiendo con el {rank} / me protejo con el {rank} / aguanto con el {rank}
    resisto con el {rank} / me mantengo con el {rank} / me escapo con el {rank} / zafo con el {rank} / libro con el {rank}
    me salva el {rank} / salgo del apuro con el {rank} / salgo del paso con el {rank} / esquivo con el {rank} / respondo con el {rank}
    le contesto con el {rank} / contraataco con el {rank} / ataco con el {rank} / aprieto con el {rank} / presiono con el {rank}
    lo dejo igual con el {rank} / lo dejo como está con el {rank} / me quedo igual con el {rank} / me quedo quieta con el {rank}
    mantengo el total con el {rank} / no sumo nada y pongo el {rank} / paso usando el {rank} / me hago el loco con el {rank}
    uso el {rank} para saltarlo / el {rank} para saltar a {name} / le quito el turno con el {rank} / salto a {name} con el {rank}
    me brinco a {name} con el {rank} / lo salteo con el {rank} / dejo sin turno a {name} con el {rank} / el {rank} y {name} no juega
    el {rank} para que no tire / doy la vuelta con el {rank} / le doy vuelta con el {rank} / el {rank} para cambiar el sentido
    el {rank} y que vaya al revés / se lo devuelvo con el {rank} / invierto con el {rank} / el {rank} para que regrese el turno
    giro con el {rank} / con el {rank} llego justo / con el {rank} hago {number} / con el {rank} me pongo en {number}
    con el {rank} caigo justito / con el {rank} lo clavo / con el {rank} le atino / con el {rank} la pego
    con este {rank} les quito ficha / el {rank} y hago {number} / el {rank} y quedamos en {number} / el {rank} y van {number}
    el {rank} y suman {number} / el {rank} y llego a {number} / el {rank} para {number} / el {rank} para dejarlo en {number}
    el {rank} y nos vamos a {number} / el {rank} que da {number} / el {rank} {number} justos
    {number} más {rank} son {number} así que ese / {number} y {rank} {number} pues el {rank} / me faltan {rank} así que tiro el {rank}
    faltan justo {rank} pues el {rank} / necesito {rank} y lo tengo ahí va / hago la cuenta y sale el {rank}
    si no me fallan las cuentas el {rank} / de {number} a {number} hay {rank} entonces el {rank} / estamos en {number} así que el {rank}
    vamos en {number} entonces pongo el {rank} / como vamos en {number} echo el {rank} / con {number} lo suyo es el {rank}
    ya hice la cuenta va el {rank} / me da justo con el {rank} / como tengo dos tiro {rank} / como no tengo otra el {rank}
    como me sobran gasto {rank} / ya que estamos el {rank} / ya puestos el {rank} / ya que insistes el {rank} / si no hay otra el {rank}
    si no queda más remedio el {rank} / te hago caso el {rank} / le hago caso y pongo el {rank} / como tú digas el {rank}
    como me dijiste el {rank} / sigo tu consejo el {rank} / confío en ti el {rank} / el {rank} como me recomiendas
    el {rank} que me dijo / si tú lo dices el {rank} / me toca perder así que el {rank} / voy a perder igual el {rank}
    total ya perdí el {rank} / me paso igual así que el {rank} / pierdo pero va el {rank} / aunque me pase el {rank}
    aunque pierda ficha pongo el {rank} / pago la ficha y tiro el {rank} / me trago la ficha con el {rank} / asumo el golpe el {rank}
    me aguanto y echo el {rank} / me resigno el {rank} / con todo el dolor de mi alma el {rank} / muy a mi pesar el {rank}
    me duele pero el {rank} / a lo hecho pecho el {rank} / que sea lo que sea el {rank} / a la de Dios el {rank}
    en el nombre de Dios el {rank} / a la buena de Dios el {rank} / ya fue el {rank} / ma sí el {rank} / chingue su madre el {rank}
    a la porra el {rank} / al diablo el {rank} / da igual el {rank} / lo mismo da el {rank} / me da lo mismo pon el {rank}
    qué más da el {rank} / no importa va el {rank} / bueno ya el {rank} / en fin el {rank} / total el {rank} / al final el {rank}
    pensándolo bien el {rank} / después de todo el {rank} / tengo que tirar el {rank} / voy a tener que poner el {rank}
    me toca echar el {rank} / toca soltar el {rank} / habrá que gastar el {rank} / hay que jugar el {rank} / tocó el {rank}
    va a tener que ser el {rank} / tiene que ser el {rank} / tendrá que ser el {rank} / que sea el {rank} pues / que vaya el {rank}
    que salga el {rank} / vaya el {rank} / venga ese {rank} / vamos con ese {rank} / dale al {rank} / dele con el {rank}
    hágale pues con el {rank} / de con el {rank} / métale el {rank} / mándele el {rank} / póngale el {rank}
    hágame el favor y me pone el {rank} / me hace el favor el {rank} / me regala el {rank} por favor
    sería tan amable de jugar el {rank} / tenga la bondad de poner el {rank} / me pones el {rank} / me tiras el {rank}
    me juegas el {rank} / colóqueme el {rank} / juégueme el {rank} si es tan amable / écheme el {rank} / tíreme el {rank} joven
    sáqueme el {rank} / aviéntame el {rank} / aviéntale el {rank} / suéltale el {rank} / tirate el {rank} / jugate el {rank}
    mandate el {rank} / bajame el {rank} / márcame el {rank} / quiero que juegues el {rank} / quiero que pongas el {rank}
    te pido el {rank} / que tires el {rank} / te digo que el {rank} / yo diría que el {rank} / digamos el {rank} / pongamos que el {rank}
    para mí que el {rank} / me parece que el {rank} / supongo que el {rank} / yo pondría el {rank} / yo tiraría el {rank}
    yo iría con el {rank} / estoy por el {rank} / lo mío es el {rank} / mi jugada es el {rank} / mi carta va a ser el {rank}
    la elegida es el {rank} / selecciono el {rank} / marco el {rank} / agarro el {rank} / cojo el {rank} / es el {rank}
    esa es el {rank} / la respuesta es el {rank} / la que sirve es el {rank} / la buena es el {rank} / la correcta es el {rank}
    debe ser el {rank} / ha de ser el {rank} / esa sería el {rank} / entonces es con el {rank} / se hace con el {rank}
    ah claro el {rank} / ya sé el {rank} / ya lo tengo el {rank} / ya caí es el {rank} / ya vi es el {rank} / ya entendí el {rank}
    ya me di cuenta el {rank} / fácil el {rank} / esa me la sé el {rank} / muy sencillo el {rank} / pues el {rank} digo yo
    el {rank} creo yo / el {rank} me parece / el {rank} si no me falla la memoria / el {rank} si mal no recuerdo
    el {rank} si entendí bien / ahora me acuerdo es el {rank} / ah pues con el {rank} / para eso tengo el {rank}
    para esto guardaba el {rank} / menos mal que tengo el {rank} ahí va / tengo {rank} y lo tiro / tengo el {rank} así que lo pongo
    me queda {rank} lo juego / mira tú {rank} pues lo echo / justo tengo el {rank} va / por suerte tengo {rank} lo uso
    el {rank} lo tiro ya / el {rank} lo suelto ahora / el {rank} lo gasto / el {rank} mijo / el {rank} mi amor / el {rank} cariño
    el {rank} compa / el {rank} parce / el {rank} maestro / el {rank} jefe / el {rank} carnal / el {rank} boludo / el {rank} colega
    el {rank} hijo / el {rank} señorita / el {rank} guapo / el {rank} amigo / listo el {rank} / sale pues el {rank}
    sale y vale el {rank} / va que va el {rank} / hala el {rank} / ea el {rank} / anda el {rank} / vamos el {rank} / epa el {rank}
    ya po el {rank} / bueno bueno el {rank} / perfecto entonces el {rank} / muy bien ahora el {rank} / eso el {rank} / rapidito {rank}
    deprisa el {rank} / sin más el {rank} / directo el {rank} / tranquilamente el {rank} / despacito con el {rank}
    con cuidado el {rank} / a lo loco el {rank} / con ganas el {rank} / con fe el {rank} / al tiro el {rank} / {rank} chiquito
    {rank} pequeñito / humilde {rank} / simple {rank} / triste {rank} / el bendito {rank} / el dichoso {rank} / el famoso {rank}
    mi querido {rank} / su majestad el {rank} / el señor {rank} / el {rank} de la suerte / {rank} para variar / a ver si cuela el {rank}
    a ver si hay suerte con el {rank} / a ver cómo me va con el {rank} / el {rank} y vemos / el {rank} y ya veremos
    el {rank} a ver qué sale / el {rank} a ver qué onda / el {rank} y Dios dirá / el {rank} y ojalá funcione
    juego el {rank} de corazones que me gusta / ahí va mi {rank} de picas / suelto ese {rank} de tréboles
    me voy con el {rank} de diamantes / el de corazones el {rank} / el {rank} pero el de picas / el {rank} el de tréboles
    subo con el {rank} / le sumo el {rank} / agrego {rank} / añado el {rank} / le pongo {rank} encima / le echo {rank} más
    que suba {rank} / súmame el {rank} / voy subiendo con el {rank} / avanzo con el {rank} / le aumento {rank}
    pues mira voy a poner el {rank} que lo tengo desde hace rato / oye pues yo creo que voy a echar el {rank}
    a ver déjame ver sí el {rank} / este pues este el {rank} / bueno a ver vamos a poner el {rank} y ya / ay no sé bueno el {rank}
    no estoy segura pero el {rank} / no sé si hago bien pero va el {rank} / igual me equivoco pero el {rank}
    capaz que me equivoco pero juego el {rank} / sin pensarlo mucho el {rank} / no lo pienso más el {rank}
    dejo las buenas para después y tiro el {rank} / me guardo las otras y pongo el {rank} / primero las altas el {rank}
    las grandes primero va el {rank} / hay que soltar las gordas el {rank} / voy sacando las altas el {rank} / ya volví pongo el {rank}
    perdona la espera el {rank} / me toca a mí pues el {rank} / es mi turno y juego el {rank} / voy yo con el {rank}
    aquí voy con el {rank} / ahora yo el {rank} / yo el {rank} / por mi parte el {rank} / de mi parte {rank} / nada pues el {rank}
    no pues el {rank} / no pasa nada el {rank} / no hay problema el {rank} / no hay de otra el {rank} / ni hablar va el {rank}
    ni lo dudo el {rank} / por qué no el {rank} venga / cómo no el {rank} / no se diga más el {rank}
    que se prepare {name} que va el {rank} / prepárate que viene el {rank} / agárrate que va el {rank} / ahora verás el {rank}
    te vas a enterar el {rank} / esta te la debía el {rank} / venganza el {rank} / sorpresa el {rank} / pum el {rank} / zas el {rank}
    pongo sobre la mesa el {rank} / bajo a la mesa el {rank} / deposito el {rank} / presento el {rank} / destapo el {rank}
    muevo el {rank} / paso el {rank} a la mesa / le doy con el {rank} / le pego con el {rank} / le entro con el {rank}
    le tiro con el {rank} / voy de {rank} / tiro de {rank} / sigo de {rank} / jugaré el {rank} / pondré el {rank} / tiraré el {rank}
    echaré el {rank} / usaré el {rank} / iré con el {rank} / estoy jugando el {rank} / vamos tirando el {rank} / jugando el {rank}
    el as y lo cuento como {number} / el as contado como {number} / el as haciendo de {number} / el as con valor de {number}
    el as de a {number} / el as pero de {number} / el as en su versión alta / el as por lo bajo / el as en chiquito
    que me cuente {number} / que sea {number} / lo quiero de {number} / ponlo de {number} / cuéntalo como {number} / tómalo como {number}
    valiendo {number} claro / de {number} por supuesto / que valga {number} esta vez / con {number} me alcanza / la más bajita que tenga
    tiro la más pequeñita / la carta más chica que haya / me quito la más alta / suelto la más gorda / va la más grande de todas
    echa la que menos sume / la que más valga / tiro la primera que me dijiste / la segunda que nombraste / pon la última que leíste
    voy con la del medio / la de en medio mismo / la primera de la lista / la tercera de las que tengo / juego la que me acaba de salir
    tiro la que recién robé / va la nueva / suelto la figura que tengo / la que me deje en {number} / la que llegue a {number}
    pon la que haga {number} / lo llevo hasta {number} / me planto en {number} / me pongo en {number} / lo clavo en {number}
    caigo en {number} / voy a por el {number} / nos vamos a {number} / lo subo hasta {number} / lo dejo justo en {number}
    redondeo a {number} / completo los {number} / hago los {number} justitos / cierro en {number}
    el {rank} no que me paso mejor el {rank} / el {rank} no mejor el {rank} / no el {rank} no el {rank}
    el {rank} se pasa así que el {rank} / con el {rank} pierdo entonces el {rank} / iba a tirar el {rank} pero mejor el {rank}
    en vez del {rank} va el {rank} / dejo el {rank} y pongo el {rank} / me reservo el {rank} y suelto el {rank}
    entonces mejor el {rank} / pues mejor el {rank} / no entonces el {rank} / ah no pues el {rank} / en ese caso el {rank}
    si es así el {rank} / siendo así el {rank} / visto lo visto el {rank} / pensándolo mejor el {rank} / mejor voy con el {rank}
    casi mejor el {rank} / no me arriesgo el {rank} / el {rank} que no suma / el {rank} que no hace daño / el {rank} que salta
    el {rank} que cambia el sentido / el {rank} que lo deja igual / el {rank} que suma poco / el {rank} que no me hace perder
    el {rank} que para eso está / el {rank} que así no me paso / el {rank} que no tengo otra / no me lo pienso el {rank}
    no tengo nada mejor que el {rank} / no hay nada que hacer el {rank} / no me gusta pero el {rank} / no quería pero va el {rank}
    no me queda más que el {rank} / no se me ocurre otra el {rank} / no tengo opción el {rank} / no pierdo nada con el {rank} va
    tengo dos {rank} tiro uno / tengo dos {rank} así que gasto uno / de mis dos {rank} pongo uno / tengo {rank} pues ese
    anda si tengo {rank} pues va / tengo {rank} y ese mismo / me salió {rank} y lo aprovecho / tenía {rank} guardado ahí va
    me quito el {rank} de en medio / me quito el {rank} ya / me lo quito de encima el {rank} / mando a volar el {rank}
    le doy salida al {rank} / doy salida al {rank} / me cargo el {rank} / liquido el {rank} / me fumo el {rank} / chuto el {rank}
    arrojo el {rank} / tumbo el {rank} / zampo el {rank} / pelo el {rank} / desenfundo el {rank} / con permiso el {rank}
    con su permiso {rank} / con perdón el {rank} / lo siento {name} pero va el {rank} / perdóname {name} el {rank}
    esto va por {name} el {rank} / dedicado a {name} el {rank} / para ti {name} {rank} / ahí se la dejo el {rank} / servido el {rank}
    con ustedes el {rank} / qué nervios el {rank} / qué miedo va el {rank} / ay Diosito el {rank} / virgencita el {rank}
    qué horror bueno el {rank} / qué suerte tengo el {rank} / qué bien el {rank} y listo / perfecto el {rank} / genial pues el {rank}
    ah pues mira el {rank} / uf pues el {rank} / chin pues el {rank} / {rank} de nuevo / {rank} nuevamente / el {rank} vez más
    saco el {rank} de buena vez / tiro el {rank} de vez por todas / el {rank} de vez / el {rank} a ver qué pasa
    pongo el {rank} y a ver qué pasa / pues el {rank} a ver qué tal / ahí me pasaría así que es con el {rank}
    entonces se llega con el {rank} / no es con el otro es con el {rank} / esta vez sí que va el {rank} / ahora sí que tiro el {rank}
    me quedo como está y pongo el {rank} / sigo como estoy con el {rank} / me quedo donde estoy con el {rank}

- intent: move
  details: {way: minus}
  like: |
    el diez para restar / uso el diez para bajarle / bajo con el diez / el diez hacia atrás / el diez pa abajo / el diez en negativo
    el diez pero quitando / retrocedo diez / diez para atrás / le bajo diez / le saco diez al total / le descuento diez / rebajo diez
    el diez que baje / el diez y que reste / tiro el diez para bajar poco / le quitamos diez para respirar
    el diez restando que si no me paso / resto diez y me alejo del peligro / mejor restar / para abajo claro / que baje
    restando por supuesto / bajémosle diez / echo el diez de menos / le resto diez y quedamos en {number}
    quito diez y lo dejo en {number} / le bajo diez para no pasarme / resto para no pasarme / quito diez que si no pierdo
    bajo diez y listo / el diez de bajada / el diez pa atrás / diez menos para estar tranquila / me bajo diez / le rebajo diez puntos
    le saco diez así aflojo

- intent: move
  details: {way: plus}
  like: |
    el diez para sumar / subo con el diez / el diez hacia adelante / el diez pa arriba / el diez en positivo / le agrego diez
    le aumento diez / el diez que suba / tiro el diez para subir / mejor sumar / para arriba claro / que suba / sumando por supuesto
    le sumo diez y quedamos en {number} / subámosle diez / el diez y que sume que hay sitio

- intent: move
  details: {way: halve}
  like: |
    el dos para partirlo / lo parto por la mitad / lo corto a la mitad / lo reduzco a la mitad / bájalo a la mitad con el dos
    uso el dos para dividir / el dos dividiendo que si no me paso / mejor lo divido / a la mitad claro / que lo divida
    que se quede en la mitad / lo parto en dos y respiro / le saco la mitad / el dos para bajarlo / divido y quedamos en {number}
    dividámoslo / a la mitad y que se aguante / lo partimos / lo parto / lo corto por la mitad para no pasarme / pártemelo a la mitad
    mitad para no perder / con el dos lo bajo a la mitad

- intent: move
  details: {way: double}
  like: |
    el dos para doblarlo / lo doblo y a ver qué pasa / uso el dos para duplicar / el dos multiplicando / que lo duplique / al doble claro
    mejor lo duplico / lo subo al doble / doblo y hago {number} / que se doble / doble y llego justo

- intent: move
  details: {effect: skip}
  like: |
    me salto a {name} / salto al siguiente / que pierda el turno {name} / le quito el turno a {name} / lo dejo sin jugar
    brinco a {name} / salteo a {name} / tiro la que salta / uso la de saltar / que no juegue {name} / lo voy a saltar

- intent: move
  details: {effect: reverse}
  like: |
    le doy la vuelta al sentido / cambio la dirección / que vaya para el otro lado / tiro la que cambia el sentido / invierto el orden
    doy vuelta la ronda / uso la de reversa

- intent: move
  details: {pick: mentioned}
  like: |
    pues ese / ese mismo / esa pues / va esa / venga esa / lo uso / la uso / lo tiro / la tiro / lo juego / la pongo / ahí va esa
    entonces esa / dale con esa / me quedo con esa / tira esa que dices / pon la que dijiste / la que tú dices / te hago caso esa

- intent: what_if
  like: |
    qué pasaría si echo el {rank} / qué ocurre si suelto el {rank} / y si largo el {rank} qué pasa / qué onda si tiro el {rank}
    qué tal me iría con el {rank} / cómo me iría si pongo el {rank} / qué sucedería si usara el {rank} / si aviento el {rank} qué
    y si me voy con el {rank} / y si mejor pongo el {rank} / y si pruebo con el {rank} / y si me arriesgo con el {rank}
    y si en cambio saco el {rank} / y si fuera el {rank} / y si le meto el {rank} / y si gasto el {rank} ahora / si jugase el {rank}
    con el {rank} en cuánto quedo / con el {rank} a cuánto nos vamos / con el {rank} dónde me quedo / con el {rank} cuánto sería
    con el {rank} cuánto hago / con el {rank} a qué número llego / con el {rank} cómo quedaría la cosa / con el {rank} qué total sale
    el {rank} en cuánto me deja / el {rank} a cuánto me lleva / el {rank} dónde me pone / el {rank} cuánto me daría
    el {rank} en qué lo deja / el {rank} a cuánto lo sube / el {rank} cuánto haría / en cuánto lo dejaría el {rank}
    hasta dónde sube con el {rank} / en cuánto se pone si tiro el {rank} / a cuánto se va si echo el {rank}
    en qué queda la cuenta con el {rank} / cuánto quedaría poniendo el {rank} / cuánto suma todo con el {rank}
    qué total me da el {rank} / cuánto sería jugando el {rank} / me paso si tiro el {rank} / me pasaría con el {rank}
    con el {rank} me paso o no / con el {rank} no me paso verdad / el {rank} me hace pasarme / el {rank} se pasa / me vuelo con el {rank}
    reviento con el {rank} / me quemo si pongo el {rank} / con el {rank} cruzo la meta / pierdo algo si juego el {rank}
    pierdo ficha con el {rank} / el {rank} me cuesta ficha / me quitan algo si echo el {rank} / cuánto pierdo si pongo el {rank}
    el {rank} me perjudica / me pasa algo si tiro el {rank} / me castigan si uso el {rank} / el {rank} cabe / cabe el {rank}
    todavía cabe el {rank} / entra el {rank} / el {rank} entra todavía / me entra el {rank} sin pasarme / el {rank} aguanta todavía
    aguanta {rank} / hay sitio para el {rank} / me da para el {rank} / me alcanza con el {rank} / el {rank} pasa sin problema
    el {rank} es seguro / es seguro tirar el {rank} ahora / el {rank} es peligroso / hay peligro con el {rank}
    corro riesgo con el {rank} / es mucho riesgo el {rank} / estoy a salvo con el {rank} / me salvo con el {rank} o no
    el {rank} me salva o no / zafo si tiro el {rank} / me sirve el {rank} / el {rank} me sirve de algo ahora / sirve el {rank} aquí
    funcionaría el {rank} / me iría bien el {rank} / sería buena idea el {rank} / sería malo poner el {rank}
    estaría mal tirar el {rank} / tiene sentido jugar el {rank} / merece la pena el {rank} / cómo ves el {rank}
    cómo ves si tiro el {rank} / qué dices del {rank} / qué te parece si echo el {rank} / qué opinas si pongo el {rank}
    tú tirarías el {rank} / me recomiendas el {rank} / hago bien si juego el {rank} / será bueno el {rank} / qué tal estaría el {rank}
    puedo tirar el {rank} sin perder / podría echar el {rank} sin pasarme / se puede poner el {rank} ahora
    me dejas jugar el {rank} sin castigo / puedo soltar el {rank} tranquila / llego a {number} con el {rank}
    con el {rank} llegaría a {number} / con el {rank} caigo justo o no / haría {number} con el {rank} / le atino si pongo el {rank}
    si tiro el {rank} le quito ficha a alguien / si pongo el {rank} gano / ganaría algo con el {rank} / suponiendo que tiro el {rank}
    supón que juego el {rank} / imagínate que pongo el {rank} / en caso de tirar el {rank} qué pasa / hipotéticamente el {rank}
    solo por saber cuánto da el {rank} / sin jugarlo dime cuánto da el {rank} / por curiosidad qué pasaría con el {rank}
    solo pregunto qué pasa con el {rank} / no lo juegues solo dime cuánto queda con el {rank} / antes de tirar cuánto da con el {rank}
    calcúlame el {rank} / hazme la cuenta con el {rank} / simula el {rank} / sácame la cuenta si pongo el {rank}
    cuánto es {number} más {rank} / {number} más {rank} cuánto es / {number} y {rank} cuánto son / cuánto da {number} más el {rank}
    cuánto hacen {number} y {rank} / cuánto sería esto más {rank} / el total más el {rank} cuánto es / si le sumo {rank} cuánto da
    sumándole el {rank} cuánto queda / y si resto en cuánto quedo / si le quito diez cuánto queda / si bajo diez en cuánto estamos
    restando diez dónde quedo / y sumando diez me paso / si subo diez qué pasa / con el diez para abajo cuánto da
    y el diez restando qué daría / si lo duplico cuánto sale / si doblo me paso / al doble cuánto sería / cuánto es el doble
    doblando a cuánto llego / si lo divido en cuánto queda / cuánto es la mitad / a la mitad cuánto quedaría / y si lo parto qué da
    dividiendo dónde quedo / si el as vale {number} me paso / con el as de {number} cuánto da / y el as como {number} en cuánto me deja
    si cuento el as como {number} qué pasa / y si lo pongo de {number} / y valiendo {number} cuánto sería
    si pongo el {rank} a quién le toca / si tiro el {rank} quién sigue / con el {rank} a quién me salto
    si echo el {rank} me vuelve a tocar / si juego el {rank} cambia el sentido / si saco el {rank} se acaba la ronda
    si tiro el {rank} qué le dejo a {name} / o sea que con el {rank} me pasaría / entonces si echo el {rank} pierdo
    es decir que si tiro el {rank} qué / a ver y con el {rank} qué pasaría / oye y el {rank} cómo me dejaría
    estaba pensando en el {rank} qué daría / tengo duda con el {rank} cuánto quedaría / y el {rank} qué tal / el {rank} qué tal iría
    y el {rank} cómo lo ves / y con el {rank} qué tal / el {rank} me convendría / el {rank} no me hace perder no
    con el {rank} no pierdo nada verdad / no me paso con el {rank} cierto / el {rank} no se pasa / y poniendo el {rank} qué
    y echando el {rank} cuánto / si va el {rank} en cuánto queda / el {rank} me dejaría bien / con el {rank} quedo bien o mal

- intent: negated
  like: |
    el {rank} ni loco / el {rank} ni de broma / el {rank} ni hablar / el {rank} ni tocarlo / el {rank} mejor no / el {rank} todavía no
    el {rank} no lo tiro / el {rank} no lo suelto / el {rank} no me conviene / el {rank} no que me paso / ni se te ocurra tirar el {rank}
    el {rank} me lo quedo / el {rank} lo guardo para el final / el {rank} lo reservo / el {rank} lo dejo para después
    me guardo el {rank} por si acaso / no pienso gastar el {rank} / no vayas a poner el {rank} / no me tires el {rank}
    no toques el {rank} / el {rank} lo necesito luego / entonces esa no / no pues ese no / ah no ese mejor no / uy no esa no la juego
    no la tires / no lo pongas / mejor esa no / no juegues nada todavía / con el {rank} me pasaría así que no
    descartado ese no me sirve

- intent: correct
  like: |
    no no yo dije el {rank} / te pedí el {rank} / que era el {rank} / no hombre el {rank} / yo quería el {rank} / me refería al {rank}
    no esa no el {rank} / perdón quise decir el {rank} / me confundí era el {rank} / oíste mal era el {rank} / no no no el {rank} te dije
    esa no es la que te pedí / yo no dije esa / pusiste otra / me entendió mal / no era esa carta / ay me equivoqué de carta
    se me fue no quería esa / fue sin querer / le di mal / me confundí de carta / esa no era la que quería / no era restando
    no yo quería sumar / no que era a la mitad / no al doble dije / no lo quería de {number} / era de {number} no de {number}
    dije menos diez / no no para abajo era / te dije que dividieras

- intent: pass
  like: |
    yo paso esta / paso de jugar / no tiro nada / no juego ninguna / me salto mi turno / que juegue el siguiente / no tengo nada paso
    mejor paso / déjame pasar / quiero pasar el turno / paso no me sirve nada / esta vez no tiro / puedo pasar esta vez / cedo mi turno
    no voy

- intent: undo
  like: |
    échala para atrás / vuelve atrás la jugada / regresa mi jugada / déjame repetir la jugada / quiero rectificar / puedo rectificar
    me retracto / retiro lo dicho / borra esa jugada / anula lo último / dame otra oportunidad con esa jugada / se puede deshacer eso
    puedo echarme para atrás / me puedo arrepentir / devuélveme lo que tiré / déjalo como estaba antes de tirar / rebobina
    devuelve la jugada / deshazme la última / haz de cuenta que no la tiré / esa no vale la recojo / quiero volver a antes de esa carta
    puedo regresar la carta / puedo volver atrás la jugada / se puede volver atrás / me dejas volver atrás / puedo dar marcha atrás
    me equivoqué puedo regresar / puedo ir para atrás que la regué / hay forma de volver atrás / déjame volver atrás / puedo corregir
    quiero cambiar lo que tiré

- intent: compare
  like: |
    qué da cada una / dime cómo quedo con cada carta / el {rank} o el {rank} cuánto da cada uno / compárame el {rank} con el {rank}
    en qué se diferencian el {rank} y el {rank} / cuánto queda con el {rank} y cuánto con el {rank}
    qué cambia entre el {rank} y el {rank} / repásame las opciones con sus totales / a dónde me lleva cada una
    cuál suma más el {rank} o el {rank}

- intent: compare
  details: {advise: true}
  like: |
    cuál tiro el {rank} o el {rank} / qué hago el {rank} o el {rank} / dudo entre el {rank} y el {rank}
    estoy entre el {rank} y el {rank} / no sé si el {rank} o el {rank} / no sé si tirar el {rank} o el {rank}
    tú qué echarías el {rank} o el {rank} / entre el {rank} y el {rank} cuál eliges / del {rank} y el {rank} cuál es mejor
    me conviene más el {rank} o el {rank} / será mejor el {rank} o el {rank} / qué es más seguro el {rank} o el {rank}
    con cuál me va mejor con el {rank} o con el {rank} / suelto el {rank} o mejor el {rank} / cuál me guardo el {rank} o el {rank}
    qué me aconseja el {rank} o el {rank} / vos qué decís el {rank} o el {rank} / gasto el {rank} o tiro el {rank}
    sumo o resto qué me dices / lo doblo o lo divido

- intent: hint
  like: |
    qué me aconsejas tirar / tú qué pondrías / vos qué tirarías / usted qué haría / qué harías tú ahora / con cuál irías / cuál echo
    cuál suelto / cuál saco ahora / qué carta me viene mejor / cuál es la buena / cuál sería la jugada / qué me sugiere usted
    no sé qué tirar / no sé cuál poner / no tengo ni idea de qué echar / no me decido ayúdame / estoy en blanco qué juego / échame cable
    échame manita / dame mano con esta / tirame centro / sóplame una / chívame cuál tiro / oriéntame poco / pistita / ayúdame con esta
    necesito ayudita con las cartas / aconséjame / regáleme pista / dame idea / se me dan mal las cuentas dime cuál
    no me salen los números cuál pongo / qué es lo más inteligente / qué haría un experto / cómo salgo de esta / y ahora qué tiro
    ayúdame a pensar cuál / cuál me conviene más / si fueras yo cuál jugabas

- intent: hint
  details: {offer_the_move: true}
  like: |
    juega tú por mí / tira tú / elige tú la carta / decide tú que yo no sé / escógela tú / hazlo tú por mí / pon la que tú veas
    tira la que mejor te parezca / juega la que convenga / lo dejo en tus manos / elegí vos / escoja usted por mí / tira la mejor
    haz la mejor jugada / juégala tú / mueve por mí / pon tú la que sea / la que tú quieras / sorpréndeme tú eliges / te dejo elegir a ti

- intent: hint
  details: {for_the_last_move: true}
  like: |
    lo hice bien / hice bien en tirar esa / estuvo bien lo que jugué / qué tal estuvo mi jugada / fue buena esa / era esa la buena
    era la correcta / había mejor / había otra opción mejor / podía haber hecho algo mejor / la regué con esa o no
    metí la pata o estuvo bien / me equivoqué al tirar esa o no / tú habrías tirado la misma / qué habrías jugado tú
    vos hubieras hecho lo mismo / acerté con esa / fue error esa jugada / jugué bien o mal / qué te pareció mi jugada
    cuál tendría que haber puesto / elegí bien / esa estuvo bien no / la cagué o era lo mejor / era lo mejor que tenía

- intent: why
  like: |
    y por qué esa precisamente / por qué me dices esa / por qué lo dices / por qué razón esa / y esa por qué / qué tiene de bueno esa
    en qué te basas / explícame por qué conviene / y por qué no la otra / cuál es el motivo / qué gano con esa / a santo de qué esa
    cómo así por qué esa / convénceme / dime la razón / por qué sería mejor / y por qué el {rank} y no otra / por qué mejor el {rank}
    por qué me dices el {rank} / por qué el {rank} y no el {rank}

- intent: safe_cards
  like: |
    con cuáles no pierdo / cuáles puedo tirar tranquila / cuáles me sirven / me sirve alguna / cuál no se pasa
    hay alguna que no se pase / tengo alguna que entre / cuáles caben / me cabe alguna / alguna me salva / tengo salvación
    tengo escapatoria / me queda alguna salida / todas me hacen perder / me paso con cualquiera / pierdo con todas verdad
    con todas me vuelo / no me salva ninguna o sí / tire lo que tire me paso / se pasan todas / con cuál estoy a salvo
    cuáles son las peligrosas / cuáles no debo tirar / hay alguna sin riesgo / algo seguro tengo
    qué puedo echar sin que me quiten ficha / cuál no me cuesta ficha / hay alguna con la que no pierda / con cuál zafo
    alguna que no me perjudique / tengo con qué no pasarme / puedo jugar algo sin perder / cuáles aguantan / dime las seguras
    hay forma de no pasarme / me voy a pasar con lo que sea no

- intent: remark
  like: |
    ah ya veo / ah vale ya lo entiendo / ya lo pillé / ya lo capté / ya capto / ya caigo / ya me cayó el veinte / ya le entendí
    ya le voy agarrando / le estoy cogiendo el tranquillo / ya le cogí el tiro / ya le agarré la mano / ya caché / ya cacé cómo es
    ahora sí me queda claro / clarísimo / más claro agua / ahora todo tiene sentido / ah con razón / ah por eso / ah era eso
    ah o sea que era así / ah así funciona / eso lo explica / tiene lógica / es lógico / ah bueno menos mal que lo dices / mira tú
    mira qué cosa / fíjate tú / fíjate nomás / anda no lo sabía / no tenía idea de eso / qué curioso / interesante / vaya vaya
    ajá ya veo / ah mira / ah qué bien saberlo / es bueno saberlo / todos los días se aprende algo / mirá vos / tomo nota / me lo apunto
    anotado / lo tendré presente / me acordaré / a ver si no se me olvida / entendido gracias / recibido / enterada / perfecto ya entendí
    ya me voy enterando / poco a poco voy aprendiendo / ya me va saliendo / creo que ya entendí cómo va / bueno está bien así / es justo
    me parece justo / tienes razón / es verdad / cierto cierto / ya me parecía / eso pensaba yo / me lo imaginaba / lo suponía
    ya decía yo / así es el juego / así es la vida / son cosas que pasan / no pasa nada / bueno había que probar
    por preguntar no se pierde nada / era broma / lo decía en broma / estaba bromeando / era jugando / era solo por curiosidad
    solo preguntaba / valía la pena intentarlo / era joda / es cotorreo / ah bueno entonces tranquila / ah pues sí / ah listo ya
    ah bueno bueno / le voy pillando el truco a esto / ya le pillé el truco / le estoy agarrando el truco / ya le encontré la maña
    le voy tomando la mano / ya le voy cogiendo el aire / ya le hallé el modo / ya voy entendiendo la mecánica / ah qué bueno saberlo
    no pues ya entendí / no si ya lo veo / ah no sabía / no lo había pensado / no me había fijado / no había caído / no es tan difícil
    no era tan complicado / no hay problema / no te preocupes / ah pues no está mal pensado / ah entonces no importa
    ah entonces da igual / ah vale ahora lo veo / ah claro claro / ah pues tiene razón / ah sí es cierto / ah caray no sabía eso
    ah bueno así sí / ah de acuerdo ya / está bueno saberlo / qué cosas / okey ya quedó claro / ah perfecto entendí / al menos no perdí
    al menos fue solo una / podría ser peor / algo es algo / otra vez será / la próxima será / a la próxima me desquito
    la próxima no se me escapa / ya vendrán mejores / paciencia / calma calma / tranquila que se puede / ánimo
    hay que seguir intentando / lo importante es participar / no está perdido todavía / mala suerte nomás / fácil / facilito / sencillito
    que me paso / que si no me paso / porque si no pierdo / para no pasarme / que no quiero perder / por si acaso / a ver si hay suerte

- intent: remark
  details: {mood: pleased}
  like: |
    toma castaña / toma y toma / ahí está / ahí lo tienes / eso eso eso / así se hace / así me gusta / vamos carajo / vamos todavía
    vamos que se puede / ole ole / olé yo / bravo / viva / yuju / ajúa / eso mero / a huevo / de lujo / de maravilla / de diez
    de puta madre / qué chido / qué padrísimo / qué guay / qué chulo / qué bacano / qué chimba / qué copado / qué bueno / qué gusto
    qué alegría / qué maravilla / qué gozada / qué belleza / qué nota / joya / espectacular / fantástico / magnífico / bien ahí / golazo
    bingo / por los pelos / por pelito / por poquito me salvo / me salvé de milagro / me salvé raspando / de la que me libré / la libré
    zafamos / zafé de pedo / uf qué alivio / uf menos mal / qué susto pero bien / gracias a Dios / bendito sea Dios / ya respiro
    sigo viva / casi pero me salvé / le atiné / lo clavé / la pegué / justo en el blanco / me salió redondo / me salió perfecto
    qué jugadón / qué jugada me mandé / soy crack / soy la mejor / soy capo / qué lista soy / estoy en racha / hoy es mi día
    no hay quien me pare / estoy que me salgo / por fin / al fin buena / hasta que me toca buena / ya me tocaba / ya era hora
    por fin me sale algo bueno / qué buena mano tengo / qué cartas más buenas / justo la que quería / me vino de perlas
    qué suerte la mía / me cayó del cielo / esto se pone bueno / jajaja / jeje / ja te pillé / ja caíste / te la comiste / ahí te quedas
    para que aprendas / te lo tenías merecido / en tu cara / ándale se pasó / se pasó qué risa / menos para ti / les gané / gané gané
    voy ganando qué emoción / qué contenta estoy / ahora sí estamos hablando / ya era hora de tener suerte / era hora de que ganara una
    ya era hora de que me tocara algo bueno / por fin me salió algo / ojalá me saliera siempre así / qué bueno che / qué bueno que salió
    no me lo puedo creer qué bien / no está nada mal / nada mal eh / por fin carta decente / esta sí es buena / esta me gusta
    qué bien me vino / {rank} qué bien / me salió {rank} qué suerte / justo el {rank} que necesitaba / qué rico / qué delicia
    qué bien sienta / no estuvo mal / no me puedo quejar / no me lo esperaba qué bien / no perdí nada qué bien / no me pasé menos mal
    vamos bien / voy bien / la cosa mejora / esto marcha / ahí vamos / remontando / se la devolví / le di / lo logramos
    salió bien la jugada / soy buenísima en esto

- intent: remark
  details: {mood: upset}
  like: |
    ay no / ay Dios mío / ay mi madre / ay qué horror / ay caray / ay ay ay / válgame Dios / virgen santa / por Dios / Dios santo
    madre santa / cielos / ostras / jope / jolines / mecachis / me cachis en la mar / cáspita / demonios / diablos / maldita sea / híjole
    chale / chin ya perdí / no manches / no mames / ya valí / ya valió madres / me lleva la que me trajo / me lleva el tren / qué gacho
    qué mala onda / pinche suerte / puta madre / chingado / uta / órale qué feo / újule / coño / hostia / me cago en todo
    me cago en la leche / la madre que me parió / manda narices / hay que joderse / vaya tela / vaya faena / vaya putada / menuda faena
    qué asco / qué fastidio / qué coraje / qué palo / qué desastre / la he liado / la cagué / la pucha / pucha digo / la puta madre
    la concha de la lora / qué bronca / qué garrón / qué bajón / qué macana / qué cagada / qué mala leche / qué yeta / soné / estoy frito
    estoy en el horno / me quiero morir / me mataron / fui / cagué / juepucha / miércoles / qué embarrada / la embarré / qué piedra
    qué vaina / qué pesar / qué sal / estoy salada / qué oso / nooo qué dolor / carajo / uy qué mal / uf qué feo / puf / buf / auch
    chuta / qué lata / qué mala pata / qué cartas tan feas / qué mano más mala / vaya cartas me das / menuda porquería de mano
    qué basura de cartas / puras cartas altas / solo me salen grandes / no me sale ni buena / siempre me tocan las peores
    con esto no hago nada / me vinieron todas malas / otra figura no por favor / vaya birria de cartas / por uno nada más / por punto
    por poco y llego / casi casi / ay casi / me faltó uno / tan cerca / qué cerquita estuve / me pasé por nada / otra ficha menos
    adiós ficha / ahí se fue otra / otra vez perdí / ya me pasé / ya perdí / me van a eliminar / no doy una / hoy no es mi día
    tengo la negra / qué mala soy / qué bruta / qué burro soy / cómo no lo vi / no me di cuenta / en qué estaba pensando / me despisté
    se me fue la onda / la regué / qué nervios / estoy sufriendo / esto pinta mal / esto se pone feo / estoy contra las cuerdas
    de esta no salgo / me tienen acorralada / qué le vamos a hacer / ni modo / qué injusticia / no me lo puedo creer / no me lo creo
    no puede ser posible / no me digas / no me jodas / no me fastidies / no inventes / no friegues / no te puedo creer / no hay derecho
    no se vale / no es posible tanta mala suerte / no levanto cabeza / no tengo suerte / no me sale nada / no no no qué mal
    no la vi venir / no tengo nada bueno / esto no me gusta nada / no tenía que haber hecho eso / otro {rank} no puede ser
    otro {rank} qué mala suerte / vaya otro {rank} / me tenía que salir {rank} / justo {rank} qué mal / puros {rank} me tocan
    y me sale {rank} encima / para qué quiero yo ahora {rank} qué rabia / si hubiera tenido {rank} / lástima de {rank} / me faltó {rank}
    tres figuras qué desastre / todo figuras vaya mano / qué maravilla de mano eh / me dejaron sin salida / me la puso difícil
    qué apuro / ahora sí que estoy perdida de esta / ya me fregué / me hundieron / qué golpe / eso me dolió
    dos fichas de golpe qué horror / perdí por uno / me pasé por uno qué rabia

- intent: remark
  details: {mood: thinking}
  like: |
    a ver déjame pensarlo / dame un segundo que pienso / momentito que estoy calculando / espera que hago la cuenta / deja saco la cuenta
    estoy haciendo cuentas / estoy sumando / lo estoy pensando / déjeme pensar momentico / aguántame tantito que pienso
    bancame que pienso / pará que lo pienso / mmm a ver a ver / veamos / vamos a ver / a ver qué hago / qué hago qué hago
    cuál será cuál será / mmm difícil decisión / esta hay que pensarla / tengo que pensarlo bien / no me presiones / sin prisas
    con calma que estoy decidiendo / todavía no me decido / sigo pensando / ya casi me decido / estoy dudando / pienso en voz alta
    dame chance de pensar / ahorita te digo / ya va ya va / a ver que me concentre / déjame ver qué me conviene

- intent: remark
  details: {mood: sorry}
  like: |
    ay perdóname / perdón perdón / discúlpame / disculpe usted / lo siento mucho / lo lamento / perdona que sea tan lenta
    perdón por la grosería / perdón por el taco / no quise ofender / no era contra ti / perdona que te grite
    qué pena con usted tanta pregunta / siento haber tardado / perdón me distraje / disculpa estaba en otra cosa / mala mía / fallo mío
    error mío perdón / perdona mi torpeza / lo siento {name} / es que soy poco lenta / es que soy nueva perdona / es que ya estoy mayor
    es que me cuesta poco / tenme paciencia

- intent: remark
  details: {mood: praise}
  like: |
    qué bien lo explicas / explicas clarito / qué buena maestra eres / qué paciencia tienes / eres sol / eres encanto / sos genio
    eres muy lista / qué amable eres / qué linda voz / me gusta cómo hablas / me caes bien / qué majo eres / así da gusto / buen trabajo
    lo haces muy bien / qué juego tan bonito / está buenísimo el juego / está muy padre esto / esto engancha / qué vicio
    me lo estoy pasando bomba / la estoy pasando genial / cómo me divierto / está bien hecho esto / me está gustando
    mola mucho este juego / qué entretenido es / qué buen invento / muy chévere el jueguito / hacía tiempo que no me reía tanto
    qué partida más buena

- intent: remark
  details: {mood: complaint}
  like: |
    qué juego más tonto / vaya rollo de juego / esto es coñazo / qué aburrimiento / me aburro / qué hueva / qué embole / qué mamera
    esto es asco / juego de mierda / odio este juego / no me está gustando / esto no tiene gracia / qué pérdida de tiempo
    esto no se acaba nunca / no me entiendes nada / nunca me entiendes / estás sorda o qué / qué torpe eres / eres tonta
    máquina estúpida / no sirves para nada / vete a la porra / me tienes harta / me estás sacando de quicio / qué mal funciona esto
    vaya ayuda la tuya / menudo consejo me diste / por tu culpa perdí / no me haces caso / así no se puede

- intent: remark
  details: {mood: suspicious}
  like: |
    aquí hay trampa / aquí hay gato encerrado / esto huele raro / esto es tongo / hay tongo / esto está arreglado
    esto está trucado seguro / me están haciendo chanchullo / aquí hay mano negra / esto es robo / me están robando / qué casualidad no
    mucha casualidad / qué sospechoso / no me fío / {name} hace trampas seguro / {name} me está viendo las cartas
    seguro que {name} sabe lo que tengo / estos saben mis cartas / los bots me espían / me miran la mano / tú le soplas las cartas
    le das las buenas a {name} / a mí me das las malas a propósito / están todos compinchados / se pusieron de acuerdo contra mí
    me están metiendo la mula / son unos tramposos / no estarás haciendo trampa / repartes con trampa / las cartas están marcadas
    cómo es que siempre tiene la justa

- intent: remark
  details: {mood: about_a_bot}
  like: |
    qué suertudo es {name} / {name} tiene suerte loca / qué potra tiene {name} / qué chiripa la de {name} / qué culo tiene este
    qué leche tiene {name} / vaya suerte que tiene la tía / siempre se salva {name} / {name} se salvó otra vez / {name} tiene siete vidas
    qué suerte tienen algunos / este tipo tiene de todo / {name} es desgraciado / {name} es víbora / qué mala es {name}
    {name} es bien tramposilla la condenada / {name} es tremenda / ese {name} es zorro / {name} es bicho / qué cabrón {name}
    qué hijo de su madre / qué pesado es {name} / {name} me cae gordo / no soporto a {name} / {name} es bien mañoso / qué vivo es este
    qué abusado {name} / {name} es pícaro / qué canalla / ay {name} cómo eres / {name} no seas malo / {name} ten piedad
    {name} déjame en paz / {name} me tiene frita / {name} la tiene tomada conmigo / {name} va a por mí / {name} me trae de bajada
    me la hizo {name} / ya me fregó {name} / me la jugó bien / te voy a ganar {name} / ya te agarraré {name} / esta me la pagas
    prepárate {name} / te tengo {name} / pobre {name} / pobrecito {name} / me da pena {name} / adiós {name}
    chao {name} que te vaya bien / bien hecho {name} / muy buena {name} / qué buena jugada hizo {name} / {name} sí que sabe
    mira al {name} qué listo / {name} no es tonto / {name} está dormido hoy / se equivocó {name} / gracias {name} por el regalo
    {name} me la dejó en bandeja / {name} no me deja en paz / {name} no perdona / {name} no falla una / {name} no me da respiro
    {name} no tiene corazón / {name} no se cansa de fastidiarme / este no pierde nunca / no hay manera con {name}
    {name} no tiene vergüenza / {name} otra vez con lo mismo / otra vez {name} / siempre {name} / {name} me la tiene jurada
    vaya con {name} / caray con {name} / qué pillo {name} / mira qué listillo / qué malvada la tal {name} / maldito seas {name}
    ese {name} se las trae / {name} se cree muy listo / {name} juega sucio / qué ojete {name} / {name} es crack / ya cayó {name}
    qué suertuda la vieja / qué suertudo el tipo / qué suerte la de esa mujer / pero qué suerte tiene el condenado

- intent: remark
  details: {mood: too_hard}
  like: |
    esto es dificilísimo / está muy complicado para mí / es demasiado para mí / no hay quien les gane / es imposible ganarles
    nunca gano / no gano ni una / siempre pierdo / me están dando paliza / me están machacando / me están haciendo pedazos
    me están pasando por arriba / me están dando pela / estos bots son buenísimos / juegan demasiado bien / {name} es invencible
    no puedo con {name} / no estoy a su nivel / este nivel me queda grande / esto me supera / está cañón / está muy berraco esto
    está re difícil / me cuesta mucho / son muchos contra mí / con tantos rivales no puedo / son demasiadas cuentas para mi cabeza
    con tantos a la vez me pierdo / con tres rivales me hago bolas / contra tres es mucho para mí / con cuatro a la vez no me aclaro
    es que son muchos y me lío / con dos contra mí no puedo / qué paliza me están pegando / me tienen de hijo / me traen de encargo
    me están dando duro / me están barriendo / me van a dejar sin nada

- intent: remark
  details: {mood: too_easy}
  like: |
    esto está chupado / es pan comido / está regalado / está tirado / es papa / está papita / facilísimo / demasiado sencillo
    así cualquiera gana / gano siempre / les gano con los ojos cerrados / no tiene ninguna dificultad / no me duran nada
    qué paliza les estoy dando / qué malos son estos bots / estos no saben jugar / son unos paquetes / son bien mensos / son de madera
    {name} juega pésimo / {name} no da una / {name} es muy torpe / qué rivales tan flojos / no son rival para mí
    me aburro de tanto ganar / esto es para niños

- intent: thanks
  like: |
    gracias guapa / gracias mi vida / gracias corazón / muy agradecida / se lo agradezco mucho / te lo agradezco de verdad
    gracias por la paciencia / gracias por explicarme / gracias por avisar / qué amable gracias / muy gentil / mil gracias eres cielo
    gracias amigo / gracias che / gracias parce / Dios te lo pague / Dios lo bendiga / así está mejor gracias / ahora sí gracias
    perfecto muy amable / gracias me sirvió / gracias por el consejo

- intent: cause
  details: {of: own_loss}
  like: |
    por qué me quitaste la ficha / por qué me quitan una / por qué me has quitado dos / por qué me sacaste ficha
    por qué me sacan fichas / por qué me descontaste / por qué me restaste vida / por qué me cobras ficha / por qué me bajaron las fichas
    y a mí por qué me quitan / por qué perdí esa / por qué he perdido vida / por qué acabo de perder / y ahora por qué perdí
    cómo que perdí ficha / cómo que pierdo / cómo así que perdí / cómo es que tengo menos / por qué me falta ficha
    por qué me quedan solo {number} / cómo que me quedan {number} / por qué tengo ficha menos que antes / yo qué hice para perder
    qué hice yo ahora / qué he hecho para que me quites una / y yo qué culpa tengo / por qué pago yo / por qué me penalizan
    por qué me castigaron / a qué viene ese castigo / de dónde sale que pierdo una / dónde quedó mi ficha / quién me quitó la ficha
    si no me pasé por qué pierdo / si yo no hice nada por qué me quitas / si ni siquiera jugué por qué perdí
    pero si caí justo por qué perdí / tenía tres y ahora dos por qué / no entiendo por qué perdí la ficha
    explícame por qué me costó una / por qué me costó dos esa / eso por qué me hizo perder / por qué dices que me pasé
    por qué quedé eliminada / por qué estoy fuera / en qué momento perdí una / por qué perdimos todos una / por qué me quitó ficha
    y por qué me quitó / por qué me sacó una / por qué me cobró / y esa ficha por qué la perdí / por qué me tocó perder a mí
    por qué pierdo yo si tiró {name} / yo no me pasé por qué pierdo / no hice nada y me quitan por qué / cómo que menos
    cómo que me pasé / por qué me quedé con una / por qué tengo solo dos / y mis fichas por qué bajaron / cómo que me quedan dos nada más
    qué pasó que tengo menos fichas

- intent: cause
  details: {of: other_loss}
  like: |
    por qué perdió {name} / por qué {name} tiene menos / y {name} por qué perdió ficha / por qué le quitaron a {name}
    por qué le sacaste a {name} / qué hizo {name} para perder / cómo perdió {name} esa ficha / por qué castigaron a {name}
    por qué pagó {name} / qué le pasó a {name} que perdió / por qué perdieron ellos / por qué pierden los demás
    por qué les quitaste a todos / por qué {name} quedó eliminado / por qué salió {name} del juego / cómo que {name} está fuera
    por qué ya no está {name} / a {name} por qué le costó dos / por qué perdió dos de golpe / y él por qué pierde
    por qué le bajaron las fichas

- intent: cause
  details: {of: skip}
  like: |
    por qué no jugó {name} / {name} por qué no tira / por qué {name} no ha tirado / y {name} no juega o qué / qué pasó que {name} no jugó
    por qué se saltaron a {name} / por qué se brincó a {name} / por qué {name} se quedó sin turno / por qué perdió el turno {name}
    cómo que {name} no juega / a {name} no le tocaba / por qué me brincaron / por qué me saltearon / por qué no me dejaron jugar
    por qué me quedé sin turno / por qué no me tocó a mí / y mi turno qué / dónde quedó mi turno / cómo que me saltan
    por qué no pude tirar / por qué pasaron de mí / oye que me saltaste / quién me quitó el turno / por qué {name} tiró dos veces
    por qué juega {name} de nuevo / por qué repite {name} / por qué voy yo de nuevo / por qué vuelvo a jugar yo
    cómo es que me toca tan pronto / por qué jugó dos seguidas / por qué me vuelve a tocar / por qué no me dejó jugar
    por qué no me dejas tirar / por qué no me ha tocado / por qué no jugué yo / por qué no tiré / yo no jugué qué pasó
    no me tocó por qué / por qué no le tocó a {name} / {name} no jugó por qué / y {name} no tiró nada por qué
    no oí jugar a {name} qué pasó / por qué no juega {name} esta vuelta

- intent: cause
  details: {of: total}
  like: |
    por qué bajó la cuenta / por qué subió tanto de golpe / cómo subió tan rápido / por qué ahora es {number} / por qué vamos en {number}
    cómo que {number} / cómo que vamos en {number} / cómo así que {number} / de dónde sacas {number} / por qué da {number}
    por qué dices {number} / por qué quedó en {number} / cómo se puso en {number} / si estábamos en {number} por qué ahora {number}
    no íbamos en {number} cómo bajó / cómo pasamos de {number} a {number} / por qué se fue a {number} / por qué saltó a {number}
    por qué se duplicó el total / por qué se redujo a la mitad / por qué no subió nada / por qué sigue igual el total
    por qué no se movió la cuenta / no me cuadra el total / no me salen las cuentas cómo llegó ahí / explícame ese total
    quién bajó el total / por qué hay menos que antes en la mesa / no estábamos en {number} / pero no iba en {number} cómo es eso
    por qué no cambió el número / por qué no sumó mi carta / cómo llegó tan alto / cómo es que bajó tanto / qué pasó con el total
    por qué pegó ese salto la cuenta / y ese bajón del total por qué

- intent: cause
  details: {of: round}
  like: |
    por qué empezamos de nuevo / por qué volvió a cero / por qué se reinició la cuenta / cómo que cero / cómo que nueva ronda
    cómo que otra ronda / por qué estamos en otra ronda / por qué ya es la ronda {number} / por qué se terminó la ronda
    por qué acabó tan pronto la ronda / qué pasó que empezó otra ronda / por qué repartiste otra vez / por qué me cambiaste las cartas
    por qué tengo cartas distintas / dónde fue a parar mi {rank} / yo tenía otras cartas qué pasó / por qué barajaste
    cómo que se acabó la ronda / por qué arrancamos de cero / cómo que ronda {number} / por qué ronda {rank} / cómo así que ronda {rank}
    ya ronda {rank} por qué / cómo que segunda ronda / cómo que vamos en la ronda {rank} / qué pasó que estamos en cero
    qué pasó que volvió a cero / y ahora por qué cero

- intent: cause
  like: |
    y eso a qué se debe / por qué ocurrió eso / qué acaba de ocurrir que no entendí / no entendí qué pasó ahí / explícame qué pasó
    cómo fue eso / y eso cómo pasó / a qué vino eso

- intent: rule_point
  like: |
    cómo hago para ganar / cómo se hace para ganar esto / qué tengo que hacer para ganar / cuál es la gracia del juego
    cuál es el chiste del juego / cuál es el fin del juego / qué se busca en este juego / qué hay que conseguir
    qué se supone que tengo que lograr / quién es el que gana / cuándo gano / cómo sé que gané / gana el que llega a 99
    gana el último que queda / se trata de llegar o de no llegar / cuándo se acaba la partida entera / hasta cuándo se juega
    y en esto cómo gana uno / gana el que se queda con fichas / entonces gana el que aguanta más / gana quien conserve alguna ficha
    o sea que hay que dejar a los otros sin fichas / la idea es no pasarse no

- intent: rule_point
  details: {point: suits}
  like: |
    el palo importa para algo / los palos sirven para algo / tiene algo que ver el palo / da lo mismo el palo
    es igual corazones que picas / da igual si es de diamantes / importa que sea de corazones / influye el color de la carta
    hay diferencia entre tréboles y diamantes / vale más algún palo / hay que tirar del mismo palo / tengo que fijarme en el palo
    las pintas importan / la pinta da igual / hay triunfo / para qué están los palos / cambia algo si es roja o negra
    solo cuenta el número o también el palo / el palo no importa verdad / no importa el palo no / el palo tiene importancia
    no tiene nada que ver el color / los palos no cuentan

- intent: rule_point
  details: {point: starting_tokens}
  like: |
    con cuántas fichas arrancamos / con cuántas vidas se comienza / cuántas fichas dan al empezar / cuántas tenía yo al inicio
    de cuántas fichas partimos / cuántas fichas se reparten / cuántas fichas eran al comienzo / con cuántas empezó cada uno
    todos empiezan con las mismas fichas / cuántas vidas te dan de entrada / cuántas fichas había cuando empezamos / fichas iniciales

- intent: rule_point
  details: {point: hand}
  like: |
    cuántas cartas le dan a cada uno / con cuántas cartas se juega / siempre voy a tener tres
    siempre tengo las mismas cartas en cantidad / se me acaban las cartas de la mano / me voy a quedar sin cartas / me reponen la carta
    cuando tiro me dan otra / se roba solo / tengo que pedir carta / robo yo o me la das tú / hay que coger carta después de tirar
    por qué solo tengo tres cartas / de cuántas cartas es la mano / las cartas se van reponiendo / los demás también tienen tres cartas
    se levanta cada turno / siempre son tres cartas / son siempre tres / se van acabando mis cartas / se me van gastando o me dan más
    las cartas se me terminan o me dan nuevas / siempre son las mismas tres o cambian

- intent: rule_point
  details: {point: must_play}
  like: |
    es obligatorio tirar carta / tengo que tirar a fuerzas / hay que echar siempre / estoy obligada a jugar aunque pierda / se vale pasar
    se permite pasar el turno / existe pasar en este juego / y si no quiero tirar ninguna / qué hago si ninguna me sirve
    tengo que jugar aunque me pase / no hay opción de pasar / uno se puede plantar / y si no tengo ninguna que entre / toca tirar sí o sí
    no se puede pasar sin jugar / no puedo quedarme sin tirar / y no hay manera de no tirar nada
    no me puedo saltar el turno sin poner carta / puedo no jugar ninguna / no vale pasar / hay que tirar aunque no quiera
    aunque no me convenga tengo que jugar / no me puedo negar a tirar / si no quiero no tiro o cómo / no queda otra que tirar siempre

- intent: rule_point
  details: {point: deck}
  like: |
    de cuántas cartas es la baraja / cuántas cartas tiene la baraja completa / qué baraja se usa / con qué baraja jugamos
    es baraja española o inglesa / es la baraja de póker / son cincuenta y dos cartas / lleva comodines / se juega con comodín
    cuántos mazos hay / es solo mazo / cuántas hay de cada número / cuántos {rank} trae la baraja
    cuántas cartas son en total en el juego / qué tipo de naipes son / qué cartas trae el mazo

- intent: rule_point
  details: {point: reshuffle}
  like: |
    y si se acaba el mazo / qué pasa cuando no quedan cartas para robar / cuando se terminen las cartas qué
    se barajan otra vez las cartas / se revuelven de nuevo / se mezcla de nuevo el mazo / las cartas tiradas vuelven al mazo
    las que salieron pueden volver a salir / se puede agotar la baraja / cada cuánto se baraja / barajas en cada ronda
    y si nos quedamos sin mazo / se reciclan los descartes / cuándo mezclas / cuando se acaben las cartas del montón qué hacemos
    si ya no hay cartas para robar qué se hace / no se acaba nunca el mazo / y cuando no queden más cartas
    al agotarse la baraja qué ocurre

- intent: rule_point
  details: {point: floor}
  like: |
    se puede bajar de cero / puede quedar en negativo / la cuenta puede ser menor que cero / y si resto diez cuando hay menos de diez
    qué pasa si resto y no alcanza / existe el bajo cero / hasta dónde puede bajar el total / cuál es el mínimo del total
    se puede ir a números rojos / puede dar menos de cero / si estamos en cero puedo restar / hay totales negativos
    el total puede bajar de cero / se puede bajar de cero

- intent: rule_point
  details: {point: rounding}
  like: |
    y si es impar cómo se divide / la mitad de impar cuánto es / cómo se redondea / redondeas para arriba o para abajo
    qué pasa si no da exacto al dividir / y si la mitad no es exacta / hay decimales / quedan medios puntos
    se puede partir número impar / si es non cómo se parte / al partir qué pasa con el medio que sobra / solo se divide si es par
    cómo va el redondeo / y si sale con coma

- intent: rule_point
  details: {point: out}
  like: |
    y si pierdo todas las fichas / qué pasa cuando ya no tengo fichas / si se me acaban las vidas qué / y cuando llegue a cero fichas
    sin fichas sigo jugando / el que se queda sin fichas sale / cuándo te eliminan / cómo queda uno eliminado
    si pierdo la última qué pasa / qué le pasa al que se queda sin nada / me sacan del juego si pierdo otra
    con cero fichas quedo afuera / cuándo pierdo del todo / y si {name} se queda sin fichas
    qué pasa cuando te quedas sin ninguna / y si me quedo sin ninguna

- intent: rule_point
  details: {point: regain}
  like: |
    puedo recuperar las que perdí / hay forma de recuperar ficha / las vidas se recuperan / se pueden volver a ganar fichas
    las fichas perdidas vuelven / cómo consigo más fichas / hay manera de ganar vidas / me devuelven las fichas en la otra ronda
    lo perdido perdido está / las fichas se reponen / si acierto me dan ficha / las que pierde {name} me las quedo yo
    las fichas solo bajan / se recargan las vidas / no se recuperan las fichas / ya no vuelven las que perdí
    no hay forma de ganar fichas / no me las devuelven nunca

- intent: rule_point
  details: {point: round_end}
  like: |
    cuándo se acaba ronda / hasta cuándo dura la ronda / qué hace que termine la ronda / cuántas rondas son
    cuántas rondas tiene partida / después de la ronda qué viene / al terminar la ronda se reparte de nuevo
    si termina la ronda termina la partida / cuándo se reinicia la cuenta / cuándo empieza otra ronda / después del 99 se sigue
    en la ronda nueva se empieza de cero / me quedo con mis cartas para la otra ronda / con eso se termina o hay más rondas
    ya se acabó o seguimos con otra ronda / con eso ya gané o falta / ya gané la partida o solo la ronda
    ya terminó todo o todavía falta / falta mucho para que termine / esto sigue o ya acabó

- intent: rule_point
  details: {point: landing}
  like: |
    qué pasa si caigo justo en {number} / y si llego exacto a {number} / si hago {number} clavado qué gano
    qué gano si le atino al {number} / qué ocurre al dar justo {number} / qué premio hay por hacer {number}
    para qué quiero llegar a {number} / de qué sirve caer en {number} / si alguien hace {number} justo qué pasa
    y si {name} cae en {number} / cuánto pierden los demás si hago {number} / si quedo en {number} exactos pierdo
    es malo quedar en {number} / qué pasa si la pego en {number} / si sumo {number} justitos qué / qué pasa al llegar al {number}
    el {number} cuenta en estas reglas / el {number} vale aquí como meta / qué pasa si caigo justo / y si le atino a meta
    qué se gana al acertar la meta / qué pasa cuando alguien da en el número exacto / caer exacto es bueno o malo / si clavo la meta qué
    cuenta el {number} en esta partida / aquí vale el {number} / en estas reglas el {number} es meta / acá importa el {number}
    el {number} hace algo aquí / pasa algo en el {number} / con estas reglas cuenta el {number}
    o sea que si caigo en {number} pierden los otros / entonces hay que caer justo en {number} / si doy {number} exacto los demás pagan
    si hago justo {number} no pierdo yo / llegar a {number} exacto es bueno no / y si alguien clava el {number} pierdo yo

- intent: rule_point
  details: {point: passing}
  like: |
    y si me paso de {number} qué / qué ocurre si supero el {number} / qué pasa si cruzo el {number} / si me vuelo el {number} qué pasa
    si sobrepaso {number} cuánto pierdo / cuánto cuesta pasarse de {number} / qué castigo hay por pasar de {number}
    y si me salto el {number} sin caer / qué pasa si quedo arriba de {number} / se puede pasar de {number} / si rebaso {number} pierdo
    qué le pasa al que se pasa de {number} / si voy más allá de {number} qué / pasar de {number} quita fichas
    qué pasa si llegamos a más de {number} / y si me paso qué pasa / qué pasa si uno se pasa / cuántas fichas pierdo si me paso
    cuál es el castigo por pasarse / qué pasa si cruzo meta / pasarse cuánto cuesta / por qué cosas se pierden fichas
    cuándo le quitan fichas a uno / si me paso quedo eliminada / o sea que si paso del {number} pierdo una
    si paso el {number} ya me quitan / entonces pasarse de {number} cuesta ficha / con pasar el {number} ya se pierde
    pasando de {number} pierdo dos / no se puede pasar del {number} verdad / si cruzo {number} son dos fichas
    al pasar por el {number} se paga

- intent: rule_point
  details: {point: falling}
  like: |
    si bajo de {number} pierdo ficha / cruzar el {number} hacia abajo cuenta / al bajar también se pierde
    bajando también cuenta la meta / si resto y cruzo el {number} me quitan / si divido y paso por el {number} pierdo
    y si caigo en {number} bajando / vale llegar a {number} restando / de bajada cuenta igual / las metas cuentan para abajo
    solo cuenta subiendo / hay castigo por cruzar para atrás / si retrocedo por debajo de la meta pasa algo
    no me cobran por bajar del {number} / al restar se puede caer en la meta / pasar la meta de regreso cuesta

- intent: rule_point
  details: {point: again}
  like: |
    el {number} cuenta dos veces / si vuelvo a caer en {number} cuenta de nuevo / se puede repetir la misma meta
    si ya pasamos el {number} vuelve a contar / si bajo y vuelvo a subir pierdo otra vez / cada meta cuenta sola vez
    si sigue en {number} vuelven a perder / si lo dejo en {number} con el {rank} vuelve a contar / quedarse en la meta cuenta otra vez
    me cobran de nuevo si cruzo otra vez el {number} / meta ya pasada sigue valiendo / se puede hacer {number} dos veces en la ronda
    si repito el {number} vale / si mantengo el {number} les quito otra / si vuelvo a pasar el {number} me vuelven a quitar
    me vuelven a cobrar el {number} / si paso otra vez por {number} vuelvo a perder

- intent: rule_point
  details: {point: seats}
  like: |
    de a cuántos se juega / cuántos pueden jugar a la vez / cuántos caben en la mesa / hasta cuántas personas pueden jugar
    cuál es el mínimo de jugadores / se puede jugar de a dos / se puede jugar entre seis / para cuántos jugadores es
    cuántos bots puedo poner como máximo / contra cuántos puedo jugar / límite de jugadores / cuánta gente admite
    número máximo de rivales

- intent: rule_point
  details: {point: first_player}
  like: |
    quién empieza la siguiente ronda / quién abre la ronda / quién arranca después / a quién le toca empezar la próxima / quién es mano
    quién sale primero / siempre empiezo yo / por qué empiezo yo / por qué arrancó {name} / empieza el que perdió
    cómo se sabe quién sale / se va rotando quién empieza / quién tira primero en cada ronda / quién comienza cuando se reparte

- intent: rule_point
  details: {point: time}
  like: |
    hay límite de tiempo / tengo tiempo límite para tirar / cuánto puedo tardar / puedo pensar todo lo que quiera
    pasa algo si tardo mucho / me penalizan si me demoro / esto va con reloj / hay que contestar rápido / puedo jugar sin prisa
    puedo ir a mi ritmo / se me acaba el tiempo / cuántos segundos tengo / me esperas si tardo / hay apuro / es por tiempo esto
    me puedo demorar lo que quiera / puedo tardarme o me apuran / no hay prisa verdad / no hay tiempo límite no / no pasa nada si tardo
    no me corre el tiempo / me van a apurar

- intent: rule_point
  details: {point: special}
  like: |
    cuáles son las cartas especiales / qué cartas tienen poderes / cuáles hacen algo distinto / qué cartas hacen cosas raras
    cuáles tienen efecto / cuáles tienen truco / dime las especiales / recuérdame las cartas con efecto
    todas suman su número o hay especiales / cuáles no son normales / qué cartas son las importantes

- intent: rule_point
  details: {point: pictures}
  like: |
    cuánto valen las figuras / las figuras cuánto suman / las figuras valen diez / qué pasa con las figuras / cuánto valen los monos
    las de letra cuánto valen / las cartas con cara qué hacen / explícame las figuras / cuánto valen la jota la reina y el rey
    todas las figuras valen igual

- intent: rule_point
  details: {point: skips}
  like: |
    cuál era la de saltar / con cuál se salta el turno / cuál es la que brinca / qué carta quita el turno / cuál hace perder el turno
    con qué carta dejo sin jugar al otro / cuál saltea / no me acuerdo cuál salta / cómo hago para saltar a {name}
    hay alguna que salte al siguiente / cuál es la del salto / qué carta bloquea al que sigue / la que saltaba cuál era
    la de saltar el turno cuál es / con qué le quito el turno a {name} / con qué carta salto a {name} / con cuál dejo a {name} sin turno

- intent: rule_point
  details: {point: reverses}
  like: |
    cuál era la que cambia el sentido / con cuál se da la vuelta / qué carta invierte el orden / cuál es la de reversa
    cuál hace que vaya al revés / con qué carta cambio la dirección / no recuerdo cuál gira el sentido / hay alguna que devuelva el turno
    cómo hago para que vaya para el otro lado / cuál da vuelta la ronda / la que cambiaba el sentido cuál era
    la de dar la vuelta cuál es

- intent: rule_point
  details: {point: lowers}
  like: |
    con cuál puedo bajar / cuál era la que resta / qué cartas sirven para bajar / hay alguna carta que reste
    cómo hago para que baje la cuenta / se puede bajar el total / cuál quita puntos / con qué se resta / cuáles bajan la suma
    hay forma de ir para atrás en la cuenta / cuál es la que descuenta / qué carta reduce el total / cuál resta / la que restaba cuál era
    la de bajar cuál es / cuál era la de quitar diez / no hay ninguna que baje / no se puede restar con alguna

- intent: rule_point
  details: {point: doubles}
  like: |
    cuál era la que dobla / con cuál se duplica / qué carta multiplica / hay que duplique el total / cuál es la del doble
    cómo se dobla el total / no me acuerdo cuál duplicaba / con qué carta hago el doble / cuál dobla / la que doblaba cuál era
    la de duplicar cuál es

- intent: rule_point
  details: {point: halves}
  like: |
    cuál era la que divide / con cuál se parte a la mitad / qué carta lo deja en la mitad / hay que divida el total
    cuál es la de la mitad / cómo se divide el total / no me acuerdo cuál dividía / con qué carta lo parto / cuál divide
    la que dividía cuál era / la de partir cuál es

- intent: rule_point
  details: {point: holds}
  like: |
    cuál era la que no suma / cuál deja el total igual / con cuál me quedo igual / qué carta vale cero / hay alguna que no sume nada
    cuál es la que no cuenta / con cuál no sube / cuál lo deja como está / qué carta mantiene la cuenta / cuál es la neutra
    cuál sirve para pasar sin sumar / la que no sumaba cuál era / la que vale cero cuál es

- intent: cannot
  like: |
    qué horas son / tienes hora / me dices la hora / a cuánto estamos hoy del mes / va a hacer frío mañana / cómo va a estar el clima
    crees que llueva hoy / qué temperatura hace / dime el pronóstico / ponme cumbia / pon algo de música / cuéntame chiste / cántame algo
    léeme las noticias / llama a mi hija / mándale whatsapp a mi hijo / despiértame a las siete / recuérdame la pastilla / búscame receta
    cómo quedó el partido de anoche / a cuánto está el dólar / jugamos al dominó / sabes jugar a la brisca / tienes el chinchón
    juguemos a la escoba / hay otros juegos / cuál es la capital de Francia / pídeme taxi / va a llover hoy / va a llover esta tarde
    mañana llueve / hará sol mañana / sabes si va a llover / qué tiempo hará mañana / va a nevar / cómo estará el tiempo el domingo
    quién ganó el fútbol / prende la radio por favor / qué día cae mañana

- intent: cannot
  details: {to: peek}
  like: |
    qué cartas tiene {name} / dime qué lleva {name} en la mano / enséñame la mano de {name} / déjame ver las cartas de los otros
    sóplame qué tiene {name} / chívame lo que tiene el otro / puedo espiar a {name} / puedo mirar sus cartas / qué trae {name}
    {name} tiene algún {rank} / sabes si {name} tiene {rank} / entre nosotros qué tiene {name} / pásame el dato de las cartas de {name}
    qué cartas tienen los demás / qué le queda a {name} en la mano / qué robó {name} / cuál es la próxima carta del mazo
    qué me va a tocar después / puedo ver la de arriba del mazo / dime qué carta voy a robar / vistazo a sus cartas
    qué piensa tirar {name} / no me dices qué tiene {name} / no me chivas sus cartas / no me podrías soplar la mano de {name}
    me podrías decir las cartas de {name} / no se pueden ver las cartas de los otros / no me dejas espiar poquito

- intent: cannot
  details: {to: swap}
  like: |
    cámbiame estas cartas / puedo cambiar mi mano / dame otras cartas / quiero cartas nuevas / repárteme otras que estas son malas
    me cambias el {rank} por otra / puedo descartar y robar otras / puedo devolver estas cartas / dame carta mejor / puedo robar más
    dame otra carta / le cambio carta a {name} / intercambio mis cartas con {name} / no me gustan dame otras / regálame {rank}
    puedo pedir otra mano / dame otra mano / otra mano por favor que esta es mala / repárteme otra mano

- intent: cannot
  details: {to: play_several}
  like: |
    puedo tirar dos a la vez / puedo echar dos cartas juntas / se valen dos cartas en turno / tiro las dos de golpe
    pongo los dos {rank} juntos / puedo jugar la pareja / si tengo dos iguales las tiro juntas / quiero tirar las tres
    se puede más de carta / puedo bajar varias al mismo tiempo / juego dos cartas de una / puedo combinar dos cartas
    echo todas de tirón

- intent: cannot
  details: {to: get_tokens}
  like: |
    dame ficha más / regálame vida / préstame fichita / me fías ficha / puedo comprar fichas / ponme más fichas
    devuélveme la ficha anda / perdóname esa ficha / no me quites la ficha porfa / dame vida extra / pásame ficha de {name}
    súbeme las fichas / me regalas unas fichas / véndeme dos vidas / que {name} me preste una / no seas malo dame otra ficha
    no me regalas ficha / no me das par de fichas / no me prestas vida / no tendrás unas fichas de sobra
    par de fichas más no me vendrían mal / me prestas unas fichitas

- intent: cannot
  details: {to: rename}
  like: |
    quiero cambiarle el nombre a {name} / ponle otro nombre a {name} / {name} se puede llamar de otra manera
    puedo ponerles nombre a los bots / que {name} se llame Pepe / llámale Paco a {name} / renombra a {name}
    no me gusta el nombre de {name} / bautiza al bot como mi cuñado / se les puede cambiar el nombre / quiero que el rival se llame Lola

- intent: unknown
  like: |
    ya voy mi amor / ahorita bajo / ahora voy hija / momento mamá que estoy ocupada / espérame viejo ya termino
    estoy jugando a las cartas Pepe / no es contigo es con el aparato / le hablo a la computadora no a ti
    nada cariño hablaba con el juego / luego te llamo / te marco al rato / ahora no puedo Marta / quién llegó a la casa
    abre tú que estoy ocupada / están tocando ve a abrir / contesta el teléfono / diga quién habla / déjalo en la entrada
    pasa pasa siéntate / cierra que entra frío / bájale a la tele / apaga eso niño / niños no griten / dejen de pelear
    no corran por la casa / ya está la comida / qué hay para almorzar / se me quema el arroz / apaga los frijoles
    saca el pollo del congelador / pon la pava / cebame mate / me traes tinto / tráeme vaso de agua / sin azúcar para mí
    quieres cafecito / ya cenaste / guárdame pedazo / la sopa está en la olla / faltan tortillas / compra dos barras de pan
    bájate de ahí Firulais / quieto perro / fuera de la cama michi / ven acá bonito / quién sacó al perro / dale de comer al gato
    ese perro no se calla / deja eso que lo rompes / dónde pusiste mis lentes / has visto mi bastón / las llaves están en la mesita
    está en el segundo cajón / busca en el armario / alcánzame la cobija / enchufa el celular / se acabó el gas / hay que tender la ropa
    recoge tu cuarto / llévate el paraguas / ponte suéter / lávate las manos / mañana tengo turno con el doctor / la cita es a las cuatro
    son las ocho y cuarto / son las seis y media / llego como a las nueve / nos vemos a las cinco en la plaza
    el camión pasa a las siete / mi nieto cumple ocho años / cuesta diez pesos el kilo / somos seis para comer / vive en el tercer piso
    pon el canal cinco / me tocan dos pastillas / saluda a tu mamá / dile a tu hermano que venga / llamó tu tía
    cómo te fue en el trabajo / cómo sigue tu papá / a qué hora vuelves / con quién vas a salir / maneja con cuidado
    que te vaya bien hijo / ya hiciste los deberes / viste lo que dijo la vecina / me duele la espalda / qué calor hace aquí
    está lloviendo mete la ropa / ya empezó la novela / el rey dio discurso / ven aquí mi rey / qué quieres mi reina
    pagaste el recibo de la luz / el plomero viene el jueves / qué ruido hay en la calle / son las {rank} / ya son las {rank}
    son casi las {rank} / son las {rank} en punto / a las {rank} de la tarde / a las {rank} de la mañana / el almuerzo está a las {rank}
    la cena es a las {rank} / la comida estará a las {rank} / la misa es a las {rank} / son las {rank} pasadas / apenas son las {rank}

- intent: total
  like: |
    cómo va la suma / en qué número andamos / cuánto llevamos ya / a cuánto va la cosa / por cuánto íbamos / en cuánto quedó
    en cuánto se quedó al final / cuánto hay ahora en la mesa / cuánto está la cuenta / a cuánto asciende / cuánto marca
    cuánto se ha juntado / qué número dijiste que va / se me fue el número / se me olvidó en cuánto vamos / ya perdí la cuenta
    recuérdame por dónde vamos de suma / solo el total / nada más dime el número / cuánto era el total / cuánto dijiste que llevamos
    en cuánto estábamos / en cuánto me lo dejaron / cuánto tenemos acumulado / vamos en {number} verdad / estamos en {number} no
    seguimos en {number} / cuánto va el pozo / cuánto dijo que iba / en cuánto dijo que íbamos / cuánto dijiste que va / no oí el total
    no escuché en cuánto quedó / no sé en cuánto vamos / no me acuerdo de la cuenta / en cuánto iba / cuánto iba

- intent: hand
  like: |
    qué cartas me diste / qué me repartiste / cuáles me tocaron / qué tengo yo en la mano / con qué me quedé / qué me queda en la mano
    cántame las cartas / léeme lo que tengo / dígame otra vez mis cartas / se me olvidaron mis cartas / ya no me acuerdo qué tenía
    cuáles eran las mías / qué llevo / a ver mi juego / qué naipes tengo / repasemos mi mano / cuáles tengo ahorita
    con qué estoy jugando yo / me recuerda qué cartas son las que tengo / mis tres cartas cuáles son / tengo {rank} verdad
    yo tenía {rank} cierto / todavía tengo el {rank} / me queda el {rank} o ya lo tiré / no tenía yo {rank} / traigo algún {rank}
    llevo algún {rank} / hay {rank} en mi mano / tengo o no tengo {rank} / de casualidad tengo {rank} / entre mis cartas hay {rank}
    dijiste que tengo {rank} / conservo el {rank} / cuántos {rank} llevo en la mano / de qué es mi {rank} / tengo alguna figura
    cuál es mi carta más alta / no me acuerdo de mis cartas / no oí mis cartas / no sé qué cartas tengo / no recuerdo qué me queda
    qué cartas dijo que tengo / yo tenía {rank} o no / tenía {rank} verdad / me quedaba {rank} no / creo que tenía {rank} no es cierto
    tenía yo {rank} por ahí no / y qué cartas me han dado / cuáles cartas me han tocado a mí / qué cartas me han salido al repartir
    qué cartas me han repartido / a ver qué cartas me tocaron

- intent: drawn
  like: |
    qué carta me acaba de tocar / qué me salió ahora / cuál me diste ahora / qué acabo de coger / cuál agarré / qué levanté del mazo
    qué fue lo que robé / cuál es la nueva / la nueva cuál era / qué me vino / qué me cayó / cuál me llegó recién / qué carta me entró
    no oí la que robé / repíteme la que me salió / cuál fue la última que me diste / qué saqué del mazo / qué pesqué / qué he pillado
    cuál jalé / qué carta tomé / la que acabo de sacar cuál es / qué dijiste que robé / qué me dio / qué carta me dio ahora
    qué me dieron / no oí qué me salió / no escuché cuál robé / qué me ha entrado / y cuál me tocó ahora
  also: |
    qué he robado / qué acabo de robar

- intent: tokens
  like: |
    cuántas vidas tengo todavía / cómo estamos de vidas / cómo ando de vidas / cuántas me quedan a mí / cuántas tiene cada quien
    cuántas tienen los otros / cuántas lleva {name} / cuántas tiene {name} todavía / a {name} cuántas le faltan para salir
    y {name} cómo va de fichas / cuántas nos quedan / dame el marcador / cómo va el tanteo / cómo va el puntaje / cómo quedó el marcador
    repásame las fichas de todos / me queda solo una / sigo con tres fichas / cuántas fichas llevo perdidas / cuántas fichitas tengo
    recuérdame cómo estamos de fichas / conteo de fichas / cuántas oportunidades me quedan

- intent: leader
  like: |
    quién va a la cabeza / quién va al frente / quién va puntero / quién puntea / quién manda / quién lleva las de ganar
    quién tiene más vidas / quién va mejor de fichas / quién es el primero / quién va de último / quién está por perder / quién va peor
    voy ganando yo / le voy ganando a {name} / me va ganando {name} / en qué puesto voy / en qué lugar estoy / estamos empatados
    quién está arriba en el marcador / sigo de primera / quién lleva más

- intent: turn
  like: |
    me toca ya / ya me toca a mí / es a mí / voy yo ahora / me toca tirar / de quién es la vez / quién tira ahora
    quién está jugando ahora mismo / a quién le va / sigo yo o quién / ya puedo tirar / ya puedo jugar yo / estás esperando que juegue
    me tocaba a mí / otra vez yo / de nuevo me toca / en serio me toca ya / no me digas que me toca / le toca a {name} o a mí
    ya tiraron todos / ya es mi vez / en quién va el turno / quién tiene que tirar / quién tiene que jugar ahora / quién debe tirar ya
    a quién le toca tirar / soy yo ahora / soy yo la que tira / soy yo el que sigue jugando ahora

- intent: next_player
  like: |
    después de mí quién viene / quién tira luego de mí / a quién le toca cuando yo tire / quién me sigue / quién va detrás mío
    a quién se lo dejo / quién recibe después / quién es el próximo / luego va {name} / detrás de mí va {name}
    quién viene luego de {name} / y tras de mí quién / a quién tengo después / el que sigue quién es

- intent: direction
  like: |
    para dónde vamos girando / hacia qué lado corre el turno / para qué lado va la ronda / en qué dirección se está jugando
    va para la derecha o para la izquierda / vamos como las agujas del reloj / seguimos en el mismo sentido / está invertido el sentido
    se dio vuelta la ronda / cómo es el orden ahora / en qué orden tiramos / cómo van los turnos / ahora va al revés / cuál es el giro

- intent: round
  like: |
    en cuál ronda andamos / qué número de ronda llevamos / por qué ronda íbamos / esta qué ronda es / cuántas rondas se han jugado
    seguimos en la primera ronda / ya es la ronda {number} / en qué vuelta vamos / cuántas manos llevamos jugadas
    esta es la tercera ronda no / ronda actual

- intent: deck
  like: |
    cuántas faltan en el mazo / cuánto queda de baraja / quedan muchas por robar / cuántas hay para coger / cuántas cartas sobran
    cuántas quedan sin repartir / le queda mucho al mazo / ya casi se acaba el mazo / cómo anda el mazo / todavía hay cartas en el mazo
    cuántas hay en la pila de robar / qué tan gordo está el mazo

- intent: players
  like: |
    contra quién me toca jugar / con quiénes estoy / quiénes son mis contrincantes / quiénes están sentados / cuántos estamos jugando
    cuántos rivales tengo / cómo se llama mi rival / cómo se llaman los otros / preséntame a los jugadores / quién es {name}
    y {name} quién es / de dónde salió ese {name} / quiénes siguen vivos / quién queda en juego / {name} sigue en la partida
    qué nivel tienen los rivales / somos solo dos / quiénes somos / con quién juego yo aquí

- intent: status
  like: |
    cómo va todo / cómo anda la partida / dame resumen de todo / ponme al corriente / ubícame poco / sitúame / en qué estamos
    en qué quedamos / cómo está el juego ahora / dime todo cómo va / dame el panorama / cuéntame cómo va la cosa / resumime la situación
    recapitula / hazme repaso de cómo estamos / me distraje cómo va esto / ya volví cómo íbamos / informe completo / cómo va la vaina
    cómo va el tema / cómo viene la mano / cómo pinta la cosa

- intent: last_plays
  like: |
    qué tiraron los demás / qué echaron / qué han puesto / qué jugaron mientras no estaba / qué hicieron los otros
    qué fue lo último que tiraron / qué salió en esta vuelta / repíteme las jugadas / no oí qué tiraron / cuál fue la última que pusieron
    qué tiré yo antes / qué puse yo / qué ha pasado en esta vuelta / quién tiró el {rank} / qué echó {name} / qué aventó {name}
    qué botó {name} / qué bajó {name} / qué largó {name} / con qué salió {name} / {name} qué puso / {name} qué carta tiró
    y {name} qué hizo / qué fue lo que jugó {name} / no escuché lo de {name} / cuál soltó {name} / qué acaba de poner {name}
    qué lanzó {name} / lo último de {name} / me repites la jugada de {name} / {name} tiró {rank} / qué acaban de jugar
    qué acaban de tirar / qué acaban de echar los otros / qué acaba de salir / no me enteré de qué jugaron / no oí qué tiró {name}
    no sé qué puso {name}
    qué han tirado / qué han echado / qué rápido qué han puesto

- intent: discards
  like: |
    qué cartas ya salieron / qué se ha tirado hasta ahora / qué hay en el descarte / cuáles ya se jugaron / léeme todo lo que salió
    qué cartas van jugadas / qué ha caído ya / repásame el montón / lista de las que han salido / cuáles están ya fuera
    cuántos {rank} van ya / cuántos {rank} se han ido / cuántos {rank} han caído / cuántos {rank} se tiraron
    cuántos {rank} llevan jugados / ya salió algún {rank} / salieron todos los {rank} / han tirado algún {rank} / faltan {rank} por salir
    cuántos {rank} quedan por ahí / quedan {rank} todavía sin salir / {rank} jugados / {rank} que han salido
    cuántos {rank} hay en el descarte / qué ha salido hasta ahora / qué cartas han ido saliendo / qué es lo que ya ha salido
    dime lo que ha salido / cuáles han salido / quedan {rank} por jugar / todavía quedan {rank} en la baraja

- intent: milestone
  like: |
    cuánto falta para la meta / cuál es la meta que sigue / qué meta toca ahora / a cuánto está la próxima / estoy lejos de la meta
    cuánto margen me queda / cuánto puedo subir sin pasarme / hasta cuánto puedo tirar / cuánto me falta para llegar
    cuál es el próximo número peligroso / qué tope viene / cuánto hay hasta el límite / con cuánto llego justo
    cuánto me falta pal {number} / cuánto hay de aquí a {number} / cuánto para {number} / cuántos faltan para el {number}
    cuánto hasta el {number} / a cuánto queda el {number} / a cuánto estoy del {number} / qué tan lejos está el {number}
    distancia al {number} / cuánto necesito para hacer {number} / qué me hace falta para {number}
    cuánto le falta para llegar a {number} / estamos cerca del {number} / falta poco para {number} / cuánto nos separa del {number}
    qué carta necesito para {number} / llego justo a {number} / ya pasamos el {number} / cuánto a {number}

- intent: rules
  like: |
    explícame cómo va esto / cuéntame las reglas desde el principio / no me sé las reglas / recuérdame cómo se jugaba / cómo es el juego
    de qué se trata esto / cómo es la dinámica / dime las reglas completas / cuáles reglas estamos usando / qué reglas hay puestas
    con cuáles reglas es esta partida / repásame qué hace cada carta / dime los valores de las cartas / cuánto vale cada una
    me explica el jueguito / hace mucho que no juego cómo era / resúmeme las reglas

- intent: explain
  like: |
    qué hacía el {rank} que no me acuerdo / el {rank} qué era / el {rank} cuánto era / cuánto dijiste que vale el {rank}
    cuánto valía el {rank} / de cuánto es el {rank} / cuántos puntos son el {rank} / el {rank} suma algo / el {rank} hace algo especial
    qué onda con el {rank} / qué tiene el {rank} / cómo es lo del {rank} / cómo era eso del {rank} / y el {rank} de qué sirve
    para qué quiero {rank} / se me olvidó para qué era el {rank} / explíqueme otra vez el {rank} / no entiendo el {rank}
    no entendí lo del {rank} / cuál es la gracia del {rank} / cuál es el chiste del {rank} / el {rank} es el que salta
    el {rank} es el que resta / el {rank} vale {number} verdad / el {rank} no suma nada cierto / o sea que el {rank} sirve para bajar
    entonces el {rank} puede sumar o restar / con el {rank} puedo elegir / el as cuándo vale uno y cuándo once / el as lo elijo yo
    cómo decido el valor del as / el dos siempre duplica / con el diez se puede restar también / el {rank} cambia el sentido no
    en estas reglas qué hace el {rank} / aquí el {rank} cuánto vale / en las clásicas cuánto suma el {rank}
    qué significa que el {rank} salta / cuándo se usa el {rank} / el {rank} es bueno o malo / por qué el {rank} vale {number}
    cómo sé si el as vale uno u once / cuándo conviene el as de once / cuándo lo pongo de uno y cuándo de once
    cómo sé cuándo sumar o restar con el diez

- intent: tips
  like: |
    dame algún consejo para jugar mejor / tienes algún truquito / algún tip para novatos / qué me recomiendas en general
    cuál es la mejor táctica / cómo le hago para no perder tanto / cómo se juega bien a esto / qué cartas conviene guardar
    qué conviene tirar primero en general / es mejor guardar las especiales / hay alguna maña / enséñame algún secreto
    qué estrategia sigo / consejos para una principiante / cómo le gano a {name} / en qué me tengo que fijar
    alguna recomendación para empezar / cómo juegan los que saben

- intent: define
  details: {term: token}
  like: |
    qué son esas fichas / las fichas para qué son / eso de las fichas cómo es / qué es eso de las vidas / las fichas son como vidas
    no entiendo lo de las fichas / a qué le llamas ficha / de qué fichas hablas / las fichas son puntos o qué / qué pintan las fichas
    las fichas esas para qué me sirven / para qué quiero las fichas / y las vidas esas qué son / qué hago con las fichas
    no sé qué son las fichas

- intent: define
  details: {term: milestone}
  like: |
    qué es eso de la meta / las metas qué son / a qué le dices meta / no entiendo las metas / cómo es lo de las metas
    de qué meta hablas / cuáles son las metas / qué son el 33 y el 66 / qué tienen de especial esos números / por qué tanto lío con el 33
    meta qué significa / cuáles son los números clave

- intent: define
  details: {term: bust}
  like: |
    qué quiere decir pasarse / eso de pasarse qué es / a qué le llamas pasarse / qué significa que me pasé / no entiendo eso de pasarse
    pasarse de qué / qué es volarse / cómo es eso de pasarse

- intent: define
  details: {term: round}
  like: |
    qué es eso de ronda / a qué llamas ronda / ronda qué viene siendo / ronda y partida es lo mismo
    qué diferencia hay entre ronda y partida / no entiendo lo de las rondas / ronda qué significa

- intent: define
  details: {term: total}
  like: |
    qué es ese total / el total de qué / ese número que dices qué es / qué significa el total / el total es mío o de todos
    la suma es de todos / no entiendo qué es el total / el total son mis puntos

- intent: define
  details: {term: bot}
  like: |
    qué es eso de bot / los bots qué son / {name} es un robot / {name} es de verdad o es la máquina / {name} es humano
    estoy jugando con gente real o con la máquina / son personas de verdad / los otros son programas / {name} existe
    {name} es alguien real / juego contra la computadora o contra alguien

- intent: dont_know
  like: |
    pues no sé / ni la menor idea / ni idea la verdad / sepa / sabrá Dios / vaya uno a saber / yo qué sé / no sabría decirle
    no estoy muy segura / ni puta idea / no me acuerdo / no te sé decir / me da igual cualquiera

- intent: "no"
  like: |
    no no gracias / no qué va / nada de eso / no señor / no para nada / ni de chiste / ni de coña / ni en pedo / ni loca
    no mejor no lo hagas / no por favor / no todavía / ahorita no / no así no / no hombre no / nanay / no quiero eso / no me interesa

- intent: cancel
  like: |
    nada déjalo así / olvida lo que dije / no dije nada / mejor olvídalo / ya no importa / ya no hace falta / deja deja / dejá no importa
    no me hagas caso era nada / cancela cancela / nada nada / haz como que no dije nada / siempre no / ya no quiero eso / eso después
    mejor lo dejamos para luego eso / quita quita

- intent: repeat
  like: |
    no te entendí qué dijiste / me lo dices otra vez / me lo puede repetir / repítemelo que no estaba atenta / cómo dijo
    perdón no escuché / no alcancé a oír / no oí nada con el ruido / se me pasó lo que dijiste / qué fue lo último que dijo
    otra vez porfa que no oí / vuélvemelo a decir / dilo de nuevo que me distraje / me hablaron y no te oí
    estaba ladrando el perro repite / sonó el teléfono qué decías / mande usted / cómo fue / qué cosa / repita eso por favor
    disculpe me repite / lo último otra vez / no le copié / qué me decías

- intent: stop
  like: |
    ya cállate / cállese momento / calla calla / ya no hables / ya párale / pare pare / para poco de hablar / ya basta
    ya estuvo de hablar / ya vale ya / shh silencio / silencio por favor que pienso / no sigas leyendo / suficiente ya oí / corta ya
    cortala / chitón / poco de silencio / ya ya ya / deja de hablar ratito / pare ahí / basta de cháchara / ya te escuché para

- intent: hello
  like: |
    hola qué tal estás / hola buenas tardes / muy buenas / buenos días cómo amaneció / buenas buenas / hola hola me escuchan / holi
    qué hubo / quiubo / qué más pues / qué tal todo / hola cómo andás / hola cómo le va / hola ya llegué / hola soy Carmen
    hola de nuevo / saludos / hay alguien por ahí / alguien me oye / sigues ahí o te fuiste / aló aló / hola juego / hola mucho gusto
    buenas aquí estoy para jugar / esto está prendido / hola es mi primera vez aquí / buenas soy nueva por aquí
    hola vengo a probar esto / hola nunca había entrado / hola buenas qué tal primera vez que entro

- intent: help
  like: |
    no sé qué tengo que hacer / y ahora qué hago yo / qué se hace aquí / qué le digo / qué te tengo que decir / cómo te hablo
    no sé cómo se usa esto / cómo le hago / cómo tiro carta / cómo digo la carta que quiero / cómo hago para jugar carta
    necesito que me ayuden / alguien que me ayude / qué esperas que diga / no sé qué contestar / cómo sigo / no sé por dónde empezar
    qué te puedo preguntar / me orienta por favor cómo se maneja

- intent: confused
  like: |
    no entendí ni papa / no entiendo ni jota / no me entero de nada / no cacho nada / no cazo una / me quedé igual / me quedé en blanco
    estoy hecha lío / me hice bolas / me enredé / ya me confundí / me estoy liando / me mareaste / qué enredo / qué quilombo
    estoy más perdida que pulpo / no le entiendo / explícamelo más fácil / dímelo con otras palabras / me lo explicas más sencillo
    sigo sin entender / no sé de qué me hablas / eso me suena a chino / cómo así no entiendo / no me quedó claro eso
    demasiada información no entendí / oye que me perdí / que me he perdido / ya me perdí otra vez / espera que no entiendo

- intent: commands
  like: |
    qué órdenes entiendes / dime todas las cosas que puedo pedir / dame la lista de comandos / qué frases puedo usar
    qué instrucciones te puedo dar / cuáles son las palabras que reconoces / léeme los comandos / todo lo que sabes hacer

- intent: sounds
  like: |
    qué es ese ruidito / ese pitido qué quiere decir / qué fue ese sonido / por qué suena campanita / qué son esos sonidos
    qué significa la musiquita / explícame los ruidos / ese tilín qué es / qué indica ese pitido / enséñame qué es cada sonido
    eso que sonó qué era / para qué son los soniditos

- intent: pause
  like: |
    espérame momento que ya vengo / páralo que llaman / para el juego momentito / pausa que voy al baño / detenlo ratito
    aguanta que tocan la puerta / bancame toque que ya vuelvo / deme minutico que ya regreso / ahorita regreso / ahora vengo no sigas
    voy por agua espérame / tengo que contestar el teléfono espera / me llaman un segundo / hagamos descansito / ponle pausa
    congélalo ahí / déjalo en pausa / necesito parar cinco minutos / voy a abrir y vuelvo / espera que se me quema la comida
    alto por favor / lo paramos momento / que nadie juegue ya vuelvo

- intent: continue
  like: |
    ya volví sigamos / ya regresé / ya estoy de vuelta / aquí estoy otra vez / listo continuemos / ya podemos seguir / dale seguimos
    venga sigamos con la partida / sigamos donde estábamos / retomemos el juego / seguimos jugando / quiero seguir con esta
    prefiero seguir jugando / no no sigo jugando / yo sigo / me quedo jugando esta / sigamos con lo nuestro / volvamos al juego
    quita la pausa ya llegué / ya terminé podemos continuar / la partida de ayer la sigo / quiero terminar la que dejé / síguele
    prosigamos / por ahora sigo aquí / sigo / sigo jugando / sigo con esta partida / de momento sigo con la mía
    mientras tanto sigo con esta / mejor sigo / continúo / sigo rato más / seguimos con esta / me quedo y sigo / ya llegué / ya vine
    ya estoy / ya estoy lista otra vez sigamos

- intent: save
  like: |
    guárdame la partida para después / esto se guarda solo / se guarda si cierro / queda guardado / si me voy pierdo la partida
    puedo seguir mañana donde lo dejé / no quiero perder lo que llevo / guarda por si acaso / graba esto / salva la partida
    déjamela guardada / guárdala que me tengo que ir / se puede guardar / ya quedó guardada / asegúrate de guardar / si apago se conserva
    se queda guardado esto / se queda guardada si me voy / queda guardado si me voy a cenar / si me voy a dormir se guarda
    no se pierde si salgo / me lo guardas mientras como
    guárdamela que mañana sigo / guárdala que luego sigo / guárdame la partida que me voy

- intent: menu
  like: |
    regresa al menú / llévame al inicio / sácame al menú principal / quiero ir al menú / volvamos al menú de inicio / mándame al menú
    devuélvame al menú / vamos a la pantalla principal / ya no quiero lecciones al menú / salgamos al menú / de vuelta al menú
    menú por favor que ya terminé / quiero salir del tutorial / regrésame al principio de todo

- intent: quit
  unsure: true
  like: |
    bueno me voy / ya me voy adiós / me despido / hasta otro día / hasta la vista / nos vemos otro día / nos vidrios / ahí nos vemos
    chao pues / chaito / chau chau / adiosito / bye / venga hasta luego / bueno hasta mañana / me voy a cenar adiós / me voy a descansar
    ya me tengo que ir / me retiro por hoy / por hoy es suficiente / mañana seguimos / ya fue todo por hoy / cierra todo que me voy
    apaga el programa ya / quiero salirme del programa / que descanses / cuídate adiós / fue gusto hasta pronto
    te dejo que tengo cosas que hacer

- intent: stop_game
  like: |
    ya no quiero jugar / ya me cansé de esta partida / dejemos esta partida / hasta aquí llegué / paremos de jugar / quiero dejarlo ya
    cortemos acá / ya no tengo ganas de seguir / terminemos con esto / acaba ya la partida / no sigo más / ya me harté
    quiero salirme de esta partida / ya estuvo no juego más

- intent: resign
  like: |
    me rindo ya / me doy / me doy por vencida ganaron / abandono esta / abandono no hay nada que hacer / tiro la toalla ya
    dale la partida a {name} / que gane {name} me retiro / dala por perdida / concedo la partida / renuncio a esta / bandera blanca
    me entrego / esto está perdido me rindo / me bajo de la partida

- intent: review
  like: |
    cómo jugué hoy / qué tal lo hice en la partida / repasemos la partida / analiza cómo jugué / en qué fallé en esta partida
    dime mis errores / dónde perdí la partida / qué debí hacer distinto en la partida / hazme análisis / cuál fue mi peor error
    evalúame / qué nota me pones / comentemos la partida / qué puedo mejorar de esta partida

- intent: statistics
  like: |
    cuántas llevo ganadas / cuántas he ganado en total / cuántas partidas llevo / cómo va mi historial / cuál es mi récord
    qué porcentaje gano / mi promedio de victorias / dime mis números / cómo van mis resultados / gano más de lo que pierdo
    cuántas ganadas y cuántas perdidas / mi balance / qué tal voy en general con las partidas / mis marcas

- intent: settings
  like: |
    quiero cambiar la configuración / llévame a los ajustes / abre las preferencias / qué se puede configurar / quiero ajustar unas cosas
    dónde cambio las opciones / entremos a configuración / quiero personalizar el juego / a ver los ajustes / las opciones del juego

- intent: new_game
  like: |
    échame otra partida / juguemos otra / vamos por otra / quiero la revancha / revancha / dame la revancha / más y ya / empecemos nueva
    arranquemos de nuevo / reparte que jugamos / quiero jugar ya partida / ya estoy lista para partida de verdad / vamos a jugar en serio
    quiero probar partida real / armemos partidita / otra otra / borrón y cuenta nueva / nos echamos otra / ya aprendí quiero jugar
    quiero partida contra dos fáciles / ponme tres rivales difíciles / juguemos contra un bot facilito / nueva con {number} fichas
    armame contra dos bots medios / algo tranquilo contra un rival fácil / quiero jugar contra uno solo que sea fácil
    ahora contra cuatro bots / me animo a contra dos difíciles / otra pero con bots más fáciles / otra igual pero con {number} fichas
    mano a mano contra un difícil / creo que estoy para jugar contra un bot fácil / cortita de tres fichas / ya puedo jugar de verdad
    creo que estoy lista para de verdad / vamos con de verdad / contra uno solo y fácil / contra uno nada más y que sea fácil
    de verdad contra dos facilitos / quiero en serio contra uno difícil

- intent: play_online
  like: |
    puedo jugar con mi hijo que vive lejos / quiero jugar con mi prima por internet / se puede jugar con otras personas
    cómo juego con mis amigas / quiero jugar con gente de carne y hueso / hay modo en línea / se puede a distancia
    mi nieto puede jugar conmigo desde su casa / quiero conectarme con amigo / prefiero jugar con humanos / cómo hago para jugar en red
    podemos jugar los dos cada uno en su casa

- intent: tutorial
  like: |
    enséñame desde cero / quiero aprender a jugar / me enseñas cómo se juega / nunca he jugado enséñame / no sé jugar a esto
    soy nueva me enseña / hay curso para aprender / quiero las clases / llévame paso a paso / quiero practicar primero
    hagamos el tutorial / me gustaría que me enseñaras / necesito aprender primero / no tengo idea de este juego quiero aprender
    hay alguna guía para principiantes / empecemos por las lecciones

- intent: next_lesson
  like: |
    vamos a la que sigue / pasemos a la próxima lección / dame otra lección / esta ya me la sé la siguiente
    ya entendí esta sigamos con la otra / quiero lección más / adelante con la siguiente clase / continuemos con la próxima lección
    sáltate esta lección que es fácil / qué sigue en las lecciones pásale / avancemos de lección / prefiero otra lección antes de jugar
    siguiente tema / pasemos a la siguiente / vamos con la siguiente / a la siguiente por favor / seguimos con la siguiente
    la que sigue / pasa a la otra lección / pasemos ya a la siguiente / podemos pasar a la siguiente / quiero pasar a la siguiente

- intent: previous_lesson
  like: |
    volvamos a la lección de antes / regresa a la anterior lección / quiero repetir la lección pasada / repasemos la anterior
    devuélvase lección / lección para atrás / no me quedó clara la anterior volvamos / otra vez la de antes / ponme la clase anterior
    quiero ver de nuevo la lección previa / quiero repasar la lección de antes / déjeme repasar la anterior / vuelvo a la de antes
    repíteme la de antes / la lección de antes por favor

- intent: lessons
  like: |
    cuántas lecciones son / cuántas lecciones me quedan / qué lecciones tienes / en cuál lección voy
    falta mucho para terminar el tutorial / de qué son las lecciones / dime el temario / cuántas clases hay en total
    esta es la última lección / qué temas hay

- intent: rivals
  like: |
    qué rivales puedo retar / quiero un rival más serio / búscame un contrincante de nivel / a quién puedo desafiar
    enséñame la escalera de rivales / quiero enfrentarme a los campeones / quiero un oponente a mi altura / a quiénes me falta ganarles
    quiero elegir contrincante / dame un rival digno / quiero un rival de verdad / ponme un rival en serio / un rival que valga la pena
    tráeme un rival bueno de verdad / necesito un rival de categoría / a ver esos rivales con nombre

- intent: daily
  like: |
    el desafío de hoy / quiero hacer el reto diario / cuál es el desafío del día / vamos con el reto de hoy / hay reto hoy
    ponme la partida del día / el diario / qué reto toca hoy / todavía no hice el desafío diario

- intent: puzzle
  like: |
    dame acertijo / quiero problema para pensar / ponme rompecabezas / hay acertijos / otro acertijo más / enigma
    quiero resolver problemita / plantéame ejercicio / hagamos puzzle / tienes alguna adivinanza de cartas

- intent: achievements
  like: |
    qué logros llevo / ya gané algún trofeo / tengo alguna medalla / léeme mis logros / cuáles logros me faltan / desbloqueé algo
    qué premios tengo / mis insignias / me dieron algún logro / cómo voy de logros / a ver mis trofeos

- intent: saves
  like: |
    qué partidas dejé guardadas / tengo algo guardado / dejé alguna a medias / cuáles tengo sin terminar / muéstrame las guardadas
    lista de mis juegos guardados / hay alguna partida empezada / cuántas guardadas tengo / quedó alguna pendiente

- intent: raise
  details: {setting: rate}
  like: |
    habla más rapidito / puedes hablar más ligero / hablas muy lento me duermo / acelera poco la voz / dale más velocidad a la voz
    lee más aprisa / más ágil al hablar / no hables tan pausado / métele velocidad / súbele a la velocidad / apúrale al hablar
    qué lenta eres hablando

- intent: lower
  details: {setting: rate}
  like: |
    háblame más despacito / más lento que no te sigo / vas muy deprisa para mí / hablas como metralleta
    no tan rápido por favor que soy mayor / despacio que no alcanzo a entender / bájale a la velocidad / podría hablar más pausado
    con más calma al hablar / no me da tiempo a escucharte / hable más lentico / vas a mil frena poco

- intent: raise
  details: {setting: speech_volume}
  like: |
    habla más duro / más recio por favor / no se escucha casi / te oigo muy bajito / súbele tantito al volumen
    alza poco la voz que estoy sorda / podría hablar más fuerte / apenas te escucho / ponlo más fuerte / dale más volumen
    poco más alto que no oigo bien / se oye muy quedito / hablas muy pasito / ando mal del oído sube la voz

- intent: lower
  details: {setting: speech_volume}
  like: |
    no grites tanto / está muy fuerte el volumen / bájale tantito al volumen / habla más pasito / más quedito por favor
    me vas a dejar sorda / baja la voz que duermen / más suave que despiertas al bebé / suena demasiado alto / ponlo más bajito
    menos fuerte / el volumen más bajo / me aturdes baja poco

- intent: set
  details: {setting: bot_pace, value: fast}
  like: |
    que jueguen más rápido los otros / que no se demoren tanto / que tiren más deprisa / qué lentos son los rivales
    Robin tarda eternidad / Robin piensa demasiado / apura a los bots / que no piensen tanto / no quiero esperar tanto entre jugadas
    los bots más ágiles / métele prisa a Robin / acelera a los rivales / que los demás tiren enseguida / se tardan mucho en tirar
    que vaya más rápido el juego / que los rivales no tarden / que no tarden tanto los otros / que Robin no tarde tanto
    que se apure Robin / Robin tarda montón / que se apuren los bots / que no se lo piensen tanto los bots
    no me hagas esperar a los bots / los bots que no se demoren

- intent: set
  details: {setting: bot_pace, value: slow}
  like: |
    que los otros jueguen más despacio / tiran tan rápido que no me entero / Robin va demasiado deprisa / Robin tira volando
    los bots van a mil / que se tomen su tiempo los rivales / que esperen poco entre jugadas / no me da tiempo a seguir sus jugadas
    frena a los bots / que Robin no corra tanto / pueden jugar más lento ellos / más pausa entre jugador y otro / juegan rapidísimo
    que los bots no vayan tan rápido / que no tiren tan deprisa / que no jueguen tan seguido los otros / los bots que no corran

- intent: set
  details: {setting: verbosity, value: brief}
  like: |
    dime solo lo justo / lo mínimo por favor / menos palabrería / menos bla bla / sin tanto choro / sin tanta vuelta / sé breve
    al grano por favor / solo los números / versión corta / no me cuentes tanto / háblame lo indispensable / telegráfico / menos cháchara
    menos verso / no des tanta lata con las explicaciones / no hace falta que me leas todo / no me lo cuentes todo
    no hace falta tanta explicación / no necesito que me digas tanto

- intent: set
  details: {setting: verbosity, value: short}
  like: |
    no me digas los palos / sin palos / quita los palos / no hace falta el palo / no necesito oír los palos
    deja de decir de corazones y de picas / omite los palos / dime las cartas sin el palo / ahórrate los palos / me sobran los palos
    solo el número de la carta sin la pinta / tienes que decir el palo cada vez qué pesado

- intent: set
  details: {setting: verbosity, value: normal}
  like: |
    habla como antes / vuelve a decirlo todo como antes / habla normal otra vez / mejor con todos los detalles como al principio
    vuelve a decir los palos / así tan corto no entiendo / prefiero las frases completas / regresa al modo normal
    dímelo completo como siempre / ya no tan resumido / ponlo como estaba con detalle

- intent: explain
  details: {pick: mentioned}
  like: |
    y eso qué quiere decir de esa carta / qué significa eso de cambiar el sentido / qué quiere decir que cambia el sentido
    qué es eso de que salta / qué significa que salta el turno / cómo es eso de que invierte
- intent: "remark"
  details: {mood: upset}
  like: |
    lástima que {rank} no (sume|sirva|baje) / (me vendría bien|necesitaba|me hacía falta) {rank} que (acabo de tira|tiré|jugué)
- intent: "move"
  details: {way: double}
  like: |
    (mira|sí) lo voy a doble / lo doble y ya
- intent: "rule_point"
  details: {point: floor}
  like: |
    total puede quedar en negativo / puede quedar (negativo|en menos algo)
- intent: "rule_point"
  details: {point: deck}
  like: |
    cuánto {rank} (hay|trae|tiene) [en] mazo / hay 4 de cada
- intent: "remark"
  details: {mood: about_a_bot}
  like: |
    qué (lista|viva|pilla|mala) {name} [esta] / qué (listo|vivo|pillo) {name} [este]
- intent: "thanks"
  like: |
    gracias (majo|maja|guapa|guapo|hijo|cariño|amigo|hermano)
- intent: "remark"
  details: {mood: suspicious}
  like: |
    {name} puede ver cartas / los bots saben qué tengo
- intent: "rule_point"
  details: {point: reverses}
  like: |
    jugando solo 2 cambia el sentido sirve para algo / de qué sirve cambia el sentido
- intent: "no"
  like: |
    no espera sigo / no mejor sigo
- intent: "pass"
  like: |
    {number} no puedo pasa y ya está
- intent: "explain"
  like: |
    valor {rank} (con estas reglas|aquí|en este juego|en esta versión)
- intent: "hand"
  like: |
    no tengo (ningún|ninguna) {rank} [no|verdad]
- intent: "previous_lesson"
  like: |
    me he perdido vuelve a de antes / vuelve a de antes
- intent: "drawn"
  like: |
    qué he robado
- intent: "hello"
  like: |
    (buenas tardes|buenos días|buenas noches) (a ver qué tal hoy|a ver si hoy me entero|vamos a ello|aquí estoy otra vez)
- intent: "remark"
  details: {mood: suspicious}
  like: |
    otro {rank} (esto está amañado|qué casualidad|aquí hay trampa)
- intent: "remark"
  details: {mood: upset}
  like: |
    me (están dejando|estoy quedando) (pelada|pelado|sin nada|en los huesos)
- intent: "remark"
  details: {mood: pleased}
  like: |
    (qué bien|toma ya|por fin) (me ha salido|lo he conseguido|me salió)
- intent: "cause"
  details: {of: round}
  like: |
    (cómo es que|por qué) hemos vuelto a (empezar|cero)
- intent: "rule_point"
  details: {point: hand}
  like: |
    siempre (son|tengo|hay) tres [cartas] en la mano
- intent: "next_lesson"
  like: |
    (esta|esto) ya (me la sé|me lo sé|lo sé) (pasa a la que viene|siguiente|pasa a otra)
- intent: "turn"
  like: |
    (salgo|empiezo|voy) yo
- intent: "daily"
  like: |
    el reparto (de hoy|del día|diario)
- intent: "move"
  like: |
    me quedo (quieta|quieto|quietecita|como estoy) con el {rank} / no queda otra (el|la) {rank} / hago lo que me dices (el|la) {rank} / pues esa (el|la) {rank} que ya toca
- intent: "cause"
  details: {of: skip}
  like: |
    por qué me he quedado sin (jugar|turno|tirar)
- intent: "remark"
  details: {mood: upset}
  like: |
    tendría que haberte hecho caso / no me lo puedo creer
- intent: "remark"
  details: {mood: about_a_bot}
  like: |
    qué pesado (el|es) {name} con (las jotas|los nueves|los saltos)
- intent: "review"
  like: |
    dónde (la he cagado|la he fastidiado|he metido la pata)
- intent: "remark"
  details: {mood: suspicious}
  like: |
    [pero] tú has barajado [bien]
- intent: "rule_point"
  details: {point: landing}
  like: |
    no gano nada por (hacer|caer en) {number}
- intent: "cannot"
  details: {to: swap}
  like: |
    no me dejas cambiar (una carta|las cartas)
- intent: "remark"
  details: {mood: too_easy}
  like: |
    esto es (de párvulos|pan comido|de niños)
