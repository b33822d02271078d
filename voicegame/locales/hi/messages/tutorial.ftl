tutorial-lesson = सबक { $number }। { $title }।
tutorial-position = सबक { $number }। { $task }
tutorial-help = कहिए "फिर से बोलो", "हिंट", "अगला सबक", "पिछला सबक", "सारे सबक" या "मेनू"।
    .touch = हिंट और बाकी सबक टेबल के ऑप्शन में हैं।
tutorial-reminder = क्या करना है, यह सुनने के लिए कहिए "फिर से बोलो"। या कहिए "अगला सबक"।
    .touch = हिंट और बाकी सबक टेबल के ऑप्शन में हैं।
tutorial-retry = फिर कोशिश कीजिए।
tutorial-answer = जवाब है "{ $move }"। यही चलिए।
tutorial-no-undo = सबक में चाल वापस नहीं होती। कहिए "फिर से बोलो"।
    .touch = सबक में चाल वापस नहीं होती।
tutorial-paused = सबक यहीं रुका रहेगा। आगे के लिए कहिए "जारी रखो"।
    .touch = सबक यहीं रुका रहेगा।
tutorial-no-such-lesson = सबक 1 से { $last } तक हैं।
tutorial-last-lesson = यह आख़िरी सबक है। इसे छोड़ना हो तो "मेनू" कहिए।
    .touch = यह आख़िरी सबक है।
tutorial-confirm = यह गेम छोड़कर ट्यूटोरियल शुरू करूँ?
tutorial-coached = कोई चाल महँगी पड़ी तो आपको बता दिया जाएगा। जब चाहें "हिंट" माँगिए।
    .touch = कोई चाल महँगी पड़ी तो आपको बता दिया जाएगा।
tutorial-end = ट्यूटोरियल पूरा हुआ। अपनी चालें परखनी हों तो कहिए "रिव्यू"।
    .touch = ट्यूटोरियल पूरा हुआ।
tutorial-goodbye = आगे सीखना हो तो निन्यानबे खोलकर कहिए "ट्यूटोरियल"। फिर मिलेंगे।
tutorial-try-rules = { $name } नियमों से एक गेम खेलें?
tutorial-word =
    { $intent ->
        [total] टोटल
        [hand] मेरे पत्ते
       *[stop] बस
    }
tutorial-what-now = एक गेम खेलें, या अगला सबक?
tutorial-play = गेम खेलो
    .also = गेम | एक गेम | खेलो | खेलें
tutorial-go-on = आगे
tutorial-solved = यह हल हो चुका है।
