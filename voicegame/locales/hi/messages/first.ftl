### The first run.

first-welcome = निन्यानबे में आपका स्वागत है।
first-position = पहले कुछ छोटे सवाल।
first-help = अगले सवाल के लिए "आगे बढ़ो" कहिए, या सारे सवाल छोड़ने के लिए "मेनू"।
first-reminder = "आगे बढ़ो" कहिए, या यही टाइप करके एंटर दबाइए।
first-language = हिंदी में खेलें? "हाँ" या "English" बोलिए, या टाइप कीजिए।
first-microphone = माइक चेक करने के लिए "नमस्ते" कहिए। कोई सवाल छोड़ना हो तो कहिए "आगे बढ़ो"।
first-hello = नमस्ते
    .also = हेलो | नमस्कार
first-skip = आगे बढ़ो
first-greeted =
    { $spoken ->
        [yes] आपकी आवाज़ आ रही है।
       *[no] नमस्ते।
    }
first-pace = बोलने की यह रफ़्तार ठीक है? कहिए "हाँ", "तेज़" या "धीरे"।
    .also = ठीक है | सही है
first-pace-again = अब रफ़्तार ठीक है?
first-faster = तेज़
    .also = और तेज़ | थोड़ा तेज़
first-slower = धीरे
    .also = और धीरे | थोड़ा धीरे
first-reader = क्या कोई स्क्रीन रीडर चल रहा है?
first-who-speaks = कौन बोले: आपका स्क्रीन रीडर, या गेम?
first-my-reader = मेरा स्क्रीन रीडर
    .also = स्क्रीन रीडर | रीडर
first-the-game = गेम
    .also = गेम बोले | आप
first-tutorial = ट्यूटोरियल से खेलना सीखें?
