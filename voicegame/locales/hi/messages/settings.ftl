# Each must be understood as the command that it names.
settings-item =
    { $item ->
        [rate-raise] जल्दी बोलो
        [rate-lower] धीरे बोलो
        [make_rules] नियम बदलो
        [speech_volume-raise] आवाज़ बढ़ाओ
        [speech_volume-lower] आवाज़ कम करो
        [effects_volume-raise] साउंड बढ़ाओ
        [effects_volume-lower] साउंड कम करो
        [bind] बटन बदलो
       *[reset_speech] आवाज़ रीसेट करो
    }
settings-switch = { $title } { $on ->
        [yes] चालू
       *[no] बंद
    }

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
       *[other] { $plainly }
    }
settings-reset = आवाज़ रीसेट हो गई।
settings-language = हिंदी।
settings-which-language = कौन सी भाषा: { OR($names) }?
    .title = भाषा
settings-which-wake-word = कौन सा रखें: { OR($words) }?
    .title = वेक वर्ड

## Changes that could cut the player off.

settings-keep = { $now } ऐसे ही रखूँ?
settings-keep-wake-word = यही वेक वर्ड रखना हो तो कहिए "{ $word }, हाँ"।
    .touch = अब बोले हुए आदेश "{ $word }" से शुरू होंगे। ऐसे ही रखें?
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
        [remarks] कमेंट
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
settings-allowed =
    { $setting ->
        [wake_word] एक से तीन शब्द
        [name] 24 अक्षरों तक का कोई नाम, 'you' को छोड़कर
        [server] सर्वर का पता, या लोकल नेटवर्क के लिए ख़ाली
       *[other] किसी आवाज़ का नाम, या डिफ़ॉल्ट के लिए ख़ाली
    }
settings-group =
    { $group ->
        [speech] बोलना
        [sound] साउंड
        [listening] सुनना
        [game] गेम
        [online] ऑनलाइन
       *[keyboard] कीबोर्ड
    }
settings-choice =
    { $choice ->
        [on] चालू
        [off] बंद
        [speech] गेम की आवाज़
        [screen-reader] मेरा स्क्रीन रीडर
        [text] सिर्फ़ लिखकर
        [short] छोटे में
        [brief] संक्षेप में
        [fast] तेज़
        [slow] धीमे
        [never] कभी नहीं
        [unsure] शक होने पर
        [always] हमेशा
        [auto] अपने आप
        [open] हर समय
        [wake-word] वेक वर्ड के बाद
       *[normal] नॉर्मल
    }
settings-unset =
    { $setting ->
        [name] कोई नहीं
        [server] लोकल नेटवर्क
       *[other] डिफ़ॉल्ट
    }
settings-heading = { CAP($title) } { $value }
settings-between = { $least } से { $most } तक का कोई नंबर
settings-one-of = { OR($values) }
