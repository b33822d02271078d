- intent: daily
  example: आज की बाज़ी
  say: आज की बाज़ी
  also: आज की बाज़ी खेलो / आज का चैलेंज / डेली [चैलेंज] / aaj ki baazi / daily
  like: |
    (आज|रोज़) (की बाज़ी|की चुनौती|वाली बाज़ी) (शुरू करो|खेलनी है|लगाओ|खोलो)
    aaj ki deal lagao / आज की डील लगाओ
- intent: share
  example: नतीजा शेयर करो
  say: नतीजा शेयर करो
  also: शेयर [करो] / share karo
  like: (नतीजा|रिज़ल्ट|आज का नतीजा) (कॉपी करो|शेयर करना है)
- intent: rivals
  example: प्रतिद्वंद्वी
  say: प्रतिद्वंद्वी
  also: राइवल / rivals
  like: (कौन से|कितने) (प्रतिद्वंद्वी|राइवल) [हैं|खुले] / (प्रतिद्वंद्वी|राइवल) (चुनो|की लिस्ट)
- intent: rival
  example: अगला प्रतिद्वंद्वी
  say: अगला प्रतिद्वंद्वी
  also: अगला राइवल / agla rival
  like: अगले (प्रतिद्वंद्वी|राइवल) (से खेलो|को बुलाओ)
- intent: rival
  details: {step: easier}
  example: कमज़ोर प्रतिद्वंद्वी
  say: कमज़ोर प्रतिद्वंद्वी
  also: आसान (प्रतिद्वंद्वी|राइवल)
- intent: rival
  details: {step: harder}
  say: तगड़ा प्रतिद्वंद्वी
  also: मुश्किल (प्रतिद्वंद्वी|राइवल)
- intent: rival
  example: टर्बो से खेलो
  also: "{rival} (से|के साथ) खेलो"
- intent: puzzle
  example: पहेली
  say: "[अगली] पहेली"
  also: पज़ल / paheli / puzzle
  like: (पहेली|पज़ल) (पूछो|दो|खेलनी है|हल करनी है) / एक और पहेली
- intent: mistakes
  example: ग़लतियों की प्रैक्टिस
  say: ग़लतियों की प्रैक्टिस
  also: galtiyon ki practice
  like: ग़लतियों (से सीखना है|का अभ्यास|की प्रैक्टिस कराओ)
- intent: achievements
  example: उपलब्धियाँ
  say: "[मेरी] उपलब्धियाँ"
  also: ट्रॉफ़ी / achievements
  like: (कितनी|कौन सी) (उपलब्धियाँ|ट्रॉफ़ी) [मिलीं|बाक़ी हैं]
- intent: clear_statistics
  example: रिकॉर्ड मिटाओ
  say: रिकॉर्ड मिटाओ
  like: "[सारा] (रिकॉर्ड|जीत हार) (साफ़ करो|रीसेट करो|डिलीट करो)"
- intent: statistics
  details: {piece: wins}
  example: मैंने कितने गेम जीते
  say: मैंने कितने गेम जीते
  also: |
    मैंने कितने गेम खेले
    मैंने कितने (खेल|गेम) जीते हैं
- intent: statistics
  details: {piece: streak}
  example: लगातार जीत
  say: लगातार जीत
  also: मेरा सिलसिला
- intent: statistics
  details: {piece: hits}
  also: मैंने कितने पड़ाव बनाए
- intent: statistics
  details: {piece: rivals}
  also: प्रतिद्वंद्वियों से मुक़ाबले
- intent: statistics
  details: {piece: daily}
  also: रोज़ की बाज़ियाँ
- intent: statistics
  details: {piece: puzzles}
  also: मैंने कितनी पहेलियाँ हल कीं
- intent: statistics
  also: "({rival}|{level}) के ख़िलाफ़ रिकॉर्ड"
- intent: set
  details: {setting: remarks, value: false}
  example: कमेंट मत करो
  say: कमेंट मत करो
  like: (ताने|टिप्पणी) (मत मारो|मत करो|नहीं चाहिए)
