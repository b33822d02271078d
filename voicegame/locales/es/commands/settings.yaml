# Settings, at any time. en/commands/game.yaml explains the fields.

- intent: settings
  example: ajustes
  say: ajustes / configuración
  also: (abre|ir a|cambia|ver|entra a|entra en) ajustes / configurar
  like: |
    menú de (ajustes|opciones) / (lee|cuál) ajustes / qué (opciones|ajustes|cosas) puedo (cambia|configurar|ajustar)
    (abre|cambia|ir a) las opciones / configurar el juego

- intent: raise
  details: {setting: rate}
  example: más rápido
  say: "[habla] más rápido / muy lento"
  also: (lee|ve|di|dilo|ir) más rápido / rápido / acelera / demasiado lento / más velocidad
  like: |
    (sube|acelera|acelerar) (velocidad|ritmo) [de la voz|del habla|de lectura] / (acelera|acelerar) la voz / [pon] voz más rápida / habla rápido
    (hablas|vas|la voz va|eres|estás hablando|lees) demasiado despacio / (date prisa|apúrate|apura) / qué lento hablas / no hables tan lento
- intent: lower
  details: {setting: rate}
  say: "[habla] más (despacio|lento) / muy rápido"
  also: (lee|ve|di|dilo|ir|repite|di eso) más despacio / despacio / demasiado rápido / menos (rápido|velocidad)
  like: |
    baja (velocidad|ritmo) [de la voz|del habla|de lectura] / [pon] voz más lenta / habla (despacio|más pausado|con calma)
    (hablas|vas|la voz va|estás hablando|lees) demasiado rápido / no [hables|vayas|corras] tan rápido / no corras [tanto] / (frena|con calma|ralentiza)
- intent: set
  details: {setting: rate}
  say: velocidad (ochenta|{100..600,50})
  also: "[pon|cambia] velocidad [a|en] {number} / {number} palabras por minuto"
  like: (pon|cambia|ajusta|sube|baja) velocidad [de la voz|del habla] a {number} / habla a {number} [palabras por minuto]
- intent: raise
  details: {setting: speech_volume}
  example: más alto
  say: "[habla] más (alto|fuerte) / sube el volumen / no te oigo"
  also: más volumen / (di|dilo|di eso) más (alto|fuerte)
  like: |
    sube (volumen|voz|sonido|volumen de la voz) / (casi no|apenas|no) te oigo [bien|nada] / (hablas|se oye|está|estás hablando|suenas|el volumen está|la voz está) demasiado bajo / muy bajito
    [pon] (volumen|voz) más alto / pon más alto / (alza|levanta) la voz / habla alto / sube más el volumen
- intent: lower
  details: {setting: speech_volume}
  say: "[habla] más bajo / baja el volumen"
  also: menos volumen / [habla] más (bajito|suave|flojo) / (di|dilo|di eso) más bajo
  like: |
    baja (volumen|voz|sonido|volumen de la voz) / (hablas|se oye|está|suenas|el volumen está|la voz está) demasiado alto / demasiado (alto|volumen)
    no (grites|chilles|hables tan alto) / (deja de gritar|estás gritando) / [pon] (volumen|voz) más bajo / pon más bajo / (no tan|menos) alto / habla bajo
- intent: set
  details: {setting: speech_volume}
  also: "[pon] volumen [a|en] {number} [por ciento]"
  like: (cambia|sube|baja|ajusta|deja) volumen [de la voz] a {number} [por ciento]
- intent: set
  details: {setting: speech_volume, value: 100}
  like: "[pon|sube] volumen (al máximo|a tope) / a todo volumen"
- intent: raise
  details: {setting: effects_volume}
  example: sube los efectos
  say: sube los efectos
  also: (efectos|sonidos) más (altos|alto|fuertes|fuerte) / sube los sonidos
  like: sube [el volumen de] (efectos|sonidos) / (efectos|sonidos) [están|suenan] demasiado bajos / [casi] no oigo los (efectos|sonidos)
- intent: lower
  details: {setting: effects_volume}
  say: baja los efectos
  also: (efectos|sonidos) más (bajos|bajo|suaves) / baja los sonidos
  like: baja [el volumen de] (efectos|sonidos) / (efectos|sonidos) [están|suenan] demasiado altos
- intent: set
  details: {setting: effects_volume, value: 0}
  say: quita los efectos
  turns_off: efectos / sonidos / pitidos
  like: (silencia|borra|quita|desactiva|me molestan) [esos] (efectos|sonidos)
- intent: set
  details: {setting: effects_volume, value: 50}
  say: activa los efectos
  turns_on: efectos / sonidos
  like: (vuelve a poner|activa otravez) los (efectos|sonidos)
- intent: set
  details: {setting: effects_volume}
  also: "[pon] [volumen de] efectos [a|en] {number}"
- intent: ask_for
  details: {setting: rate}
  also: a qué velocidad (hablas|está)
- intent: ask_for
  details: {setting: speech_volume}
  also: a qué volumen (hablas|está)
- intent: next
  details: {setting: voice}
  example: otra voz
  say: otra voz / cambiar de voz
  also: siguiente voz / voz siguiente
  like: |
    (usa|pon|prueba|cambia a|tienes|hay|habla con|elegir) otra voz / [pon|usa] voz de (mujer|hombre) / [pon|usa] voz (femenina|masculina)
    no me gusta [esta|tu] voz / qué voces (hay|tienes) / cambia esa voz
- intent: set
  details: {setting: voice}
  also: "[usa la|pon la] voz [de] {name} / cambia la voz a {text}"
- intent: natural_voice
  details: {on: true}
  example: voz natural
  say: voz natural
  also: piper
  turns_on: voz natural / piper
  like: |
    [usa|pon|descarga|tienes|hay|cambia a] voz [más] (natural|humana|realista|bonita) / voz (menos robótica|mejor|que suene más humana)
    (suenas|la voz es|suena) (muy robótica|muy robótico|como un robot|a robot) / habla (como una persona|más natural)
- intent: natural_voice
  details: {on: false}
  say: voz del sistema
  turns_off: voz natural / piper
  like: "[usa|vuelve a|pon] la voz (del sistema|de antes|de siempre|normal|original|anterior)"
- intent: reset_speech
  example: restablecer la voz
  say: restablecer la voz
  also: (restablece|restablecer|restaura|restaurar|reinicia|reiniciar|resetea) (voz|sonido|audio)
  like: |
    (restablece|restablecer|restaura|restaurar) ajustes de (voz|audio) / (deja|pon) la (voz|velocidad) como (estaba|antes|al principio)
    (velocidad|voz) (por defecto|predeterminada) / velocidad normal
- intent: language
  example: cambiar de idioma
  say: cambiar de idioma
  also: idioma / idiomas
  like: qué idiomas (hay|hablas|tienes|sabes) / [habla en|pon] otro idioma / (cambia|lista de) (idiomas|lengua|lenguaje)
- intent: language
  say: (en|habla) {language}
  also: "[cambia a|habla en|pon en|idioma|usa] {language}"
  like: |
    (juega|hablas|sabes habla|pon el juego|pasa|vuelve|prefiero|puedo juega|seguir) en {language} / (cambia|pon) el idioma a {language}

- intent: lower
  details: {setting: verbosity}
  example: habla menos
  say: habla menos / menos detalle
  also: di menos / menos detalles
  like: |
    (hablas|dices|explicas) (demasiado|mucho|demasiadas cosas|de más) / no (hables|digas|expliques) tanto / (demasiado|menos) (detalle|palabras|rollo|charla|explicaciones)
    (sé|habla|haz) más (breve|corto|conciso|concisa|directo) / [usa] (mensajes|frases|anuncios) [más] (cortos|cortas|breves) / [ve|ir] al grano
    (deja de|no) (lee|leas|repite|repitas|digas|decir) (mis cartas|mi mano|todo) [cada vez|cada turno|siempre] / solo lo (esencial|importante|básico|necesario)
    no (necesito|quiero|des) (tanto detalle|tantos detalles) / no me des (tantos datos|tantas explicaciones|tantos detalles de todo) / sin tanto (detalle|rollo) / (acorta|abrevia) [los mensajes]
- intent: raise
  details: {setting: verbosity}
  say: más detalle
  also: (habla|di) más / más detalles
  like: |
    [necesito|con|habla con] más (detalle|explicaciones|palabras) / [vuelve a los] (mensajes|anuncios|frases) (completos|completas|largos|más largos|detallados)
    (lee|di) (mis cartas cada turno|los palos otravez) / demasiado (breve|corto) / todos los detalles / [sé|modo] más detallado / explica más
- intent: set
  details: {setting: verbosity, value: short}
  say: "[modo] corto"
  turns_on: modo corto
- intent: set
  details: {setting: verbosity, value: brief}
  say: "[modo] breve"
  turns_on: modo breve
  like: (cambia a|pasa a) [modo] breve / modo resumido
- intent: set
  details: {setting: verbosity, value: normal}
  say: "[modo] normal"
  also: detalle normal / modo (detallado|completo) / (vuelve al|pon) modo normal
  turns_off: modo (breve|corto)
- intent: set
  details: {setting: bot_pace, value: fast}
  example: bots rápidos
  say: bots rápidos
  also: bots más (rápidos|rápido)
  like: |
    [haz] que los (bots|demás) (jueguen|vayan) más rápido / (acelera|apura|sube la velocidad de) (los bots|la partida)
    los bots (son muy lentos|tardan mucho|tardan demasiado|se demoran mucho|juegan muy lento) / (menos|sin) (espera|pausa) entre (turnos|jugadas)
    (que|haz que) [Robin|él] (juega|vaya|tira) más rápido / (apúrate|date prisa|apura) Robin / Robin (tarda mucho|es muy despacio|se demora)
- intent: set
  details: {setting: bot_pace, value: normal}
  say: bots normales
  like: bots a (velocidad|ritmo) normal
- intent: set
  details: {setting: bot_pace, value: slow}
  say: bots lentos
  also: bots más (lentos|despacio)
  like: |
    [haz] que los (bots|demás) (jueguen|vayan) más despacio / (frena|ralentiza|baja la velocidad de) (los bots|la partida)
    los bots (son|van|juegan) demasiado rápido / más (pausa|tiempo) entre (turnos|jugadas)
    (que|haz que) (Robin|él) (juega|vaya|tira) más despacio / Robin (va|juega) (muy|demasiado) rápido
- intent: set
  details: {setting: confirmation, value: always}
  example: confirmar siempre
  say: confirmar siempre
  also: siempre confirma / confirmación siempre
  turns_on: confirmación / confirmaciones
  like: |
    (pregunta|confirma|pide confirmación|pídeme confirmación) [siempre] antes de (juega|cada jugada) [carta] / confirma (cada|todas las) (jugada|carta)
    (pregunta|pide confirmación|pídeme confirmación) siempre
- intent: set
  details: {setting: confirmation, value: never}
  say: no confirmar nunca
  also: no confirma / confirma nunca
  turns_off: confirmación / confirmaciones
  like: |
    (deja de|no) (pregunta|confirma) [más|todo|cada vez|tanto|si estoy seguro|cada jugada] / juega sin (pregunta|confirma)
    (no me pidas|deja de pedirme|deja de pedir) (confirmación|que confirme) [todo]
- intent: set
  details: {setting: confirmation, value: unsure}
  say: confirmar si hay duda
  like: (pregunta|confirma) solo (si|cuando) (dudas|dudes|no estés seguro|no estás seguro|tengas dudas|no entiendas)
- intent: set
  details: {setting: warnings, value: false}
  example: no me avises
  say: no me avises
  also: deja de avisarme
  turns_off: avisos / advertencias
  like: (deja de|no) avisa (más|cuando me paso|si me paso|si voy a perder) / no necesito avisos
- intent: set
  details: {setting: warnings, value: true}
  say: avísame
  turns_on: avisos / advertencias
  like: avisa (si|cuando|antes de) (pasarse|pierde fichas|voy a perder|vaya a pasarme)
- intent: set
  details: {setting: coach, value: true}
  example: activa el entrenador
  say: activa el entrenador
  also: "[modo] entrenador"
  turns_on: "[modo] (entrenador|coach)"
  like: (avisa|corrígeme) (si|cuando) (me equivoco|me equivoque|juego mal|cometa un error) / (señala|comenta) mis (errores|jugadas) / entréname
- intent: set
  details: {setting: coach, value: false}
  say: quita el entrenador
  turns_off: "[modo] (entrenador|coach)"
  like: (deja de|no) (comentar|criticar|comentes|critiques) mis jugadas / (deja de corregirme|no me corrijas) / no necesito entrenador
- intent: set
  details: {setting: listening, value: wake-word}
  example: usa la palabra clave
  say: usa la palabra clave
  turns_on: palabra clave
  like: escucha solo (cuando diga|si digo|con|después de) (la palabra clave|tu nombre) / solo (escucha|responde) cuando te llame
- intent: set
  details: {setting: listening, value: open}
  say: quita la palabra clave
  also: micrófono abierto
  turns_off: palabra clave
  like: escucha (siempre|todo el tiempo)
- intent: ask_for
  details: {setting: wake_word}
  example: cambiar la palabra clave
  say: cambiar la palabra clave
  also: palabra clave
  like: (otra|nueva|elegir|cuál) palabra clave
- intent: set
  details: {setting: wake_word}
  also: (cambia|cambiar) la palabra (clave|de activación) (a|por) {text} / [la] palabra clave es {text} / palabra clave {name}
- intent: set
  details: {setting: headphones, value: true}
  example: con auriculares
  say: con auriculares
  also: "[uso|tengo|llevo|estoy usando|estoy con] auriculares"
  turns_on: "[modo] auriculares"
  like: (me puse|me he puesto|conecté|he conectado) los auriculares / (tengo|llevo|traigo) auriculares puestos
- intent: set
  details: {setting: headphones, value: false}
  say: sin auriculares
  turns_off: "[modo] auriculares"
  like: (me he quitado|desconecté|no uso|no tengo|no llevo|no estoy usando) los auriculares
- intent: next
  details: {setting: microphone}
  example: otro micrófono
  say: otro micrófono
  also: (cambia|siguiente) micrófono
  like: (usa|prueba|cambia a|pon|elegir) otro micrófono
- intent: set
  details: {setting: microphone}
  also: "[usa el|usar el] micrófono {name} / cambia el micrófono a {text}"
- intent: next
  details: {setting: speakers}
  say: otros altavoces
  also: (cambia|siguiente|otro) altavoces
  like: (usa|prueba|cambia a|pon) otros altavoces / cambia la salida de (audio|sonido)
- intent: set
  details: {setting: speakers}
  also: "[usa los|usar los] altavoces {name} / cambia los altavoces a {text}"
- intent: set
  details: {setting: output, value: screen-reader}
  example: usar lector de pantalla
  say: usar lector de pantalla
  also: lector de pantalla
  turns_on: "[modo] lector de pantalla"
  like: (usa|habla por|habla con|cambia a|uso|tengo) (lector de pantalla|nvda|jaws|voiceover)
- intent: set
  details: {setting: output, value: text}
  say: usar texto
  like: (solo|modo|salida de) texto
- intent: set
  details: {setting: output, value: speech}
  say: usar voz
  turns_off: "[modo] lector de pantalla"
  like: (usa|habla con) tu propia voz / salida de voz
- intent: set
  details: {setting: echo_typing, value: true}
  example: activa el eco de teclado
  say: activa el eco de teclado
  turns_on: eco [de teclado|de teclas|de escritura]
  like: (lee|di) (las teclas|las letras|lo que) (escribo|mientras escribo|al escribir|que pulso)
- intent: set
  details: {setting: echo_typing, value: false}
  say: quita el eco de teclado
  turns_off: eco [de teclado|de teclas|de escritura]
- intent: set
  details: {setting: quick_keys, value: true}
  example: activa las teclas rápidas
  say: activa las teclas rápidas
  also: teclas rápidas
  turns_on: teclas rápidas
- intent: set
  details: {setting: quick_keys, value: false}
  say: quita las teclas rápidas
  turns_off: teclas rápidas
- intent: bind
  example: cambiar una tecla
  say: cambiar una tecla
  also: |
    (asigna|asignar|reasignar) [tecla|teclas] / cambia teclas / (asigna|asignar) {action} a {text} / (asigna|asignar) {name}
  like: (cambia|personalizar|configurar|reasignar) los atajos [de teclado]

- intent: rule_set
  example: reglas clásicas
  say: reglas {rule_set}
  also: (usa|pon|cambia a) [reglas|modo] {rule_set} / modo {rule_set}
  like: cambia las reglas a {rule_set} / (vuelve a|prefiero|pasa a) (reglas|versión) {rule_set}
- intent: rule_set
  say: otras reglas
  also: (usa|usar|carga|cargar) [las] reglas [de] {name} / reglas [de] {name}
  like: qué (otras reglas|variantes|versiones|modos de juego) (hay|tienes) / (elegir|usa) (otras|nuestras) reglas
- intent: rule_set
  details: {rule_set: family}
  say: reglas de la familia
  also: "[usa] reglas (de la familia|familiares|family)"
- intent: make_rules
  example: cambiar las reglas
  say: cambiar las reglas
  like: (crea|haz|editar|inventar) (mis propias reglas|nuestras propias reglas|reglas personalizadas) / cambia (una regla|lo que hace {rank})
- intent: delete_rules
  example: borra estas reglas
  say: borra estas reglas
  also: "(borra|borrar|elimina|eliminar) (estas|mis|nuestras) reglas / (borra|borrar|elimina|eliminar) reglas [de] {name} / (borra|borrar|elimina|eliminar) reglas {rule_set}"
- intent: open_rules
  example: abrir un archivo de reglas
  say: abrir un archivo de reglas
- intent: write_rules
  example: crear un archivo de reglas
  say: crear un archivo de reglas
  also: (escribe|escribir) archivo de reglas
  like: (exportar|guarda|genera) archivo de reglas
- intent: set
  details: {setting: rising_only, value: true}
  example: activa solo subiendo
  say: activa solo subiendo
  also: solo subiendo
  turns_on: solo subiendo / regla de la casa
- intent: set
  details: {setting: rising_only, value: false}
  say: quita solo subiendo
  turns_off: solo subiendo / regla de la casa

- intent: set
  details: {setting: read_back, value: false}
  example: quita la lectura previa
  say: quita la lectura previa
  turns_off: lectura previa
  like: (deja de repetir|no repitas) mis jugadas
- intent: set
  details: {setting: read_back, value: true}
  say: activa la lectura previa
  turns_on: lectura previa
  like: (lee|repite) mis jugadas antes de enviarlas
- intent: set
  details: {setting: chat, value: false}
  example: silenciar el chat
  say: silenciar el chat
  also: silencia a todos
  turns_off: chat
  like: (deja de leer|no leas|no quiero oír|oculta|silencia) (el chat|los mensajes)
- intent: set
  details: {setting: chat, value: true}
  say: activar el chat
  turns_on: chat
  like: vuelve a (lee|pon|oír) (el chat|los mensajes) / quita el silencio del chat
- intent: ask_for
  details: {setting: name}
  example: cambiar mi nombre
  say: (cambiar|deletrear) mi nombre
  also: nombre
  like: (pon|usa) otro nombre / llámame de otra (forma|manera) / mi nombre está mal / ese no es mi nombre
- intent: set
  details: {setting: name}
  also: |
    (me llamo|mi nombre es|cambia mi nombre a|cambiar mi nombre a|cambia mi nombre por|cámbiame el nombre a|ponme de nombre) {text}
    (llámame|llámeme|puedes llamarme|nombre) {name}
- intent: ask_for
  details: {setting: server}
  example: cambiar de servidor
  say: cambiar de servidor
  also: servidor / deletrear el servidor
  like: (usa|conectar a|conéctate a|conectarme a) otro servidor
- intent: set
  details: {setting: server}
  example: red local
  say: red local
  also: sin servidor / usa la red local
- intent: set
  details: {setting: server}
  also: (usa|usar) [el] servidor {text} / (cambia|cambiar) el servidor a {text} / servidor {text} / el servidor es {text}
