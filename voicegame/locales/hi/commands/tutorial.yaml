# The tutorial. The English game.yaml explains the fields.

- intent: next_lesson
  example: अगला सबक
  say: अगला सबक
  also: अगला / [यह] सबक (छोड़ो|स्किप करो)
  like: अगले सबक पर (चलो|जाओ) / अगला सबक (शुरू|सिखाओ) / आगे का सबक / यह मुझे आता है
- intent: previous_lesson
  say: पिछला सबक
  like: पिछले सबक पर [वापस] (चलो|जाओ) / पिछला सबक दोबारा / एक सबक पीछे
- intent: lessons
  example: सारे सबक
  say: सारे सबक
  also: सबक [की लिस्ट]
  like: (कौनसे|कितने) सबक [बचे] / कौनसा सबक चल रहा है
- intent: tutorial
  details: {number: 1}
  also: पहला सबक / ट्यूटोरियल (शुरू से|फिर से शुरू करो)
  like: ट्यूटोरियल दोबारा
- intent: tutorial
  details: {number: 2}
  also: दूसरा सबक
  like: दूसरे सबक पर (चलो|जाओ)
- intent: tutorial
  details: {number: 3}
  also: तीसरा सबक
  like: तीसरे सबक पर (चलो|जाओ)
- intent: tutorial
  say: सबक {1..20}
  also: (सबक|ट्यूटोरियल) [नंबर] {number} [पर जाओ|पर चलो|खोलो|शुरू करो]
  like: सबक [नंबर] {number} (चलो|जाओ|दोबारा|सिखाओ)
