tutorial-lesson = सबक { $number }। { $title }।
tutorial-position = सबक { $number }। { $task }
tutorial-help = कहिए "फिर से बोलो", "हिंट", "अगला सबक", "पिछला सबक", "सारे सबक" या "मेनू"।
tutorial-reminder = क्या करना है, यह सुनने के लिए कहिए "फिर से बोलो"। या कहिए "अगला सबक"।
tutorial-retry = फिर कोशिश कीजिए।
tutorial-answer = जवाब है "{ $move }"। यही चलिए।
tutorial-no-undo = सबक में चाल वापस नहीं होती। कहिए "फिर से बोलो"।
tutorial-paused = सबक यहीं रुका रहेगा। आगे के लिए कहिए "जारी रखो"।
tutorial-no-such-lesson = सबक 1 से { $last } तक हैं।
tutorial-last-lesson = यह आख़िरी सबक है। इसे छोड़ना हो तो "मेनू" कहिए।
tutorial-confirm = यह गेम छोड़कर ट्यूटोरियल शुरू करूँ?
tutorial-coached = कोई चाल महँगी पड़ी तो आपको बता दिया जाएगा। जब चाहें "हिंट" माँगिए।
tutorial-end = ट्यूटोरियल पूरा हुआ। अपनी चालें परखनी हों तो कहिए "रिव्यू"।
tutorial-goodbye = आगे सीखना हो तो निन्यानबे खोलकर कहिए "ट्यूटोरियल"। फिर मिलेंगे।
tutorial-try-rules = { $name } नियमों से एक गेम खेलें?
tutorial-word =
    { $intent ->
        [total] टोटल
        [hand] मेरे पत्ते
       *[stop] बस
    }
