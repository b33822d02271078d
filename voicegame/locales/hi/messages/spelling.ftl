### Spelling aloud. The quoted words must match done, delete and list_alphabet in words.yaml.

spelling-what =
    { $setting ->
        [rules] नियमों का नाम
        [name] अपना नाम
       *[server] सर्वर का पता
    }
spelling-ask =
    { $by ->
        [tap] { spelling-by-touch }
        [swipe] { spelling-by-touch }
       *[other] { spelling-in-words }
    }
spelling-by-touch = { spelling-what } टाइप कीजिए, या उसके अक्षर चुनिए।
spelling-in-words =
    { $aloud ->
        [yes] { spelling-what } टाइप कीजिए, या अंग्रेज़ी में उसकी स्पेलिंग बोलिए: ए, बी, या आगरा, बॉम्बे। फिर कहिए "हो गया"।
            "मिटाओ" से एक अक्षर हटेगा। सारे शब्द सुनने के लिए कहिए "अक्षर"।
       *[no] { spelling-what } टाइप कीजिए।
    }
spelling-letters = { LIST($letters) }।
spelling-nothing = अभी कुछ नहीं लिखा।
spelling-alphabet = { LIST($alphabet) }। इनके अलावा अंक, { LIST($marks) }।
spelling-choose = अक्षर चुनें
spelling-row = { $first } से { $last }
spelling-marks = चिह्न
spelling-delete = मिटाएँ
spelling-done = हो गया
spelling-is-it = आपका नाम { $text } रखूँ?
