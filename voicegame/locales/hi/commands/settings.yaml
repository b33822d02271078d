# Settings, at any time. The English game.yaml explains the fields.

- intent: settings
  example: सेटिंग
  say: सेटिंग [खोलो]
  like: सेटिंग (बदलो|में जाओ|मेनू|क्या हैं|में चलो) / (क्या|कौनसी सेटिंग) बदल सकता हूँ

- intent: raise
  details: {setting: rate}
  example: जल्दी बोलो
  say: (जल्दी|तेज़) बोलो / और तेज़ / स्पीड बढ़ाओ
  also: तेज़ [करो] / और (जल्दी|तेज़) बोलो
  like: "[बोलने की|आवाज़ की] स्पीड (बढ़ाओ|तेज़) / बहुत धीरे बोल रहे हो जल्दी बोलो / स्पीड बहुत (कम|धीमी) है / तेज़ी से बोलो"
- intent: raise
  details: {setting: rate}
  also: "[आप] बहुत धीरे [बोल रहे हो|बोलते हो|है] / इतना धीरे (मत बोलो|क्यों बोल रहे हो)"
- intent: lower
  details: {setting: rate}
  say: धीरे [बोलो] / और धीरे / स्पीड कम करो
  also: |
    धीरे करो / और धीरे बोलो / आराम से [बोलो]
    [आप] बहुत (तेज़|जल्दी) [बोल रहे हो|बोलते हो|है] / (इतना|इतनी) (तेज़|जल्दी) (मत बोलो|क्यों बोल रहे हो)
  like: "[बोलने की|आवाज़ की] स्पीड (कम|धीमी) / बहुत तेज़ बोल रहे हो धीरे बोलो / रुक रुक कर बोलो / (दोबारा|आराम से) धीरे बोलो / इतना तेज़ मत बोलो"
- intent: set
  details: {setting: rate}
  say: स्पीड (अस्सी|{100..600,50})
  also: "[बोलने की] स्पीड {number} [करो|रखो|पर करो|पर रखो]"
  like: "[बोलने की|आवाज़ की] स्पीड {number} [सेट] / {number} शब्द (प्रति|हर) मिनट / {number} की स्पीड से बोलो"
- intent: raise
  details: {setting: speech_volume}
  example: आवाज़ बढ़ाओ
  say: आवाज़ (बढ़ाओ|तेज़ करो) / ज़ोर से [बोलो]
  also: (आवाज़|वॉल्यूम) (बढ़ाओ|तेज़|ऊँची|ज़्यादा|ऊपर) [करो] / ऊँचा [बोलो] / (आवाज़|वॉल्यूम) [बहुत] (कम|धीमी) (है|आ रही है)
  like: "[आपकी] (आवाज़|वॉल्यूम) (बढ़ाओ|तेज़|ऊँची) / [आवाज़] सुनाई नहीं दे रहा / ज़ोर से बोलो [सुनाई नहीं दे रहा] / आवाज़ नहीं आ रही / ऊँची आवाज़ में बोलो"
- intent: lower
  details: {setting: speech_volume}
  say: आवाज़ (कम करो|धीमी करो|घटाओ)
  also: (आवाज़|वॉल्यूम) (कम|धीमी|घटाओ|नीचे) [करो] / (आवाज़|वॉल्यूम) [बहुत] (तेज़|ज़्यादा|ऊँची) है / quieter
  like: "[आपकी] (आवाज़|वॉल्यूम) (कम|धीमी|हल्की) / (चिल्लाओ|चीखो) मत / इतना ज़ोर से मत बोलो / धीमी आवाज़ में बोलो / कान फट रहे हैं"
- intent: set
  details: {setting: speech_volume}
  also: (आवाज़|वॉल्यूम) {number} [परसेंट|प्रतिशत] [करो|रखो|पर करो|पर रखो]
  like: (आवाज़|वॉल्यूम) {number} पर सेट करो
- intent: set
  details: {setting: speech_volume, value: 100}
  like: (आवाज़|वॉल्यूम) फ़ुल
- intent: raise
  details: {setting: effects_volume}
  example: साउंड बढ़ाओ
  say: साउंड बढ़ाओ
  also: साउंड [बहुत] (कम|धीमे) हैं
  like: साउंड [की आवाज़|का वॉल्यूम] (बढ़ाओ|तेज़|ज़ोर से) / साउंड सुनाई नहीं दे रहे
- intent: lower
  details: {setting: effects_volume}
  say: साउंड कम करो
  also: साउंड [बहुत] (तेज़|ज़्यादा) हैं
  like: साउंड [की आवाज़|का वॉल्यूम] (कम|धीमे)
- intent: set
  details: {setting: effects_volume, value: 0}
  say: साउंड बंद [करो]
  turns_off: साउंड
  like: साउंड (म्यूट|मत बजाओ) / (सारे साउंड|साउंड की आवाज़) बंद
- intent: set
  details: {setting: effects_volume, value: 50}
  say: साउंड चालू [करो]
  turns_on: साउंड
- intent: set
  details: {setting: effects_volume}
  also: साउंड [वॉल्यूम] {number} [करो]
- intent: ask_for
  details: {setting: rate}
  also: स्पीड कितनी है
- intent: ask_for
  details: {setting: speech_volume}
  also: (आवाज़ कितनी|वॉल्यूम कितना) है
- intent: next
  details: {setting: voice}
  example: आवाज़ बदलो
  say: आवाज़ बदलो / (अगली|दूसरी) आवाज़
  like: (दूसरी|कोई और|अलग|नई|लड़की की|औरत की|आदमी की|female|male) आवाज़ (लगाओ|में बोलो|चाहिए) / (आपकी|अपनी) आवाज़ बदलो / यह आवाज़ (पसंद|अच्छी) नहीं
- intent: set
  details: {setting: voice}
  also: आवाज़ {name} लगाओ / आवाज़ चुनो {text}
- intent: natural_voice
  details: {on: true}
  example: नैचुरल आवाज़
  say: नैचुरल आवाज़
  also: piper
  turns_on: नैचुरल आवाज़
  like: (नैचुरल|इंसान जैसी|बेहतर) आवाज़ (लगाओ|में बोलो|चाहिए|डाउनलोड) / आवाज़ रोबोट जैसी [लगती] है
- intent: natural_voice
  details: {on: false}
  say: सिस्टम की आवाज़
  also: सिस्टम आवाज़
  turns_off: नैचुरल आवाज़
  like: (सिस्टम|पुरानी|पहले वाली) आवाज़ [लगाओ|वापस]
- intent: reset_speech
  example: आवाज़ रीसेट करो
  say: आवाज़ रीसेट करो
  also: आवाज़ रीसेट / reset speech
  like: (आवाज़|स्पीड) [की सेटिंग] (रीसेट|नॉर्मल|पहले जैसी)
- intent: language
  example: भाषा बदलो
  say: भाषा बदलो
  also: भाषा
  like: (कौनसी|कितनी) भाषाएँ [बोलते हो|आती हैं] / (दूसरी|कोई और) भाषा [में बोलो|चुनो]
- intent: language
  say: "{language} में बोलो"
  also: "[भाषा] {language} [में|करो|में करो]"
  like: "{language} में (बात करो|खेलो|बदलो|बोलो) [क्या] / भाषा [बदलकर|बदलो] {language} [में बदलो|रखो] / {language} (चाहिए|लगाओ)"

- intent: lower
  details: {setting: verbosity}
  example: कम बोलो
  say: कम बोलो
  also: "[आप] (बहुत|ज़्यादा|बहुत ज़्यादा) बोलते हो / (ज़्यादा|इतना|इतना ज़्यादा) मत बोलो"
  like: कम (बात|विस्तार|शब्दों में|बोला करो) / हर बार [मेरे] (पत्ते|सब|रंग) मत (पढ़ो|बोलो) / (सिर्फ़|बस) (काम|ज़रूरत) की बात / इतनी (डिटेल|लंबी|लंबी बात) (नहीं चाहिए|मत|मत बोलो) / बकबक कम
- intent: raise
  details: {setting: verbosity}
  say: विस्तार से बोलो
  also: ज़्यादा बोलो / विस्तार से
  like: (ज़्यादा|पूरी) (डिटेल|बात) [बोलो] / डिटेल [में बोलो] / (रंग भी|हर बार पत्ते) (बोलो|बोला करो)
- intent: set
  details: {setting: verbosity, value: short}
  say: छोटे में बोलो
  also: शॉर्ट (मोड|में|में बोलो|में बताया करो|में करो) [चालू करो] / short
- intent: set
  details: {setting: verbosity, value: brief}
  say: संक्षेप में [बोलो]
  also: ब्रीफ़ [मोड]
  turns_on: ब्रीफ़ [मोड]
  like: ब्रीफ़ मोड (लगाओ|में बोलो)
- intent: set
  details: {setting: verbosity, value: normal}
  say: पूरा बोलो
  also: नॉर्मल [मोड|बोलो]
  turns_off: ब्रीफ़ [मोड]
- intent: set
  details: {setting: bot_pace, value: fast}
  example: बॉट तेज़ करो
  say: बॉट तेज़ करो
  also: तेज़ बॉट / बॉट को (तेज़|जल्दी) (करो|चलाओ) / बॉट बहुत (धीमे हैं|धीरे खेलते हैं|धीरे खेल रहे हैं)
  like: |
    बॉट [को] (तेज़|जल्दी) [चलाओ|खेलें|खिलाओ] / (बॉट|गेम) की स्पीड (बढ़ाओ|तेज़) / बॉट बहुत (देर|समय) (लगाते|लेते) हैं
    (रॉबिन|उस) (को|से) (जल्दी|तेज़) (चलाओ|चलने को बोलो|खिलाओ) / जल्दी करो रॉबिन / (रॉबिन|वह) बहुत (देर लगाता|समय लेता) है
- intent: set
  details: {setting: bot_pace, value: normal}
  say: बॉट नॉर्मल करो
  like: बॉट [की स्पीड] नॉर्मल
- intent: set
  details: {setting: bot_pace, value: slow}
  say: बॉट धीमे करो
  also: धीमे बॉट / बॉट को धीरे (करो|चलाओ) / बॉट बहुत (तेज़|जल्दी) (हैं|खेलते हैं|खेल रहे हैं)
  like: |
    बॉट [को] धीरे [चलाओ|खेलें|खिलाओ] / (बॉट|गेम) की स्पीड (कम|धीमी)
    (रॉबिन|उस) (को|से) धीरे (चलाओ|चलने को बोलो|खिलाओ)
- intent: set
  details: {setting: confirmation, value: always}
  example: हमेशा पूछो
  say: हमेशा पूछो
  also: हमेशा कन्फ़र्म [करो]
  turns_on: कन्फ़र्म
  like: (हर चाल|चलने|पत्ता चलने) से पहले [हमेशा|मुझसे] (पूछो|कन्फ़र्म) / हर (बार|चाल) (पूछो|कन्फ़र्म)
- intent: set
  details: {setting: confirmation, value: never}
  say: कभी मत पूछो
  turns_off: कन्फ़र्म / पूछना
  like: "[बार बार|हर बार|हर चाल पर] [मुझसे] (मत पूछो|कन्फ़र्म मत करो|पूछना बंद|कन्फ़र्म बंद) / बिना (पूछे|puche) चलो"
- intent: set
  details: {setting: confirmation, value: unsure}
  say: शक हो तो पूछो
  like: (सिर्फ़|तभी) (शक होने पर|पक्का न हो) (पूछो|कन्फ़र्म)
- intent: set
  details: {setting: warnings, value: false}
  example: चेतावनी बंद
  say: चेतावनी (बंद|मत दो)
  turns_off: चेतावनी
  like: "[पार होने की|बार बार] चेतावनी (मत दो|देना बंद)"
- intent: set
  details: {setting: warnings, value: true}
  say: चेतावनी (चालू|दो)
  turns_on: चेतावनी
  like: (पार होने|टोकन कटने) से पहले (चेतावनी|सावधान करो|टोको)
- intent: set
  details: {setting: coach, value: true}
  example: कोच चालू
  say: कोच चालू [करो]
  turns_on: कोच [मोड]
  like: (ग़लती|ग़लत चाल) (करूँ तो|पर) (टोको|बताना) / कोच [चाहिए]
- intent: set
  details: {setting: coach, value: false}
  say: कोच बंद [करो]
  turns_off: कोच [मोड]
  like: (टोकना बंद|टोको मत) / कोच (मत करो|की ज़रूरत नहीं)
- intent: set
  details: {setting: listening, value: wake-word}
  example: वेक वर्ड चालू
  say: वेक वर्ड चालू [करो]
  turns_on: वेक वर्ड
  like: सिर्फ़ (वेक वर्ड|नाम लेने|बुलाने) (पर|के बाद) सुनो
- intent: set
  details: {setting: listening, value: open}
  say: वेक वर्ड बंद [करो]
  turns_off: वेक वर्ड
  like: (हमेशा|हर समय) (सुनो|सुनते रहो)
- intent: ask_for
  details: {setting: wake_word}
  example: वेक वर्ड बदलो
  say: वेक वर्ड बदलो
  also: वेक वर्ड
  like: (दूसरा|नया) वेक वर्ड / वेक वर्ड क्या है
- intent: set
  details: {setting: wake_word}
  also: वेक वर्ड {text} (रखो|रख दो) / वेक वर्ड {name}
- intent: set
  details: {setting: headphones, value: true}
  example: हेडफ़ोन चालू
  say: हेडफ़ोन (चालू|लगे हैं)
  also: हेडफ़ोन
  turns_on: हेडफ़ोन [मोड]
  like: "[मैंने] हेडफ़ोन (लगा लिए|लगाए|पहने|पहन लिए|लगा रखे) हैं"
- intent: set
  details: {setting: headphones, value: false}
  say: हेडफ़ोन बंद
  turns_off: हेडफ़ोन [मोड]
  like: "[मैंने] हेडफ़ोन (उतार दिए|निकाल दिए|हटा दिए|नहीं लगाए)"
- intent: next
  details: {setting: microphone}
  example: माइक बदलो
  say: माइक बदलो / अगला माइक
  like: (दूसरा|कोई और) माइक [लगाओ|इस्तेमाल करो|चुनो]
- intent: set
  details: {setting: microphone}
  also: माइक {name} [लगाओ] / माइक चुनो {text}
- intent: next
  details: {setting: speakers}
  say: स्पीकर बदलो / अगला स्पीकर
  like: (दूसरा|कोई और) स्पीकर [लगाओ|इस्तेमाल करो|चुनो]
- intent: set
  details: {setting: speakers}
  also: स्पीकर {name} [लगाओ] / स्पीकर चुनो {text}
- intent: set
  details: {setting: output, value: screen-reader}
  example: स्क्रीन रीडर से बोलो
  say: स्क्रीन रीडर से बोलो
  turns_on: स्क्रीन रीडर [मोड]
  like: "[मैं] (स्क्रीन रीडर|nvda|jaws|voiceover) (इस्तेमाल|use|लगाओ|से बोलो) [करता हूँ]"
- intent: set
  details: {setting: output, value: text}
  say: सिर्फ़ लिखो
  also: "[सिर्फ़] टेक्स्ट [मोड]"
  like: (सिर्फ़ लिखकर|टेक्स्ट में) [दिखाओ]
- intent: set
  details: {setting: output, value: speech}
  say: ख़ुद बोलो
  also: अपनी आवाज़ में बोलो
  turns_off: स्क्रीन रीडर [मोड]
- intent: set
  details: {setting: echo_typing, value: true}
  example: टाइपिंग इको चालू
  say: टाइपिंग इको चालू
  turns_on: "[टाइपिंग] इको"
  like: जो टाइप करूँ वह बोलो
- intent: set
  details: {setting: echo_typing, value: false}
  say: टाइपिंग इको बंद
  turns_off: "[टाइपिंग] इको"
- intent: set
  details: {setting: quick_keys, value: true}
  example: क्विक बटन चालू
  say: क्विक बटन चालू
  turns_on: क्विक (बटन|की)
- intent: set
  details: {setting: quick_keys, value: false}
  say: क्विक बटन बंद
  turns_off: क्विक (बटन|की)
- intent: bind
  example: बटन बदलो
  say: बटन बदलो
  also: "{action} का बटन {text} / (bind|remap) {action} [to] {text} / (bind|remap)"
  like: (शॉर्टकट|कीबोर्ड के बटन) बदलो

- intent: rule_set
  example: क्लासिक नियम
  say: "{rule_set} नियम"
  also: "{rule_set} [के|वाले] नियम (लगाओ|चुनो|रखो|करो)"
  like: "{rule_set} [नियम] (पर बदलो|लगाओ|चाहिए|चालू|मोड) / नियम बदलकर {rule_set} करो"
- intent: rule_set
  say: दूसरे नियम
  also: "{name} [के] नियम [लगाओ] / नियम फ़ाइल {name}"
  like: (दूसरे|अलग) नियम [लगाओ|चुनो|कौनसे हैं]
- intent: rule_set
  details: {rule_set: family}
  say: घर के नियम
  also: (फ़ैमिली|घर के) नियम [लगाओ]
- intent: make_rules
  example: नियम बदलो
  say: नियम बदलो
  like: (अपने|घर के|ख़ुद के|नए) नियम (बनाओ|लिखो|बनाने हैं) / एक नियम बदलना है
- intent: delete_rules
  example: ये नियम मिटाओ
  say: ये नियम मिटाओ
  also: "[ये] नियम (मिटाओ|मिटा दो) / {name} नियम (मिटाओ|मिटा दो) / {rule_set} नियम (मिटाओ|मिटा दो) / (ये|{name}) नियम (हटाओ|डिलीट करो)"
- intent: open_rules
  example: नियमों की फ़ाइल खोलो
  say: नियमों की फ़ाइल खोलो
- intent: write_rules
  example: नियमों की फ़ाइल बनाओ
  say: नियमों की फ़ाइल बनाओ
  like: नियम फ़ाइल (लिखो|बनाओ)
- intent: set
  details: {setting: rising_only, value: true}
  example: सिर्फ़ चढ़ते हुए चालू
  say: सिर्फ़ चढ़ते हुए चालू
  also: सिर्फ़ चढ़ते हुए / rising only
  turns_on: सिर्फ़ चढ़ते हुए / rising only
- intent: set
  details: {setting: rising_only, value: false}
  say: सिर्फ़ चढ़ते हुए बंद
  turns_off: सिर्फ़ चढ़ते हुए / rising only

- intent: set
  details: {setting: read_back, value: false}
  example: चाल दोहराना बंद
  say: चाल दोहराना बंद
  turns_off: चाल दोहराना / रीड बैक
- intent: set
  details: {setting: read_back, value: true}
  say: चाल दोहराना चालू
  turns_on: चाल दोहराना / रीड बैक
- intent: set
  details: {setting: chat, value: false}
  example: चैट बंद करो
  say: चैट बंद करो
  also: (चैट|सबको) म्यूट [करो] / म्यूट चैट
  turns_off: चैट / मैसेज
  like: (चैट|मैसेज) (मत सुनाओ|नहीं सुनना)
- intent: set
  details: {setting: chat, value: true}
  say: चैट चालू करो
  also: (चैट|सबको) अनम्यूट [करो]
  turns_on: चैट / मैसेज
- intent: ask_for
  details: {setting: name}
  example: मेरा नाम बदलो
  say: "[मेरा] नाम बदलो"
  also: नाम / मेरा नाम [क्या है]
  like: मेरा नाम (ग़लत है|ठीक करो|बदलना है) / (नया|दूसरा) नाम [रखो]
- intent: set
  details: {setting: name}
  also: मेरा नाम {name} (है|रखो|रख दो|करो|कर दो) / मेरा नाम है {text} / [मेरा] नाम {name} / मुझे {name} (बुलाओ|कहो) / my name is {text}
- intent: ask_for
  details: {setting: server}
  example: सर्वर बदलो
  say: सर्वर बदलो
  also: सर्वर
  like: (दूसरा|नया) सर्वर [लगाओ|चुनो]
- intent: set
  details: {setting: server}
  example: लोकल नेटवर्क
  say: लोकल नेटवर्क
  also: सर्वर हटाओ
- intent: set
  details: {setting: server}
  also: सर्वर {text}
