# The sound check.

doctor-begins = आवाज़ और माइक की जाँच शुरू।
doctor-stopped = जाँच रोक दी।
doctor-done =
    { $healthy ->
        [yes] जाँच पूरी। कोई गड़बड़ नहीं मिली।
       *[no] जाँच पूरी। कुछ ठीक करना होगा।
    }
doctor-log = गड़बड़ियाँ यहाँ लिखी जाती हैं: { $path }
doctor-log-aloud = गड़बड़ियाँ { $file } नाम की फ़ाइल में लिखी जाती हैं।

doctor-voice =
    { $natural ->
        [yes] आवाज़: नैचुरल, एक मिनट में { $rate } शब्द।
       *[no] आवाज़: { $voice }, एक मिनट में { $rate } शब्द।
    }
doctor-reader = आवाज़: आपका स्क्रीन रीडर, { $name }।
doctor-no-reader = स्क्रीन रीडर नहीं मिला, इसलिए गेम ख़ुद बोल रहा है। अपना रीडर चालू कीजिए, या टेक्स्ट आउटपुट चुनिए।
doctor-text-only = आवाज़: कोई नहीं, क्योंकि गेम सिर्फ़ लिख रहा है।
doctor-volume-low = गेम का वॉल्यूम बहुत कम है। गेम में कहिए "आवाज़ रीसेट करो"।
doctor-speakers =
    { $named ->
        [yes] स्पीकर: { $name }।
       *[no] स्पीकर: डिफ़ॉल्ट।
    } अब एक साउंड बाईं तरफ़ बजेगा, फिर दाईं तरफ़।

doctor-models =
    सुनने के लिए: { AND($ears) }। { $missing ->
        [yes] आपकी बात बेहतर समझी जाए, इसके लिए मेनू में कहिए "पहचान सुधारो"।
       *[no] { "" }
    }
doctor-ear =
    { $ear ->
        [vosk] Vosk
        [whisper] Whisper
       *[other] गेम का अपना स्पीच इंजन
    }

doctor-microphone-off = माइक: बंद, जैसा आपने कहा था।
doctor-microphone-silent = माइक: अभी तक कुछ सुनाई नहीं दिया। ऐसा ही रहे, तो देखिए कि वह म्यूट न हो और गेम को उसकी इजाज़त हो।
doctor-microphone-works = माइक: काम कर रहा है, लेवल { $percent } परसेंट तक।
doctor-microphone-good = माइक: बढ़िया, लेवल { $percent } परसेंट तक।
doctor-microphone-quiet = माइक: आवाज़ बहुत हल्की है। पास आइए, या उसका लेवल बढ़ाइए।

doctor-commands = अब तीन कमांड। हर एक मेरे बाद दोहराइए, या रोकने के लिए कहिए "बस"।
doctor-say = कहिए: { $command }।
doctor-command =
    { $number ->
        [1] पान का पंजा
        [2] इक्का ग्यारह चलो
       *[3] चिड़ी का बादशाह
    }
doctor-got-it = समझ आ गया।
doctor-sounded-like = मुझे सुनाई दिया: { $heard }।
doctor-missed =
    { $voice ->
        [yes] समझ नहीं आया।
       *[no] कुछ सुनाई नहीं दिया।
    }
doctor-understood = { $of } में से { $count } समझ आए।
doctor-advice = शांत कमरे में या हेडसेट लगाकर देखिए। कीबोर्ड हमेशा काम करता है।

doctor-echo =
    { $state ->
        [none] गूँज: नहीं है। जब चाहें बीच में बोलिए।
        [cancelled] गूँज: है, पर गेम उसे हटा लेता है। जब चाहें बीच में बोलिए।
        [taking-turns] गूँज: बहुत ज़्यादा है, इसलिए मेरी बात पूरी होने पर बोलिए। बीच में बोलना हो तो स्पीकर धीमे कीजिए या हेडफ़ोन लगाइए।
       *[other] गूँज: नापी नहीं जा सकी।
    }
