# Each must be understood as the command that it names.
settings-item =
    { $item ->
        [rate-raise] जल्दी बोलो
        [rate-lower] धीरे बोलो
        [rule_set] नियम बदलो
        [write_rules] नियमों की फ़ाइल बनाओ
        [speech_volume-raise] आवाज़ बढ़ाओ
        [speech_volume-lower] आवाज़ कम करो
        [voice-next] आवाज़ बदलो
        [verbosity-brief] संक्षेप में बोलो
        [verbosity-short] छोटे में बोलो
        [verbosity-normal] पूरा बोलो
        [effects_volume-raise] साउंड बढ़ाओ
        [effects_volume-lower] साउंड कम करो
        [bot_pace-fast] बॉट तेज़ करो
        [bot_pace-normal] बॉट नॉर्मल करो
        [bot_pace-slow] बॉट धीमे करो
        [confirmation-always] हमेशा पूछो
        [confirmation-unsure] शक हो तो पूछो
        [confirmation-never] कभी मत पूछो
        [wake_word-ask_for] वेक वर्ड बदलो
        [microphone-next] माइक बदलो
        [speakers-next] स्पीकर बदलो
        [output-speech] ख़ुद बोलो
        [output-screen-reader] स्क्रीन रीडर से बोलो
        [output-text] सिर्फ़ लिखो
        [name-ask_for] मेरा नाम बदलो
        [server-ask_for] सर्वर बदलो
        [bind] बटन बदलो
        [language] भाषा बदलो
        [natural_voice] नैचुरल आवाज़
        [system_voice] सिस्टम की आवाज़
       *[reset_speech] आवाज़ रीसेट करो
    }
settings-switch = { $title }, चालू या बंद

## The reply to a change.

settings-now =
    { $setting ->
        [rate] एक मिनट में { $value } शब्द।
        [speech_volume] वॉल्यूम { $value }।
        [effects_volume]
            { $value ->
                [0] साउंड बंद।
               *[other] साउंड का वॉल्यूम { $value }।
            }
        [voice] यह आवाज़ है { $value }।
        [speakers] आवाज़ अब { $value } से आएगी।
        [microphone] माइक अब { $value } है।
        [output]
            { $value ->
                [speech] अब गेम ख़ुद बोलेगा।
                [screen-reader] अब आपका स्क्रीन रीडर बोलेगा।
               *[text] अब गेम सिर्फ़ लिखेगा।
            }
        [verbosity]
            { $value ->
                [normal] अब पूरी बात सुनाई देगी।
                [short] अब पत्तों के रंग नहीं बोले जाएँगे।
               *[brief] अब सिर्फ़ काम की बात।
            }
        [bot_pace]
            { $value ->
                [fast] बॉट तुरंत चलेंगे।
                [normal] बॉट थोड़ा रुककर चलेंगे।
               *[slow] बॉट आराम से चलेंगे।
            }
        [confirmation]
            { $value ->
                [always] हर चाल आपसे पूछकर चली जाएगी।
                [never] जो सुनाई देगा, बिना पूछे चल दिया जाएगा।
               *[unsure] शक होने पर ही आपसे पूछा जाएगा।
            }
        [warnings]
            { $value ->
                [yes] नुकसान वाली चाल से पहले चेतावनी मिलेगी।
               *[no] अब चेतावनी नहीं मिलेगी।
            }
        [coach]
            { $value ->
                [yes] कोई चाल महँगी पड़ी तो कोच बताएगा।
               *[no] कोच अब नहीं टोकेगा।
            }
        [listening]
            { $value ->
                [wake-word] अब हर बात से पहले वेक वर्ड बोलिए।
               *[other] अब वेक वर्ड की ज़रूरत नहीं।
            }
        [wake_word] वेक वर्ड है "{ $value }"।
        [headphones]
            { $value ->
                [yes] हेडफ़ोन के साथ वेक वर्ड की ज़रूरत नहीं।
               *[no] ठीक है, यानी आवाज़ स्पीकर पर है।
            }
        [echo_typing]
            { $value ->
                [yes] टाइप किया हर अक्षर सुनाई देगा।
               *[no] टाइप किए अक्षर अब सुनाई नहीं देंगे।
            }
        [quick_keys]
            { $value ->
                [yes] क्विक बटन चालू हैं। पूरी लाइन लिखनी हो तो पहले स्लैश दबाइए, जैसे "क्विक बटन बंद"।
               *[no] क्विक बटन बंद हैं।
            }
        [rising_only]
            { $value ->
                [yes] नए गेम में पड़ाव तभी बनेगा जब टोटल चढ़कर वहाँ पहुँचे।
               *[no] नए गेम में टोटल घटाकर भी पड़ाव बन सकेगा।
            }
        [server]
            { $given ->
                [yes] सर्वर है { $value }।
               *[no] अब लोकल नेटवर्क पर खेलेंगे।
            }
        [read_back]
            { $value ->
                [yes] ऑनलाइन, बोली हुई चाल रद्द करने के लिए दो सेकंड मिलेंगे।
               *[no] ऑनलाइन, बोली हुई चाल तुरंत चली जाएगी।
            }
        [chat]
            { $value ->
                [yes] चैट सुनाई देगी।
               *[no] चैट बंद है।
            }
        [name] अब आपका नाम { $value } है।
       *[other] बदल दिया।
    }
settings-reset = आवाज़ रीसेट हो गई।
settings-language = हिंदी।
settings-which-language = कौन सी भाषा: { OR($names) }?
settings-which-wake-word = कौन सा रखें: { OR($words) }?

## Changes that could cut the player off.

settings-keep = { $now } ऐसे ही रखूँ?
settings-keep-wake-word = यही वेक वर्ड रखना हो तो कहिए "{ $word }, हाँ"।
settings-kept = ठीक है, यही रहेगा।
settings-changed-back = पहले जैसा कर दिया।
settings-stop-speaking =
    { $output ->
        [screen-reader] स्क्रीन रीडर पर जाएँ? फिर गेम ख़ुद नहीं बोलेगा।
       *[text] सिर्फ़ लिखकर बताऊँ? फिर गेम बोलेगा नहीं।
    }

## Refusals.

settings-not-changed = कुछ नहीं बदला।
settings-wake-word-taken = नहीं बदला। ये शब्द पहले से एक कमांड हैं।
settings-no-other =
    { $setting ->
        [voice] कोई और आवाज़ नहीं है।
        [speakers] कोई और स्पीकर नहीं है।
       *[microphone] कोई और माइक नहीं है।
    }
settings-no-such-name =
    { $setting ->
        [voice] इस नाम की कोई आवाज़ नहीं है। कहिए "आवाज़ बदलो"।
        [speakers] इस नाम का कोई स्पीकर नहीं है। कहिए "स्पीकर बदलो"।
       *[microphone] इस नाम का कोई माइक नहीं है। कहिए "माइक बदलो"।
    }
settings-refused = नहीं बदला। { $title } के लिए चाहिए: { $allowed }।
settings-title =
    { $setting ->
        [rate] स्पीड
        [voice] आवाज़
        [natural_voice] नैचुरल आवाज़
        [language] भाषा
        [speech_volume] वॉल्यूम
        [effects_volume] साउंड वॉल्यूम
        [speakers] स्पीकर
        [microphone] माइक
        [output] आउटपुट
        [verbosity] डिटेल
        [bot_pace] बॉट की स्पीड
        [confirmation] कन्फ़र्मेशन
        [warnings] चेतावनी
        [coach] कोच
        [listening] सुनने का ढंग
        [wake_word] वेक वर्ड
        [headphones] हेडफ़ोन
        [echo_typing] टाइपिंग इको
        [quick_keys] क्विक बटन
        [opponents] बॉट
        [tokens] टोकन
        [rule_set] नियम
        [rising_only] सिर्फ़ चढ़ते हुए
        [name] नाम
        [server] सर्वर
        [read_back] चाल दोहराना
        [chat] चैट
       *[keys] बटन
    }
# Values such as true, fast or wake-word are what the settings file takes, so they stay as they are.
settings-allowed =
    { $setting ->
        [rate] एक मिनट में 80 से 600 तक शब्द
        [voice] किसी आवाज़ का नाम, या डिफ़ॉल्ट के लिए ख़ाली
        [natural_voice] true या false, Piper की आवाज़ के लिए
        [language] en, es, fr या hi
        [speech_volume] 10 से 100 तक का कोई नंबर
        [effects_volume] 0 से 100 तक का कोई नंबर
        [speakers] किसी डिवाइस का नाम, या डिफ़ॉल्ट के लिए ख़ाली
        [microphone] किसी डिवाइस का नाम, या डिफ़ॉल्ट के लिए ख़ाली
        [output] speech, screen-reader या text
        [verbosity] normal, short या brief
        [bot_pace] fast, normal या slow
        [confirmation] never, unsure या always
        [warnings] true या false, नुकसान वाली चाल बोलने पर पूछने के लिए
        [coach] true या false, महँगी चालों पर टोकने के लिए
        [listening] auto, open या wake-word
        [wake_word] एक से तीन शब्द
        [headphones] true या false, स्क्रीन रीडर के साथ भी सुनने के लिए
        [echo_typing] true या false, टाइप किया हर अक्षर बोलने के लिए
        [quick_keys] true या false, एक अक्षर वाले बटनों के लिए
        [opponents] easy, medium और hard में से एक से पाँच की लिस्ट
        [tokens] 3, 6, 9 या 12
        [rule_set] baazi, playroom, classic या नियमों की किसी फ़ाइल का नाम
        [rising_only] true या false, पड़ाव सिर्फ़ चढ़ते हुए गिनने के लिए
        [name] 24 अक्षरों तक का कोई नाम, 'you' को छोड़कर
        [server] सर्वर का पता, या लोकल नेटवर्क के लिए ख़ाली
        [read_back] true या false, ऑनलाइन चाल रद्द करने की मोहलत के लिए
        [chat] true या false, चैट सुनने के लिए
       *[keys] कोई काम और उसका बटन, जैसे total = "f5"
    }
