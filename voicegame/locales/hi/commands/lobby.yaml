# At an online table, between games. The English game.yaml explains the fields.

- intent: ready
  details: {on: true}
  example: मैं तैयार हूँ
  say: मैं तैयार हूँ
  also: तैयार [हूँ]
  like: "[मैं] खेलने के लिए तैयार / मेरी तरफ़ से (तैयार|हाँ) / हम तैयार हैं"
- intent: ready
  details: {on: false}
  say: मैं तैयार नहीं हूँ
  also: तैयार नहीं [हूँ] / not ready
  like: "[रुको] मैं तैयार नहीं / [मेरे बिना] शुरू मत करो"
- intent: start
  example: शुरू करो
  say: "[गेम] शुरू करो / रीमैच"
  also: "[गेम] शुरू / शुरू गेम / पत्ते बाँटो"
  like: सब (आ गए|तैयार हैं) [गेम] शुरू करो / सब आ गए / [गेम] शुरू (करते हैं|हो जाओ|किया जाए) / रीमैच (हो जाए|खेलो) / (खेलना शुरू|गेम चालू) / पत्ते (बाँट दो|baanto)
- intent: add_bot
  example: मुश्किल बॉट जोड़ो
  say: "[एक] [{level}] बॉट जोड़ो"
  also: "[एक] [और] [{level}] बॉट (जोड़ो|जोड़ो करो|बिठाओ|डालो) / add [a] [{level}] bot"
  like: "[टेबल पर|गेम में] [{level}] बॉट (जोड़ो|बिठाओ|लाओ|बुलाओ|शामिल) / ख़ाली सीट पर बॉट [बिठाओ]"
- intent: new_game
  example: छह टोकन
  say: "{tokens} टोकन"
- intent: timer
  details: {seconds: 60}
  example: टाइमर चालू
  say: टाइमर चालू [करो]
  turns_on: टाइमर / टाइम लिमिट
  like: (टाइमर|टाइम लिमिट) (लगाओ|रखो) / हर (चाल|बारी) के लिए एक मिनट
- intent: timer
  details: {on: false}
  say: टाइमर बंद [करो]
  turns_off: टाइमर / टाइम लिमिट
  like: (टाइमर|टाइम लिमिट) नहीं [रखो] / बिना टाइमर
- intent: timer
  also: टाइमर {number} [सेकंड] [करो]
  like: "[हर] (चाल|बारी) [के लिए] {number} सेकंड [रखो|दो] / {number} सेकंड का (टाइमर|टाइम लिमिट) [लगाओ|रखो] / सबको {number} सेकंड [दो]"
- intent: table_hints
  details: {on: false}
  example: हिंट बंद
  say: हिंट बंद [करो]
  turns_off: हिंट
  like: (इस टेबल पर|सबके लिए) हिंट (बंद|नहीं) / किसी को हिंट (मत दो|नहीं मिले)
- intent: table_hints
  details: {on: true}
  say: हिंट चालू [करो]
  turns_on: हिंट
  like: (सबको|सबके लिए) हिंट (लेने दो|चालू|की इजाज़त)
